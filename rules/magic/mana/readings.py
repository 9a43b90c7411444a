"""Remembering what has been read from a card's text."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from rules.magic.card import Card

CARDS_REMEMBERED = 8192
Reading = TypeVar("Reading")


def remembered(read: Callable[[Card], Reading]) -> Callable[[Card], Reading]:
    return lru_cache(CARDS_REMEMBERED)(read)
