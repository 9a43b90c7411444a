"""Questions about a deck. None of them changes it."""

from pydantic import Field

from graph.magic.requests import AboutDeck
from graph.magic.tweaks.requests import WithSteps


class DeckPrice(AboutDeck):
    kind: str = ""
    """Only these cards: "lands"."""


class WhyCard(AboutDeck):
    """Why a card is in the deck, or isn't."""

    card: str
    """As typed."""


class WhatIf(WithSteps, AboutDeck):
    """What a tweak would do, with a button to make it."""


class WhatToCut(AboutDeck):
    kind: str = ""
    count: int = Field(5, ge=1, le=20)


class WhatToAdd(AboutDeck):
    pass


class DeckContents(AboutDeck):
    """How many of a card or kind the deck holds or, with neither, how it is made up."""

    card: str = ""
    kind: str = ""
    sideboard: bool = False
    enough: bool = False
    """It asks whether that is the right number."""


class KeyCards(AboutDeck):
    """The cards that the deck is built on."""


class SideboardPlan(AboutDeck):
    """What each sideboard card is for or, given an opponent, what comes in and goes out."""

    against: str = ""
    """As typed: "Amulet Titan", "control"."""


class DeckMatchups(AboutDeck):
    """The results of the tournament deck that is closest to it."""

    against: str = ""
