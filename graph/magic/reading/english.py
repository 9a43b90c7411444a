"""Telling ordinary English from names and typos."""

from collections.abc import Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

COMMON = 3_000
"""Uses in the dictionary's corpus, which about 10,000 words reach: "shock" does, and "ponder" doesn't."""
UNATTESTED = 50  # the count that the dictionary gives a word which its corpus never uses
SHORTEST_TYPO = 4
TWO_SLIPS = 8  # letters from which a word may have two


def is_english(word: str) -> bool:
    return _dictionary()[word] > 0


def is_attested(word: str) -> bool:
    return _dictionary()[word] > UNATTESTED


def is_common(word: str) -> bool:
    return _dictionary()[word] >= COMMON


def slips_allowed(word: str) -> int:
    return (len(word) >= SHORTEST_TYPO) + (len(word) >= TWO_SLIPS)


def nearest(word: str, words: Sequence[str]) -> list[str]:
    """The other words that it could be a typo for, all equally near."""
    if len(word) == SHORTEST_TYPO - 1:
        close = process.extract(word, words, scorer=OSA.distance, score_cutoff=1, limit=None)
        jumbled = [match for match, distance, _ in close if distance and sorted(match) == sorted(word)]
        return jumbled or [match for match, _, _ in close if len(match) > len(word) and is_common(match)]
    near = process.extract(word, words, scorer=OSA.distance, score_cutoff=slips_allowed(word), limit=8)
    others = [(match, distance) for match, distance, _ in near if distance]
    closest = [match for match, distance in others if distance == others[0][1]]
    return sorted(closest, key=lambda match: sorted(match) != sorted(word))  # jumbled letters are likeliest


@cache
def _dictionary() -> SpellChecker:
    return SpellChecker()
