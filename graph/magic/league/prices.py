"""Which currency a reply counts in: dollars, euros or tickets."""

from collections.abc import Iterable

from graph.magic.league.records import currency_of
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from rules.magic.cards.card import Card
from rules.magic.decks.deck import Deck
from rules.magic.decks.price import Prices
from rules.magic.decks.terms import Currency
from rules.wording import listed

UNITS: dict[Currency, str] = {"usd": "US dollars", "eur": "euros", "tix": "MTGO tickets"}


def prices_at(turn: Turn, currency: Currency | None = None) -> Prices:
    """Today's, in the player's currency unless one is given."""
    return turn.data(DATASET).prices(currency or currency_of(turn))


def deck_prices(deck: Deck, turn: Turn, currency: Currency | None = None) -> Prices:
    """In the currency of its budget, if that has one and no other is given."""
    return prices_at(turn, currency or (deck.brief.terms.currency if deck.brief else None))


def small_print(prices: Prices, cards: Iterable[Card]) -> str:
    unpriced = [card.name for card in cards if prices.of(card) is None]
    missing = f" No price for {listed(unpriced, most=3)}." if unpriced else ""
    return f"Scryfall's prices in {UNITS[prices.currency]}; the five plain basic lands are free.{missing}"
