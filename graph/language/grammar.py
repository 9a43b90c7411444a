"""Finding a grammar's phrases among tokens. `notation.py` tells how a grammar is written."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

from graph.language.notation import Item, read_rules
from graph.language.tokens import UNKNOWN, Token

SHARED = Path(__file__).with_name("grammar.txt")
LONGEST_GAP = 3


@dataclass(frozen=True)
class Phrase:
    """What a rule or a label matched."""

    rule: str
    value: str
    tokens: tuple[Token, ...]
    """Those that it claims, which leaves out glue and gaps."""
    parts: tuple["Phrase", ...] = ()

    def all(self, *rules: str) -> list["Phrase"]:
        """The outermost parts with one of these rules or labels, in order."""
        return [found for p in self.parts for found in ([p] if p.rule in rules else p.all(*rules))]

    def get(self, *rules: str) -> "Phrase | None":
        return next(iter(self.all(*rules)), None)

    def value_of(self, rule: str) -> str:
        return part.value if (part := self.get(rule)) else ""

    @property
    def number(self) -> float | None:
        return next((token.number for token in self.tokens if token.number is not None), None)

    @property
    def count(self) -> int | None:
        return None if self.number is None else round(self.number)

    @property
    def typed(self) -> str:
        return " ".join(token.raw for token in self.tokens)

    def names(self, *kinds: str) -> tuple[str, ...]:
        return tuple(name for token in self.tokens if (name := name_of(token, *kinds)))

    def name(self, *kinds: str) -> str:
        return next(iter(self.names(*kinds)), "")


def name_of(token: Token, *kinds: str) -> str:
    """The catalogue's name where just one fits, and else the player's words, for a handler to ask about."""
    names = token.named(*kinds) if kinds else token.named(*(name.kind for name in token.names[:1]))
    return names[0] if len(names) == 1 else token.raw if names or token.named(UNKNOWN) else ""


class Grammar:
    """The shared rules, and then those of these files."""

    def __init__(self, *sources: Path) -> None:
        self._sources = (SHARED, *sources)
        self.opening = cache(self._opening)

    @cached_property
    def rules(self) -> dict[str, list[tuple[str, Item]]]:
        return read_rules(source.read_text("utf-8") for source in self._sources)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(item.text for item in self.items() if item.kind == "word")

    @cached_property
    def own_words(self) -> frozenset[str]:
        """Those that mean something in this game, and not only in cues or in any talk."""
        rules = (name for name in self.rules if name not in ("cue", "filler", "imperative"))
        words = {item.text for item in self.items(*rules) if item.kind == "word"}
        return frozenset(words - grammar_in(SHARED.parent).words)

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset(value for value, _ in self.rules["cue"])

    @cached_property
    def glue(self) -> frozenset[str]:
        """Words that may stand anywhere inside a phrase."""
        return frozenset(item.items[0].text for _, item in self.rules["glue"])

    @cached_property
    def openers(self) -> dict[str, dict[str, list[tuple[str, Item]]]]:
        """Each rule's alternatives by the words, forms and kinds of name that they can start with."""
        indexed: dict[str, dict[str, list[tuple[str, Item]]]] = {rule: {} for rule in self.rules}
        for rule, alternatives in self.rules.items():
            for value, item in alternatives:
                for opener in self.opening(item):
                    indexed[rule].setdefault(opener, []).append((value, item))
        return indexed

    def _opening(self, item: Item) -> set[str]:
        """ "" stands for matching nothing at all."""
        match item.kind:
            case "word" | "token":
                return {item.key}
            case "gap":
                return {"", "@word"}
            case "rule":
                return {opener for _, each in self.rules[item.text] for opener in self.opening(each)}
            case "sequence":
                found = {""}
                for part in item.items:
                    found = (found - {""}) | self.opening(part) if "" in found else found
                return found
        return {opener for part in item.items for opener in self.opening(part)}

    def items(self, *rules: str) -> Iterator[Item]:
        waiting = [item for rule in rules or self.rules for _, item in self.rules[rule]]
        while waiting:
            yield (item := waiting.pop())
            waiting += item.items

    def values_from(self, rule: str, tokens: Sequence[Token]) -> list[list[str]]:
        """For each token, the values of the rule's alternatives that match from it."""
        matcher = _Matcher(self, tokens, ())
        return [matcher.values(rule, place) for place in range(len(tokens))]

    def phrases(self, rule: str, tokens: Sequence[Token], claimed: Collection[Token] = ()) -> list[Phrase]:
        """The matches that between them claim the most tokens, none of them already `claimed`."""
        openers = self.openers[rule].keys()
        if all(token in claimed or openers.isdisjoint(token.keys) for token in tokens):
            return []
        matcher = _Matcher(self, tokens, claimed)
        best: dict[int, tuple[int, int, tuple[Phrase, ...]]] = {len(tokens): (0, 0, ())}
        for start in reversed(range(len(tokens))):
            if tokens[start] in claimed:
                best[start] = best[start + 1]
                continue
            ways = [
                (best[end][0] + sum(map(_counts, taken)), best[end][1] - 1, (*parts, *best[end][2]))
                for end, (taken, parts) in matcher.rule(rule, start).items()
                if taken
            ]
            best[start] = max([*ways, best[start + 1]], key=lambda way: way[:2])
        return list(best[0][2])


