"""Remembering what has been read from a card's text."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

from rules.magic.card import Card

CARDS_REMEMBERED = 8192
Reading = TypeVar("Reading")


def remembered(read: Callable[[Card], Reading]) -> Callable[[Card], Reading]:
    """Cards are equal by name, but a sync can change their text, so that is part of the key."""
    by_text = lru_cache(CARDS_REMEMBERED)(lambda card, text: read(card))

    @wraps(read)
    def recall(card: Card) -> Reading:
        return by_text(card, card.text)

    return recall
