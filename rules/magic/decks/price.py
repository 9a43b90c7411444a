"""Prices. The one rule: the five plain basic lands are free, and all else counts, the sideboard too."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING

from rules.magic.cards.card import Card, Pile, Pool
from rules.magic.decks.terms import Currency, Money

if TYPE_CHECKING:  # a deck holds its brief, whose filters test prices
    from rules.magic.decks.deck import Deck

FREE = frozenset({"Plains", "Island", "Swamp", "Mountain", "Forest"})


@dataclass(frozen=True)
class Prices:
    """In one currency."""

    currency: Currency
    listed: Callable[[Card], float | None]

    def of(self, card: Card) -> float | None:
        """None where no price is known. A deck on a budget can't use such a card."""
        return 0.0 if card.name in FREE else self.listed(card)

    def each(self, card: Card) -> float:
        """What it adds to a total, in which a card with no price counts for nothing."""
        return self.of(card) or 0

    def cost(self, pile: Pile) -> float:
        return sum(self.each(card) * copies for card, copies in pile.items())

    def total(self, deck: "Deck", pool: Pool) -> float | None:
        """Of the known prices, or None where no card has one, as in the starter pack."""
        cards = {pool[name]: count for name, count in deck.copies.items() if name in pool}
        return None if all(self.listed(card) is None for card in cards) else round(self.cost(cards), 2)

    def show(self, amount: float) -> str:
        return str(Money(amount, self.currency))


DOLLARS = Prices("usd", lambda card: card.price)
price_of, dollars, cost_of, deck_price = DOLLARS.of, DOLLARS.each, DOLLARS.cost, DOLLARS.total


def known_price(card: Card) -> float:
    """In dollars, in which builders count. A card with no price fits no budget."""
    price = price_of(card)
    return inf if price is None else price
