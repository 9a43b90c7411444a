"""How good a card is likely to be, before any results are known."""

from math import log10

from rules.magic.card import Card


def card_quality(card: Card) -> float:
    """From 0 to 1."""
    fame = 1 - log10(card.edhrec_rank or 3000) / 4.5
    return max(0.0, min(1.0, 0.4 + fame + 0.05 * min(len(card.functions), 3) - 0.04 * card.mana_value))
