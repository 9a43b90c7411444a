"""Prices. The one rule: the five plain basic lands are free, and all else counts, the sideboard too."""

from math import inf
from typing import TYPE_CHECKING

from rules.magic.cards.card import Card, Pile, Pool

if TYPE_CHECKING:  # a deck holds its brief, whose filters test prices
    from rules.magic.decks.deck import Deck

FREE = frozenset({"Plains", "Island", "Swamp", "Mountain", "Forest"})


def price_of(card: Card) -> float | None:
    """None where no price is known. A deck on a budget can't use such a card."""
    return 0.0 if card.name in FREE else card.price


def known_price(card: Card) -> float:
    """A card with no price fits no budget."""
    price = price_of(card)
    return inf if price is None else price


def dollars(card: Card) -> float:
    """What it adds to a total, in which a card with no price counts for nothing."""
    return price_of(card) or 0


def cost_of(pile: Pile) -> float:
    return sum(dollars(card) * copies for card, copies in pile.items())


def deck_price(deck: "Deck", pool: Pool) -> float | None:
    """The total of the known prices, or None where no card has one, as in the starter pack."""
    cards = {pool[name]: count for name, count in deck.copies.items() if name in pool}
    return None if all(card.price is None for card in cards) else round(cost_of(cards), 2)
