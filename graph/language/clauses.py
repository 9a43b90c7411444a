"""One clause as a game's grammar sees it, with the record of which words have been accounted for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from graph.cabinet import Cabinet
from graph.language.grammar import Grammar, Phrase, name_of
from graph.language.tokens import Token
from graph.requests import Request
from graph.turn import Turn

BREAKS = frozenset({",", ".", "?", "and", "but", "while"})


@dataclass(frozen=True)
class Setting:
    """All that surrounds a clause."""

    text: str
    tokens: Sequence[Token]
    """Of the whole message."""
    grammar: Grammar
    turn: Turn
    cabinets: Sequence[Cabinet[Any]]
    """Of every game that is on."""
    given: Request | None = None
    """The command or form whose free text this is."""


@dataclass
class Clause:
    """Finding a phrase claims its words. Whatever is left unclaimed, and isn't filler, is quoted back."""

    setting: Setting
    tokens: Sequence[Token]
    labels: dict[Token, str] = field(default_factory=dict)
    """For each token of the message, what its own clause most likely is: "remark", "keep"."""
    claimed: set[Token] = field(default_factory=set)
    wording: frozenset[str] = frozenset()
    """The words that the examples put this intent in, which need no claiming."""
    confidence: float = 1.0
    """Lower for a guess, and higher for what the examples can't know. A doubtful change is asked about."""

    @property
    def turn(self) -> Turn:
        return self.setting.turn

    @property
    def unclaimed(self) -> list[Token]:
        return [token for token in self.tokens if token not in self.claimed]

    def peek(self, rule: str) -> list[Phrase]:
        return self.setting.grammar.phrases(rule, self.tokens, self.claimed)

    def find_all(self, rule: str) -> list[Phrase]:
        phrases = self.peek(rule)
        self.claim(token for phrase in phrases for token in phrase.tokens)
        return phrases

    def find(self, rule: str) -> Phrase | None:
        """The longest, and of those the first. Any that only repeat it are claimed with it."""
        phrases = self.peek(rule)
        best = max(phrases, key=lambda phrase: len(phrase.tokens), default=None)
        self.claim(token for p in phrases if best and _gist(p) == _gist(best) for token in p.tokens)
        return best

    def value(self, rule: str) -> str:
        return phrase.value if (phrase := self.find(rule)) else ""

    def count(self, rule: str) -> int | None:
        """The number in a phrase, or the one that it stands for: `steps.2 = twice`."""
        phrase = self.find(rule)
        return None if phrase is None else int(phrase.value) if phrase.value.isdigit() else phrase.count

    def names(self, *kinds: str) -> tuple[str, ...]:
        """Every unclaimed name of these kinds."""
        tokens = [token for token in self.unclaimed if token.named(*kinds)]
        self.claim(tokens)
        return tuple(dict.fromkeys(name_of(token, *kinds) for token in tokens))

    def name(self, *kinds: str) -> str:
        """The first of them. Another is left unread."""
        token = next((token for token in self.unclaimed if token.named(*kinds)), None)
        self.claim(t for t in self.tokens if token and t.names == token.names)
        return name_of(token, *kinds) if token else ""

    def claim(self, tokens: Iterable[Token]) -> None:
        self.claimed.update(tokens)

    def quote(self, tokens: Sequence[Token]) -> str:
        """Claim a run of tokens as free text, and give it as it was typed."""
        self.claim(tokens)
        return self.setting.text[tokens[0].start : tokens[-1].end].strip(" ,.?:") if tokens else ""

    def after(self, token: Token) -> list[Token]:
        return list(self.tokens[self.tokens.index(token) + 1 :])

    def around(self, phrase: Phrase) -> list[Token]:
        """Its stretch of the clause, as far as a comma, a stop, "and" or "but" on either side."""
        place = self.tokens.index(phrase.tokens[0])
        before, after = (
            [*takewhile(lambda token: token.text not in BREAKS, side)]
            for side in (reversed(self.tokens[:place]), self.tokens[place:])
        )
        return [*reversed(before), *after]

    def labelled(self, *labels: str) -> "Clause":
        """The message's words with these labels, wherever they stand. The two share their claims."""
        tokens = [token for token in self.setting.tokens if self.labels.get(token) in labels]
        return Clause(self.setting, tokens, self.labels, self.claimed)

    def antecedents(self, *kinds: str, before: Token | None = None) -> tuple[str, ...]:
        """What "it" or "them" means: the message's earlier names, nearest first, or else the last reply's."""
        earlier = self.setting.tokens[: self.setting.tokens.index(before or self.tokens[0])]
        named = (name_of(token, *kinds) for token in reversed(earlier) if token.named(*kinds))
        return tuple(dict.fromkeys(named)) or self.turn.memory.mentioned

    def listed(self, nth: Phrase) -> str:
        """What "the second one" means, or nothing."""
        listed = self.turn.memory.listed
        place = len(listed) if nth.get("last") else nth.count if not nth.get("top") else 1
        return listed[place - 1] if place and place <= len(listed) else ""


def _gist(phrase: Phrase) -> tuple[object, ...]:
    return phrase.value, phrase.number, phrase.names()
