"""Spotting names: which runs of words are a card, a fighter or a feat, and which only look like one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import log

from graph.language import features
from graph.language.english import SMALL_WORDS, is_common, is_english
from graph.language.learning import Usage
from graph.language.lexicon import Fame, Lexicon, Match, Spelt
from graph.language.tokens import SHORTHAND, UNKNOWN, Name, Token
from knowledge.names import fold

LONGEST_NAME = 10
LONGEST_MISTYPED = 5
INSIDE_A_NAME = frozenset(",/:()")
MOST_NAMES = 12
SHORTEST_PART = 4
LONG_NAME = 12  # letters, from which other words seldom come within a slip of it by chance

# Log-odds that a run of words is a name: `benchmarks.words.name_weights`' fit, drawn halfway towards trusting
# spelling, since players capitalise less than the examples do and use names that those never hold.
WEIGHTS = {
    "base": -0.8, "place": 0.6, "seen": 1.2, "foreign": 2.0, "uncommon": 1.0, "words": 1.6, "capitals": 2.4,
    "known": 1.5, "at hand": 4.0, "first name": -0.3, "part": -2.3, "shortened": -2.9, "slips": -2.0,
    "english slip": -1.5, "typo of a word": -0.5, "split": -1.3, "bracketed": 100,
}  # fmt: skip


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    matches: tuple[Match, ...]
    signs: dict[str, float]

    @property
    def odds(self) -> float:
        return sum(WEIGHTS[sign] * amount for sign, amount in self.signs.items())


@dataclass(frozen=True)
class Spotter:
    lexicons: Sequence[Lexicon]
    usage: Usage
    vocabulary: frozenset[str]
    """The words of the game's grammar."""

    def spot(self, tokens: Sequence[Token]) -> tuple[list[Token], float]:
        """The tokens with each name as one, and the log-odds of the surest name."""
        best: list[tuple[float, tuple[Span, ...]]] = [(0, ())]
        spans = [span for span in self.spans(tokens) if span.odds > 0]
        for end in range(1, len(tokens) + 1):
            ways = [
                (best[s.start][0] + s.odds * (s.end - s.start), (*best[s.start][1], s))
                for s in spans
                if s.end == end
            ]
            best.append(max([best[-1], *ways], key=lambda way: way[0]))
        spotted = list(tokens)
        for span in reversed(best[-1][1]):
            spotted[span.start : span.end] = [_as_name(tokens[span.start : span.end], span.matches)]
        spotted = [part for token in spotted for part in self._apart(token)]
        return self._with_unknown(spotted), max((span.odds for span in best[-1][1]), default=0)

    def spans(self, tokens: Sequence[Token]) -> Iterator[Span]:
        words = [features.shape(token) for token in tokens]
        for start, first in enumerate(tokens):
            key, is_found = "", False
            for end in range(start + 1, min(start + LONGEST_NAME, len(tokens)) + 1):
                last = tokens[end - 1]
                ends_a_title = last.raw in (".", "!") and end == start + 2  # "Mr. Satan", "Sparking! Plus"
                if last.form == "mark" and (last.text in INSIDE_A_NAME or ends_a_title) and end > start + 1:
                    continue
                if (
                    last.form not in ("word", "number", "ordinal") and last is not first
                ) or first.form == "mark":
                    break
                key += " " * (end > start + 1 and not _run_together(tokens[end - 2], last)) + _spelling(last)
                spelt_out = end > start + 1 and last.form == "number" and last.raw.isalpha()
                in_figures = f"{key.removesuffix(last.typed)}{last.number:g}" if spelt_out else ""
                run = tokens[start:end]
                matches = (in_figures and self._matches(in_figures, run)) or self._matches(key, run)
                if is_found and last.text in self.vocabulary:  # "Opt out" is no typo of a longer name
                    matches = tuple(match for match in matches if not match.slips)
                is_found = any(not match.slips and match.spelt <= Spelt.FIRST_NAME for match in matches)
                if matches:
                    yield Span(start, end, matches, self._signs(tokens, words, start, end, matches[0]))
                if first.form == "name":
                    break

    def _matches(self, key: str, run: Sequence[Token]) -> tuple[Match, ...]:
        found = [match for lexicon in self.lexicons for match in lexicon.exact(key)]
        if any(token.form == "mark" for token in run):  # "Block, Deflect" is a list, and no name's typo
            marks = {token.raw for token in run if token.raw in (".", "!", ",")} or INSIDE_A_NAME
            found = [m for m in found if not marks.isdisjoint(m.entry.name + m.entry.alias)]
        elif not any(m.spelt is Spelt.WHOLE for m in found) and self._may_be_mistyped(run):
            found += [match for lexicon in self.lexicons for match in lexicon.mistyped(key)]
        ranked = sorted(found, key=_standing, reverse=True)
        # A word that names things of several kinds keeps the best of each.
        tops = {match.entry.kind: _standing(match) for match in reversed(ranked)}
        return tuple(match for match in ranked if _standing(match) == tops[match.entry.kind])

    def _may_be_mistyped(self, run: Sequence[Token]) -> bool:
        ends = (run[0].text, run[-1].text)
        odd = any(token.mended or not self.usage.plain[token.text] for token in run)
        rest = " ".join(token.typed for token in run[1:]) if run[0].text in self.vocabulary else ""
        leads_up = rest and any(
            m.spelt is Spelt.WHOLE for lexicon in self.lexicons for m in lexicon.exact(rest)
        )
        return (
            odd
            and not leads_up
            and len(run) <= LONGEST_MISTYPED
            and SMALL_WORDS.isdisjoint(ends)
            and run[0].form != "number"
        )

    def _signs(
        self, tokens: Sequence[Token], words: Sequence[str], start: int, end: int, match: Match
    ) -> dict[str, float]:
        run = [token for token in tokens[start:end] if token.form != "mark"]
        main = [token for token in run if token.text not in SMALL_WORDS] or run
        said = " ".join(token.typed for token in run)
        own = [t.typed for t in main if t.form == "word" and not self._is_ordinary(t.typed)]
        plain = self.usage.plain[said] + 2 * (said in self.vocabulary)
        spelling = match.entry.alias or match.entry.name
        # The examples can't hold every place where a name may stand, and a rare word is seldom anything else.
        is_plain = is_common if match.spelt < Spelt.PART or match.entry.fame is Fame.AT_HAND else is_english
        worst_place = -1 if not all(map(is_plain, own)) and match.spelt <= Spelt.PART else -5
        is_foreign = not all(map(is_english, own))
        is_all_common = all(is_common(token.typed) or token.typed in self.vocabulary for token in main)
        return {
            "base": 1,
            "bracketed": run[0].form == "name",
            "place": max(
                worst_place, min(4, self.usage.slots.log_odds(features.of_slot(words, start, end)) + 1)
            ),
            "seen": max(-5, min(3, log((self.usage.named[said] + 0.5) / (plain + 0.5)))),
            "foreign": is_foreign,
            "uncommon": any(is_english(word) and not is_common(word) for word in own),
            "words": min(len(main) - 1, 2),
            "capitals": _capitalised(tokens, start) and all(not t.raw[0].islower() for t in main),
            "known": match.entry.fame is Fame.KNOWN,
            "at hand": match.entry.fame is Fame.AT_HAND,
            "first name": match.spelt is Spelt.FIRST_NAME,
            "part": match.spelt is Spelt.PART,
            "shortened": match.spelt is Spelt.SHORTENED,
            "slips": match.slips / (2 if len(said) > LONG_NAME or (is_foreign and match.entry.fame) else 1),
            "english slip": (match.slips > (len(said) > LONG_NAME) and is_all_common) / len(main),
            "typo of a word": len(main) == 1 and main[0].mended and match.slips > 0,
            "split": len(run) > len(fold(spelling).split()) and not match.slips,
        }

    def _is_ordinary(self, word: str) -> bool:
        return word in self.vocabulary or self.usage.plain[word] > 1

    def _apart(self, token: Token) -> Sequence[Token]:
        """Two of the grammar's words that are typed as one: "boardwipes"."""
        word, is_strange = token.text, token.form == "word" and not self._is_ordinary(token.text)
        for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1) if is_strange else ():
            if self.vocabulary.issuperset((word[:cut], word[cut:])) and not is_english(word):
                middle = token.start + cut
                return (
                    Token(word[:cut], word[:cut], token.start, middle),
                    Token(word[cut:], word[cut:], middle, token.end),
                )
        return (token,)

    def _with_unknown(self, tokens: list[Token]) -> list[Token]:
        """A strange or capitalised word where a name belongs is a name that no lexicon has."""
        words, spotted = [features.shape(token) for token in tokens], []
        place = 0
        while place < len(tokens):
            end = place
            while end < len(tokens) and (
                self._is_strange(tokens, end) or (end > place and _is_title(tokens[end]))
            ):
                end += 1
            run = tokens[place:end]
            sure = any(not is_english(token.typed) and token.raw[0].isupper() for token in run)
            opens = place == 0 or tokens[place - 1].text in ".?"
            exclaims = opens and len(run) == 1 < len(tokens) - 1 and _is_a_pause(tokens, end)  # "Bonjour!"
            if (
                run
                and not exclaims
                and self.usage.slots.log_odds(features.of_slot(words, place, end)) > (-3 if sure else 0)
            ):
                spotted.append(_as_name(run, ()))
            else:
                spotted += (
                    [replace(t, raw=t.raw.lower()) for t in run]
                    if run and exclaims
                    else run or [tokens[place]]
                )
            place = max(end, place + 1)
        return spotted

    def _is_strange(self, tokens: Sequence[Token], place: int) -> bool:
        token = tokens[place]
        if token.form != "word" or len(token.text) < 3 or self._is_ordinary(token.typed):
            return False
        capital = _capitalised(tokens, place) and not token.raw.isupper()
        return not (token.mended and self._is_ordinary(token.text)) and (
            capital or not is_english(token.text)
        )


