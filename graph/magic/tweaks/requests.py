"""Requests that change a deck, or set two side by side."""

from pydantic import Field

from graph.magic.requests import AboutDeck
from graph.requests import Ref
from rules.magic.edits.steps import Step

MOST_STEPS = 100


class TweakDeck(AboutDeck):
    route = "modify"
    intent = "modify_deck"

    text: str = ""
    """In the player's words. It is read only when there are no `steps`."""
    steps: tuple[Step, ...] = Field((), max_length=MOST_STEPS)
    max_changes: int | None = Field(None, ge=1)
    """The most cards that may be swapped, counting copies."""
    run_quality_check: bool = False
    """Also say whether the deck still passes, and what would improve it."""


class CompareDecks(AboutDeck):
    other: Ref | None = None
    """With no id or name, a version of the same deck. None is the version before."""
