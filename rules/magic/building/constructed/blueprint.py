"""What a deck is going to be, before its cards are chosen."""

from dataclasses import dataclass

from rules.magic.building.constructed.wishes import castable
from rules.magic.cards.card import Card
from rules.magic.cards.themes import Theme
from rules.magic.decks.formats import Archetype
from rules.magic.metagame.field import MetaDeck
from rules.magic.metagame.neighbours import Neighbours
from rules.magic.scoring import Curve

ESTABLISHED = 15  # lists


@dataclass(frozen=True)
class Blueprint:
    colours: str
    style: Archetype
    theme: Theme | None = None
    shell: Neighbours | None = None
    """The tournament lists that it follows. A brew has none."""
    whole: bool = False
    """The shell was asked for as it is, so even the cards that it never pays for may stay."""
    lands: int | None = None
    curve: Curve | None = None
    easy_mana: bool = False
    """Prefer spells with few coloured symbols."""

    def plays(self, card: Card) -> bool:
        """Whether a spell of the shell may stay. One that is put into play unpaid is of any colour."""
        cheats = any(
            "fatties" in other.needs and n > 2 for other, n in (self.shell.mean if self.shell else {}).items()
        )
        return self.whole or castable(card, self.colours) or (cheats and "fatties" in card.makes)

    @property
    def embodies_theme(self) -> bool:
        """Whether its shell is the theme as tournaments play it, which no quota should improve on."""
        if not (self.shell and self.theme and (like := self.shell.archetype)):
            return False
        established = len(self.shell.rows) >= ESTABLISHED
        return like.style == "combo" or (established and is_named_for(like, self.theme))


def is_named_for(deck: MetaDeck, theme: Theme) -> bool:
    return not {theme.key.lower(), theme.label.lower(), *theme.aliases}.isdisjoint(deck.aliases)