@cache
def grammar_in(folder: Path) -> Grammar:
    return Grammar() if folder == SHARED.parent else Grammar(folder / "grammar.txt")


_Way = tuple[tuple[Token, ...], tuple[Phrase, ...]]
_Ways = dict[int, _Way]
"""For each place where a match can end, the way that claims most. The earlier alternative wins a tie."""


class _Matcher:
    def __init__(self, grammar: Grammar, tokens: Sequence[Token], claimed: Collection[Token]) -> None:
        self._grammar, self._tokens = grammar, tokens
        self._next: list[tuple[int, ...]] = [()]
        """From each place, those of the tokens that could come next: this one, and any after glue."""
        for place, token in reversed([*enumerate(tokens)]):
            later = self._next[0]
            self._next.insert(
                0, later if token in claimed else (place, *later * (token.text in grammar.glue))
            )
        self._seen: dict[tuple[str, int], _Ways] = {}

    def rule(self, rule: str, at: int) -> _Ways:
        if (rule, at) not in self._seen:
            ways: _Ways = {}
            for value, item in self._candidates(rule, self._next[at]):
                for end, (taken, parts) in self._match(item, at).items():
                    _keep(ways, end, (taken, (Phrase(rule, value, taken, parts),)))
            self._seen[rule, at] = ways
        return self._seen[rule, at]

    def values(self, rule: str, at: int) -> list[str]:
        first = self._tokens[at]
        return [
            *dict.fromkeys(
                value
                for value, item in self._candidates(rule, [at])
                if any(taken[:1] == (first,) for taken, _ in self._match(item, at).values())
            )
        ]

    def _candidates(self, rule: str, places: Iterable[int]) -> list[tuple[str, Item]]:
        openers = self._grammar.openers[rule]
        found = [openers[key] for place in places for key in self._tokens[place].keys if key in openers]
        return found[0] if len(found) == 1 else sorted({*chain(*found)}, key=lambda way: way[1].order)

    def _match(self, item: Item, at: int) -> _Ways:
        match item.kind:
            case "word" | "token":
                tokens = self._tokens
                return {p + 1: ((tokens[p],), ()) for p in self._next[at] if item.key in tokens[p].keys}
            case "rule":
                return self.rule(item.text, at)
            case "label":
                found = self._match(item.items[0], at).items()
                return {end: (t, (Phrase(item.text, _value(p), t, p),)) for end, (t, p) in found}
            case "gap":
                return self._gap(at)
            case "sequence":
                ways: _Ways = {at: ((), ())}
                for part in item.items:
                    if not (ways := self._then(ways, part)):
                        break
                return ways
        return self._repeat(item.items[0], at) if item.kind == "repeat" else self._choice(item, at)

    def _choice(self, choice: Item, at: int) -> _Ways:
        ways: _Ways = {}
        keys = {"", *(key for place in self._next[at] for key in self._tokens[place].keys)}
        for option in (each for each in choice.items if not keys.isdisjoint(self._grammar.opening(each))):
            for end, way in self._match(option, at).items():
                _keep(ways, end, way)
        return ways

    def _repeat(self, item: Item, at: int) -> _Ways:
        ways: _Ways = {}
        newest = self._match(item, at)
        while newest := {end: way for end, way in newest.items() if _keep(ways, end, way)}:
            newest = self._then(newest, item)
        return ways

    def _then(self, ways: _Ways, item: Item) -> _Ways:
        longer: _Ways = {}
        for at, (taken, parts) in ways.items():
            for end, (more, others) in self._match(item, at).items():
                _keep(longer, end, (taken + more, parts + others))
        return longer

    def _gap(self, at: int) -> _Ways:
        ways: _Ways = {at: ((), ())}
        for place in range(at, min(at + LONGEST_GAP, len(self._tokens))):
            if self._tokens[place].form != "word" or self._tokens[place].text in self._grammar.openers["not"]:
                break
            ways[place + 1] = ((), ())
        return ways


def _keep(ways: _Ways, end: int, way: _Way) -> bool:
    better = end not in ways or len(way[0]) > len(ways[end][0])
    if better:
        ways[end] = way
    return better


def _counts(token: Token) -> bool:
    """What only joins a list weighs nothing, so "cut it, Opt in" is two phrases and not one with a list."""
    return token.text not in (",", "and")


def _value(parts: Sequence[Phrase]) -> str:
    return parts[0].value if parts else ""
