"""What the graph needs of one who knows a format: to build, judge and appraise."""

from collections.abc import Sequence
from typing import Protocol

from rules.magic.building.brief import Brief
from rules.magic.cards.card import Card
from rules.magic.decks.deck import Deck
from rules.model import Frozen
from rules.verdict import Verdict


class Built(Frozen):
    """A whole, legal deck."""

    deck: Deck
    name: str
    """As players would call it: "Boros Aggro"."""
    plan: str = ""
    """How it plays, in a sentence or two."""
    unmet: tuple[str, ...] = ()
    """Each wish that couldn't be met, and why."""
    change: str = ""
    """What a refinement set out to mend."""


class Appraisal(Protocol):
    """What cards are worth to one deck."""

    def worth(self, card: Card, copy: int = 1) -> float:
        """From 0 to 1, for that copy of any spell or land, whether the deck holds it or not."""

    def reason(self, card: Card) -> str:
        """What it does for this deck, in a few words."""

    def bond(self, card: Card) -> float:
        """From 0 to 1, how far it serves what a commander deck's own cards are about. 0 in other decks."""

    def candidates(self) -> Sequence[Card]:
        """A few hundred legal spells in the deck's colours, best first."""


class Expert(Protocol):
    def build(self, brief: Brief) -> Built:
        """Raises `Refusal`, naming the wish, only when no legal deck can be made at all."""

    def refine(self, brief: Brief, tries: Sequence[tuple[Built, Verdict]]) -> Built:
        """Another deck for the brief, which acts on the earlier verdicts."""

    def judge(self, deck: Deck) -> Verdict:
        """Faults, and the scores `mana_curve`, `land_ratio`, `synergy` and `consistency`, for any deck."""

    def finish(self, built: Built) -> Built:
        """Add the sideboard, where the format has one."""

    def appraise(self, deck: Deck) -> Appraisal: ...
