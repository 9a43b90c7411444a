"""Mending typos in the words that aren't names, and applying a player's own “*correction”."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from graph.language.english import in_dictionary, is_common
from graph.language.tokens import Token

APOLOGIES = frozenset(
    {"sorry", "lol", "oops", "ugh", "stupid", "autocorrect", "typo", "i", "not", "obviously"}
)
LONGEST_CORRECTION = 4
SHORT = 4
TWO_SLIPS = 9  # letters from which a word may have two


class Speller:
    def __init__(self, known: Iterable[str], weighty: Iterable[str] = ()) -> None:
        """`known` holds the words that a typo may stand for, the likeliest first.

        Even a rare word of English is taken for a slip in one that is `weighty`: "whit", "gruel".
        """
        self._known, self._weighty = dict.fromkeys(known), [word for word in weighty if len(word) > SHORT]
        self._mend = lru_cache(4096)(self._nearest)

    def mended(self, tokens: Iterable[Token]) -> list[Token]:
        return [
            replace(token, text=meant, mended=True)
            if token.form == "word" and (meant := self._mend(token.text)) != token.text
            else token
            for token in tokens
        ]

    def _nearest(self, word: str) -> str:
        if word not in self._known and word.endswith("in") and f"{word}g" in self._known:
            return f"{word}g"
        if word in self._known or not word.isalpha() or is_common(word):
            return word
        if in_dictionary(word):
            return next((w for w in self._weighty if w[:2] == word[:2] and OSA.distance(w, word) == 1), word)
        for kept in (r"\1", r"\1\1"):
            if (unstretched := re.sub(r"(.)\1{2,}", kept, word)) in self._known:
                return unstretched
        slips = 1 + (len(word) >= TWO_SLIPS)
        near = process.extract(word, self._known.keys(), scorer=OSA.distance, score_cutoff=slips, limit=8)
        # Typists seldom miss the first letter, and most often swap two or drop one.
        likely = [(slips, sorted(w) != sorted(word), len(w) < len(word), i, w) for w, slips, i in near]
        return min((row for row in likely if row[-1][0] == word[0]), default=(word,))[-1]


def corrected(tokens: Sequence[Token]) -> list[Token]:
    """With "modem … *modern" or "rapid shot … Strike*" read as if it had been typed right."""
    stars = [place for place, token in enumerate(tokens) if token.text == "*"]
    if len(stars) == 1 and (fix := _correction(tokens, stars[0])):
        earlier = list(tokens[: min(stars[0], fix.start)])
        right = tokens[fix.start : fix.stop]
        if (place := _mistyped(earlier, right)) is not None:
            wrong = earlier[place : place + len(right)]
            earlier[place : place + len(right)] = [
                replace(new, start=old.start, end=old.end) for old, new in zip(wrong, right, strict=True)
            ]
            return [*earlier, *tokens[max(stars[0] + 1, fix.stop) :]]
    return [token for token in tokens if token.text != "*"]  # emphasis, or bullets


def _correction(tokens: Sequence[Token], star: int) -> range:
    def run(side: Iterable[Token]) -> int:
        return len([*takewhile(lambda token: token.form != "mark" and token.text not in APOLOGIES, side)])

    if star + 1 < len(tokens) and tokens[star + 1].start == tokens[star].end and run(tokens[star + 1 :]):
        return range(star + 1, star + 1 + min(run(tokens[star + 1 :]), LONGEST_CORRECTION))
    if star and tokens[star - 1].end == tokens[star].start:
        length = run(reversed(tokens[:star]))
        return range(star - (length if length <= LONGEST_CORRECTION else 1), star)
    return range(0)


def _mistyped(earlier: Sequence[Token], right: Sequence[Token]) -> int | None:
    """Where the words most like the correction start. A tie goes to the latest."""

    def likeness(place: int) -> tuple[float, int]:
        pairs = zip(earlier[place:], right, strict=False)
        return sum(JaroWinkler.similarity(a.text, b.text) + (a.form == b.form) for a, b in pairs), place

    starts = range(len(earlier) - len(right) + 1)
    places = [place for place in starts if earlier[place].text not in APOLOGIES or len(right) > 1]
    return max(places, key=likeness, default=None)