def _is_a_pause(tokens: Sequence[Token], place: int) -> bool:
    return place < len(tokens) and tokens[place].text in ".," and "\n" not in tokens[place].raw


def _run_together(first: Token, second: Token) -> bool:
    """As the two tokens of "a16" are."""
    return first.form != "mark" and first.end == second.start


def _spelling(token: Token) -> str:
    """As typed, since a name may look like a typo, but with shorthand spelt out."""
    return token.text if len(token.raw) > 2 and token.raw.lower() in SHORTHAND else token.typed


def _standing(match: Match) -> float:
    """Part of a name at hand beats the whole of an obscure one: "Guide" in a deck with Goblin Guide."""
    return (0, 1, 2.25)[match.entry.fame] - (0, 0.5, 1.5, 2)[match.spelt] - 1.6 * match.slips


def _is_title(token: Token) -> bool:
    return token.form == "word" and token.raw.istitle() and len(token.raw) > 2


def _capitalised(tokens: Sequence[Token], place: int) -> bool:
    return tokens[place].raw[0].isupper() and place > 0 and tokens[place - 1].text not in ".?"


def _as_name(run: Sequence[Token], matches: Sequence[Match]) -> Token:
    words = [token for token in run if token.form != "mark"]
    raw = " ".join(token.raw for token in words)
    names = tuple(dict.fromkeys(match.name for match in matches))[:MOST_NAMES] or (Name(UNKNOWN, raw),)
    text = " ".join(token.typed if token.mended else token.text for token in words)
    mended = bool(matches and matches[0].slips)
    return replace(
        run[0], text=text, raw=raw, end=run[-1].end, form="name", number=None, names=names, mended=mended
    )
