"""The names of a game, by every way that players shorten and misspell them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from graph.language.english import SMALL_WORDS, singulars, slips_allowed
from graph.language.tokens import Name
from knowledge.names import fold

LONGEST_PART = 3
SHORTEST_CLIPPING = 4


class Fame(IntEnum):
    """How readily a few words are taken for this name."""

    OBSCURE = 0
    KNOWN = 1
    AT_HAND = 2
    """In the player's work, or just talked about."""


class Spelt(IntEnum):
    """How much of a name is given, the most telling first."""

    WHOLE = 0
    FIRST_NAME = 1
    """All that stands before a comma or bracket: "Krenko"."""
    PART = 2
    SHORTENED = 3
    """By initials, or clipped: "rab3", "dspirit", "Sheo"."""


@dataclass(frozen=True, slots=True)
class Entry:
    kind: str
    name: str
    fame: Fame = Fame.KNOWN
    alias: str = ""
    """Another spelling, which counts only when given whole."""


class Match(NamedTuple):
    entry: Entry
    spelt: Spelt
    slips: int = 0

    @property
    def name(self) -> Name:
        return Name(self.entry.kind, self.entry.name)


class Lexicon:
    """Keys have no spaces, so "skull crack" and "goblinguide" need no mending."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._matches: dict[str, tuple[Match, ...]] = {}
        self._alike: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
        for entry in entries:
            shared: dict[Spelt, tuple[Match]] = {}  # most keys have one match, and Magic has many keys
            for key, spelt in (_recent_keys if entry.fame is Fame.AT_HAND else _keys)(entry):
                match = shared.get(spelt) or shared.setdefault(spelt, (Match(entry, spelt),))
                self._matches[key] = self._matches.get(key, ()) + match
        for key, matches in self._matches.items():
            if any(map(_may_be_mistyped, matches)):
                self._alike[key[0], len(key)].append(key)

    def exact(self, said: str) -> list[Match]:
        key = said.replace(" ", "")
        return [
            *(self._matches.get(key) or (m for one in singulars(key) for m in self._matches.get(one, ())))
        ]

    def mistyped(self, said: str) -> list[Match]:
        key = said.replace(" ", "")
        slips = slips_allowed(len(key))
        lengths = range(len(key) - slips, len(key) + slips + 1)
        keys = [other for length in lengths for other in self._alike.get((key[0], length), ())]
        digits = _digits(key)
        return [
            match._replace(slips=int(distance))
            for other, distance, _ in process.extract(key, keys, scorer=OSA.distance, score_cutoff=slips)
            if distance and _digits(other) == digits
            for match in filter(_may_be_mistyped, self._matches[other])
        ]


def _digits(key: str) -> list[str]:
    return [letter for letter in key if letter.isdigit()]


def _may_be_mistyped(match: Match) -> bool:
    return match.spelt <= (Spelt.PART if match.entry.fame else Spelt.FIRST_NAME)


def _keys(entry: Entry) -> list[tuple[str, Spelt]]:
    best: dict[str, Spelt] = {}
    for key, spelt in _spellings(entry):
        best.setdefault(key, spelt)
    best.pop("", None)
    return list(best.items())


_recent_keys = lru_cache(2048)(_keys)  # the names at hand are gathered for every message


def _spellings(entry: Entry) -> Iterator[tuple[str, Spelt]]:
    spelling = entry.alias or entry.name
    words = fold(spelling).split()
    main = [word for word in words if word not in SMALL_WORDS]
    yield "".join(words), Spelt.WHOLE
    if entry.alias or not main:
        return
    if len(main) > 1:
        yield "".join(main), Spelt.WHOLE
    first_name = spelling.replace(" (", ",").replace(" the ", ",").replace(" of ", ",").partition(",")[0]
    yield (
        fold(first_name).replace(" ", ""),
        Spelt.FIRST_NAME if "," in spelling or "(" in spelling else Spelt.PART,
    )
    for start in range(len(words)) if entry.fame else [words.index(main[0])]:
        for end in range(start + 1, min(start + LONGEST_PART, len(words)) + 1):
            if SMALL_WORDS.isdisjoint((words[start], words[end - 1])) and not words[start].isdigit():
                yield "".join(words[start:end]), Spelt.PART
    if entry.fame:
        yield from ((key, Spelt.SHORTENED) for key in _shortened(words, entry.fame))


def _shortened(words: list[str], fame: Fame) -> Iterator[str]:
    if len(words) > (1 if fame is Fame.AT_HAND else 2):
        yield "".join(word if word.isdigit() else word[0] for word in words)
    if len(words) == 2 and words[0][0] != "a":  # "a Beastbinder" is one of them
        yield words[0][0] + words[1]
    if fame is Fame.AT_HAND:
        yield from (word[:end] for word in words for end in range(SHORTEST_CLIPPING, len(word) - 1))
