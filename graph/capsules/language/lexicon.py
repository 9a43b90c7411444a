"""The names that a coach's message may hold."""

import re
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from graph.capsules.cabinets import talked_about
from graph.capsules.scope import league_at
from graph.language.lexicon import Entry, Fame, Lexicon, Match, Spelt
from graph.turn import Turn
from knowledge.capsules.lexicon import Lexicon as LeagueNames
from knowledge.capsules.spelling import FORM_WORDS, words_of
from knowledge.names import fold

LONGEST_FIGHTER = 7
_WORD = re.compile(r"[a-z]+|\d+")


class _Catalogue(Lexicon):
    """A fighter's words come in any order, as in "ssj teen gohan", so the league is asked for those."""

    def __init__(self, names: LeagueNames) -> None:
        self._names = names
        self._fighter_words = FORM_WORDS | {
            word for name in names.ids["fighter"] for word in fold(name).split()
        }
        super().__init__(self._entries())

    def exact(self, said: str) -> list[Match]:
        words = _WORD.findall(said)
        is_fighter = len(words) <= LONGEST_FIGHTER and all(
            w.isdigit() or w in self._fighter_words for w in words
        )
        fighters = self._names.fighters(words_of(said)) if is_fighter else ()
        return [Match(Entry("fighter", name), Spelt.WHOLE) for name in fighters] or super().exact(said)

    def _entries(self) -> Iterator[Entry]:
        for word in sorted(self._fighter_words):
            yield from (Entry("fighter", name, alias=word) for name in self._names.fighters(words_of(word)))
        yield from (Entry("capsule", name) for name in self._names.ids["capsule"])
        for phrase, (kind, names) in self._names.phrases.items():
            if kind != "ai" or "ai" not in phrase.split():
                yield from (Entry(kind, name, alias=phrase) for name in names)
        for name in self._names.ids["ai"]:
            yield from (Entry("ai", name, alias=spelling) for spelling in (name, name.rpartition(": ")[2]))


_CATALOGUES: WeakKeyDictionary[LeagueNames, _Catalogue] = WeakKeyDictionary()


def lexicons(turn: Turn) -> list[Lexicon]:
    league, work = league_at(turn), talked_about(turn)
    if league.lexicon not in _CATALOGUES:
        _CATALOGUES[league.lexicon] = _Catalogue(league.lexicon)
    members, catalogue = work.body.members if work else (), league.catalogue
    at_hand = [
        *(
            Entry("capsule", catalogue.capsule(key), Fame.AT_HAND)
            for build in members
            for key in build.capsules
        ),
        *(Entry("fighter", catalogue.character(b.character), Fame.AT_HAND) for b in members if b.character),
    ]
    return [_CATALOGUES[league.lexicon], Lexicon(at_hand)]
