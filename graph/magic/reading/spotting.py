"""From a message to tokens: phrases of the lexicon, and cards wherever the words can only mean one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from graph.magic.reading.card_names import SMALL_WORDS, CardNames, Match
from graph.magic.reading.english import is_common, is_english
from graph.magic.reading.lexicon import Lexicon
from graph.magic.reading.measures import with_measures
from graph.magic.reading.repairs import repaired
from graph.magic.reading.spelling import Speller
from graph.magic.reading.tokens import Token, split, spoken
from graph.magic.reading.vocabulary import FILLER, VERBS
from graph.reading.words import word_set
from knowledge.magic.dataset import MagicData

LONGEST_NAME = 10
BEFORE_A_NAME = VERBS | word_set(
    "number ordinal for over except no like around more less is find why hate stand_in price side against"
    " leader things"
)
AFTER_A_NAME = word_set("in out stays over legal leader for price stand_in deck")
BETWEEN = frozenset({"one", "some", "all", "only"})


class Spotter:
    def __init__(self, data: MagicData) -> None:
        self.lexicon = Lexicon(data.catalogue.creature_types)
        self.names = CardNames(data)
        self._catalogue = data.catalogue
        self._speller = Speller(self.lexicon, self.names)

    def tokens(self, text: str, held: Collection[str] = ()) -> list[Token]:
        """`held` names the cards that are being talked about, which ordinary words are likelier to mean."""
        words = self._speller.respelt(split(text), held)
        tokens: list[Token] = []
        place = 0
        while place < len(words):
            token, length = self.lexicon.phrase_at(words, place)
            if token.card:
                token = self._bracketed(token)
            elif named := self._card_at(words, place, tokens, held, token, length):
                token, length = named
            tokens.append(token)
            place += length
        return repaired(with_measures(tokens))

    def _bracketed(self, token: Token) -> Token:
        name = self._catalogue.names.exact(token.card)
        parts = () if name else self.names.matches([word.text for word in split(token.card)] or [""])
        longest = max((match.length for match in parts), default=0)
        cards = (name,) if name else tuple(match.name for match in parts if match.length == longest)
        return replace(token, card=name or token.card, cards=cards)

    def _card_at(
        self, words: Sequence[Token], place: int, before: Sequence[Token], held: Collection[str],
        phrase: Token, phrase_length: int,
    ) -> tuple[Token, int] | None:  # fmt: skip
        said = [word.text for word in words[place : place + LONGEST_NAME]]
        if not said[0][0].isalnum() or said[0] in SMALL_WORDS or words[place].sense:
            return None
        matches = self.names.matches(said, mend=said[0] not in self.lexicon.words)
        for length in sorted({m.length for m in matches if m.length >= phrase_length}, reverse=True):
            span = words[place : place + length]
            after = (
                self.lexicon.phrase_at(words, place + length)[0] if words[place + length :] else Token(".")
            )
            best = _best(
                [m for m in matches if m.length == length], spoken(span), held, self.names.well_known
            )
            same = phrase if length == phrase_length else Token("")
            sure = self._is_sure(best, span, held)
            if sure or self._is_likely(best, span, same, held, _in_slot(before, after), after):
                names = tuple(dict.fromkeys(match.name for match in best))
                card = names[0] if _is_clear(best, held) else spoken(span)
                raw = " ".join(word.raw for word in span)
                return Token(spoken(span), raw, tags=same.tags, cards=names, card=card, sure=sure), length
        return None

    def _is_sure(self, best: list[Match], span: Sequence[Token], held: Collection[str]) -> bool:
        match = best[0]
        own = [word.text for word in span if word.text.isalnum() and word.text not in self.lexicon.words]
        known = match.name in held or match.name in self.names.well_known
        if not own:
            unusual = not all(is_common(word.text) for word in span) or (
                match.length > 2 and match.name in held
            )
            return match.whole and match.length > 1 and known and unusual and not match.slips
        if match.whole and match.length > 1:
            return known or not (match.slips or all(map(is_common, own)))
        if match.slips:
            return known and match.whole and len(own[0]) > 6 and not is_english(own[0])
        if match.whole:
            return len(own[0]) > 3 and (not is_english(own[0]) or (known and not is_common(own[0])))
        return len(own[0]) > 3 and (known or match.opening) and not all(map(is_english, own))

    def _is_likely(
        self, best: list[Match], span: Sequence[Token], phrase: Token, held: Collection[str], slot: bool,
        after: Token,
    ) -> bool:  # fmt: skip
        """Ordinary words are a card only where one is expected, and then only a card that players know."""
        match, text = best[0], spoken(span)
        ours = match.name in held
        known = ours or any(m.name in self.names.well_known for m in best)
        if match.slips and all(is_english(word.text) for word in span):
            return False
        if phrase.sense or text in FILLER:
            ended = after.text in (".", ",", "?") or after.sense in ("for", "and", "over", "stop")
            return slot and ended and match.whole and known and match.length > 1
        if all(word.text in self.lexicon.words for word in span):
            own = ours and "colours" not in phrase.tags and not any(word.text in FILLER for word in span)
            return (own and (slot or match.whole)) or (slot and match.whole and known)
        if match.whole:
            capitals = all(word.raw[0].isupper() for word in span if word.text not in SMALL_WORDS)
            named = ours or (capitals and (match.length > 1 or not is_common(text)))
            return (named and after.sense not in VERBS) or (
                slot and (known or capitals or match.length > 1 or not is_common(text))
            )
        rare = not all(is_common(word.text) for word in span)
        if (
            rare
            and any(m.is_first_name(text) for m in best)
            and (slot or after.tagged("format", "theme", "tribe"))
        ):
            return True
        return (slot and (ours or (match.length > 1 and known))) or (
            rare and known and (slot or ours or match.opening)
        )


def _best(matches: list[Match], text: str, held: Collection[str], known: Collection[str]) -> list[Match]:
    """Whole names before parts and true spellings before typos. The deck's own lead the rest."""

    obscure = not any(match.whole and (match.name in known or match.name in held) for match in matches)

    def rank(match: Match) -> tuple[bool, ...]:
        whole = match.whole or (match.name in held and (obscure or match.is_first_name(text)))
        slips, ours = match.slips > 0, match.name in held
        return (
            not whole or slips,
            slips,
            slips and not ours,
            not whole,
            not (whole or ours or match.is_first_name(text)),
        )

    top = min(map(rank, matches))
    return sorted((m for m in matches if rank(m) == top), key=lambda m: (m.name not in held, not m.opening))


def _is_clear(best: list[Match], held: Collection[str]) -> bool:
    """Part of a name means the deck's own card, if it fits just one."""
    names = {match.name for match in best}
    return best[0].whole or len(names) == 1 or len(names.intersection(held)) == 1


def _in_slot(before: Sequence[Token], after: Token) -> bool:
    """Whether a card's name is expected here."""
    earlier = [t for t in before if t.sense not in BETWEEN and (t.sense or t.text not in FILLER)]
    if not earlier or earlier[-1].text in (".", ":", "?"):
        return (
            after.sense in AFTER_A_NAME or after.sense in ("and", "is") or after.text in (".", "?", ",", "be")
        )
    last = earlier[-1]
    if last.sense == "and" or last.text == ",":
        return any(token.card for token in earlier[-3:]) or after.sense in AFTER_A_NAME
    return (
        last.sense in BEFORE_A_NAME
        or last.text in ("whats", "what", "but")
        or before[-1].text in ("of", "about", "the")
    )


_SPOTTERS: WeakKeyDictionary[MagicData, Spotter] = WeakKeyDictionary()


def spotter_for(data: MagicData) -> Spotter:
    if data not in _SPOTTERS:
        _SPOTTERS[data] = Spotter(data)
    return _SPOTTERS[data]
