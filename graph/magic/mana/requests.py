"""Questions about a deck's mana and draws."""

from pydantic import Field

from graph.magic.requests import AboutDeck


class ManaReport(AboutDeck):
    """The simulated odds of casting each spell on time."""

    card: str | None = None
    """One spell to single out, as typed."""
    on_the_play: bool | None = None


class DrawOdds(AboutDeck):
    """The exact odds of drawing some cards by a turn."""

    what: str = "lands"
    """As typed: a card's name, or a kind such as "lands", "removal", "red sources" or "two-drops"."""
    count: int = Field(1, ge=0, le=100)
    exactly: bool = False
    """Otherwise at least `count`. A count of 0 always means none at all."""
    turn: int = Field(0, ge=0, le=100)
    """0 is the opening hand."""
    on_the_play: bool | None = None
    """None gives both."""


class SampleHand(AboutDeck):
    mulligans: int = Field(0, ge=0, le=6)
