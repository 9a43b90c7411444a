"""What a deck is meant to be: a player's wishes, with every name resolved."""

from collections.abc import Callable
from typing import Any

from pydantic import Field, model_validator

from rules.magic.cards.card import Card
from rules.magic.cards.filter import CardFilter
from rules.magic.decks.brackets import Limits
from rules.magic.decks.formats import Archetype, FormatKey
from rules.magic.decks.terms import Terms
from rules.model import Frozen

BEST_LEADS = 20  # that say what a strategy is about

_FIRST_KINDS = {
    "nonbasic lands": "t:land -t:basic",
    "uncommons": "r:uncommon",
    "rares": "r>=rare",
    "mythics": "r:mythic",
    "game changers": "is:gamechanger",
}
"""Decks of the first stored format name what they do without: these, and card types in the plural."""


class Brief(Frozen):
    format: FormatKey
    colours: str | None = None
    """None leaves them to the builder."""
    not_colours: str = ""
    archetype: Archetype | None = None
    theme: str | None = None
    tribe: str | None = None
    """A creature type, as a type line spells it."""
    strategy: str = ""
    """In the player's own words."""
    commanders: tuple[str, ...] = ()
    include: dict[str, int | None] = {}
    """Copies of each card, or None for as many as suit."""
    avoid: tuple[str, ...] = ()
    without: tuple[CardFilter, ...] = ()
    """Kinds of card to leave out. Each filter is plain."""
    lands: int | None = None
    budget: float | None = None
    """US dollars for everything, the sideboard included."""
    bracket: int | None = None
    no_combos: bool = False
    like: str | None = None
    """An archetype of the metagame, by its name there."""
    against: str | None = None
    """An archetype of the metagame to beat."""
    field: dict[str, float] = {}
    """The archetypes that the player expects to meet, with their shares. It shapes the sideboard alone."""
    leads: tuple[str, ...] = ()
    """Cards that search or a model found for the strategy, best first. The builder may pass them over."""
    terms: Terms = Terms()
    at_hand: Callable[[Card], int] | None = Field(None, exclude=True)
    """The copies that the terms and the house rules leave of each card. It is never stored."""

    @model_validator(mode="before")
    @classmethod
    def _from_first_format(cls, fields: Any) -> Any:
        if not isinstance(fields, dict) or fields.keys().isdisjoint(("avoid_functions", "avoid_kinds")):
            return fields
        kinds = [_FIRST_KINDS.get(kind, kind) for kind in fields.get("avoid_kinds", ())]
        return {
            **fields,
            "without": (*(f"does:{slug}" for slug in fields.get("avoid_functions", ())), *kinds),
        }

    @property
    def avoid_functions(self) -> tuple[str, ...]:
        """The functions that are ruled out whatever card has them."""
        return tuple(slug for kind in self.without if len(kind.clauses) == 1 for slug in kind.values("does"))

    @property
    def limits(self) -> Limits:
        """Only what was asked for."""
        return Limits(self.bracket or 5, self.no_combos)

    @property
    def shuns_kinds(self) -> bool:
        return bool(self.without or self.not_colours or self.at_hand)

    def within_reach(self, card: Card, copies: int = 1) -> int:
        """That many copies, or as many as are at hand."""
        return min(copies, self.at_hand(card)) if self.at_hand else copies

    def shuns_kind(self, card: Card) -> bool:
        if not self.within_reach(card):
            return True
        if self.not_colours and not set(self.not_colours).isdisjoint(card.identity):
            return True
        return any(kind.is_plain and kind.covers(card) for kind in self.without) and not card.is_basic

    def shuns(self, card: Card) -> bool:
        """Whether the player ruled it out, by its name, its colour or its kind."""
        return card.name in self.avoid or self.shuns_kind(card)
