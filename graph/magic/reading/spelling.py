"""Mending a message's words before they are read: shorthand, stretched letters, typos and stray spaces."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from graph.magic.reading.card_names import CardNames
from graph.magic.reading.english import is_attested, is_common, nearest
from graph.magic.reading.lexicon import Lexicon
from graph.magic.reading.tokens import Token
from graph.magic.reading.vocabulary import SENSES, SHORTHAND, VERBS
from knowledge.names import fold
from rules.magic.metagame.signatures import SIGNATURES

SHORTEST_COMPOUND = 6
SHORTEST_CLIPPING = 4
DECK_WORDS = frozenset(word for row in SIGNATURES for name in row.names for word in fold(name).split())
"""No typos, though no dictionary has them: "Tron" is not "ton"."""


class Speller:
    def __init__(self, lexicon: Lexicon, names: CardNames) -> None:
        self._lexicon, self._names = lexicon, names
        self._known = list(lexicon.words)

    def respelt(self, words: Sequence[Token], held: Collection[str]) -> list[Token]:
        at_hand = list({word for name in held for word in fold(name).split()})
        mended: list[Token] = []
        for word in self._rejoined(words):
            text = self._word(word.text, mended[-1] if mended else Token("."), at_hand)
            mended += [word] if word.card else [replace(word, text=part) for part in text.split()]
        return mended

    def _rejoined(self, words: Sequence[Token]) -> Iterator[Token]:
        """ "Thought seize" and "plains walker" are one word each, unless the parts are the grammar's."""
        place = 0
        while place < len(words):
            pair = words[place : place + 2]
            whole = "".join(word.text for word in pair)
            joins = (
                len(pair) == 2
                and len(whole) >= SHORTEST_COMPOUND
                and all(len(word.text) > 2 and word.text not in SENSES for word in pair)
                and (whole in self._names.famous_words or whole in self._lexicon.words)
                and not is_common(whole)
            )
            yield Token(whole, "".join(word.raw for word in pair)) if joins else pair[0]
            place += 1 + joins

    def _word(self, text: str, before: Token, at_hand: Sequence[str]) -> str:
        if text in SHORTHAND:
            return SHORTHAND[text]
        if not text.isalpha() or text in self._lexicon.words or text in DECK_WORDS:
            return text
        if is_attested(text) or set(text) <= set("wubrg") or text in self._names.famous_words:
            return text
        if unstretched := self._unstretched(text):
            return unstretched
        if text in self._names.run_together:
            return self._names.run_together[text]
        longer = [word for word in at_hand if len(text) >= SHORTEST_CLIPPING and word.startswith(text)]
        if len(longer) == 1:
            return longer[0]  # "Lili" and "Sheo"
        if text in self._names:
            return text
        grammar = [near for near in nearest(text, self._known) if near[0] == text[0]]
        names_next = before.sense == "number" or SENSES.get(before.text) in (*VERBS, "for", "and")
        cards = nearest(text, at_hand) or nearest(text, self._names.famous_words) * names_next
        if cards and (names_next or not grammar) and not any(map(self._lexicon.names_a_kind, grammar)):
            return text  # the cards' own matching forgives it, and knows that it did
        return grammar[0] if grammar else self._parted(text)

    def _unstretched(self, text: str) -> str | None:
        """ "Pleeease"."""
        forms = (re.sub(r"(.)\1{2,}", kept, text) for kept in (r"\1", r"\1\1"))
        return next(
            (form for form in forms if form != text and len(form) > 2 and form in self._lexicon.words), None
        )

    def _parted(self, text: str) -> str:
        """ "Makeit" has lost a space."""
        cuts = ((text[:place], text[place:]) for place in range(2, len(text) - 1))
        known = self._lexicon.words
        parts = next((cut for cut in cuts if all(p in known and is_common(p) for p in cut)), (text,))
        return " ".join(parts)
