"""Splitting a message into words, numbers, sums of money and marks, each with its place in the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from knowledge.names import fold
from rules.numerals import ORDINALS, number_words

Form = Literal["word", "number", "ordinal", "money", "mark", "player", "role", "channel", "name"]

UNKNOWN = "unknown"
"""The kind of a name that no lexicon has."""

_FIGURE = (
    r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\b\d[ ]\d\d[05](?=[ ](?:xp|exp|points))|\d{1,9})(?:\.\d{1,4})?(?:k\b)?"
)
_PIECE = re.compile(
    rf"""\[\[(?P<name>[^\]|]{{1,150}})(?:\|[^\]]{{0,20}})?\]\]
    |<@!?(?P<player>\d+)>|<@&(?P<role>\d+)>|<\#(?P<channel>\d+)>|(?P<emoji><a?:\w+:\d+>)
    |(?P<item>(?:^|(?<=\n)|(?<=[:,.] ))[ \t]*(?:\d\)|\(?[a-d]\)|(?<![^\n])(?:\d\.|[*•]|-(?= [^\d])))[ \t]+)
    |(?P<counters>[+-]1/[+-]1)
    |(?P<money>[$€£]\s?(?:{_FIGURE}|\.\d+)|{_FIGURE}(?:[$€£]|\s[$€£](?!\s?\d)))
    |(?P<ordinal>\d{{1,3}}(?:st|nd|rd|th)\b)
    |(?:\bx(?=\d))?(?P<number>{_FIGURE})(?:x\b)?
    |(?P<word>\b(?:x[ ]p|e[ ]d[ ]h|a[ ]i(?![ ](?:am|will|can|do)))\b
        |\bw/o\b|\bw/(?![ubrg]\b)|[^\W\d_]+(?:['’`][^\W\d_]+)*)
    |(?P<hyphen>(?<=[^\W\d])-(?=\w)|(?<=\d)-(?=[^\W\d]))
    |(?P<mark>[-=]+>|[<>]=?|\s[-–—]+\s|[.!;\n]+|[^\w\s'"‘’“”`~_\ufe0f])""",
    re.VERBOSE | re.IGNORECASE,
)
_STRETCHED = re.compile(r"(.)\1{2,}")
_KEPT_MARKS = frozenset({",", "?", ":", "+", "-", "/", "(", ")", "*", "%", "=", "#", "<", ">", "<=", ">="})
_SIGNS = {"&": "and", "@": "at", "−": "-", "—": ",", "–": ",", "[": "(", "]": ")", "$": "dollars"}
_SIGNS |= dict.fromkeys("→➡⇒➔➜", "->")
_SIGNS |= dict.fromkeys("❌🚫⛔", "no")
_NUMBERS = number_words(0, 20) | {
    "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
    "hundred": 100, "thousand": 1000, "dozen": 12,
}  # fmt: skip
SHORTHAND = {
    "u": "you", "pls": "please", "plz": "please", "plez": "please", "thx": "thanks",
    "ty": "thanks", "w/": "with", "w/o": "without", "wat": "what", "wats": "whats", "wut": "what",
    "shud": "should", "cud": "could", "wud": "would", "lvl": "level", "lv": "level", "lvls": "levels",
    "bc": "because", "cuz": "because", "coz": "because", "tho": "though", "sry": "sorry", "abt": "about",
    "vs": "versus", "lite": "light", "nvm": "nevermind", "defence": "defense", "armour": "armor",
    "colour": "color", "colours": "colors", "colourless": "colorless", "cannot": "cant",
    "x p": "xp", "e d h": "edh", "a i": "ai", "n": "and", "tmrw": "tomorrow", "atk": "attack",
    "smth": "something", "ppl": "people", "maximal": "max", "porfa": "please", "gracias": "thanks",
    "saviour": "savior", "modem": "modern", "comander": "commander",
    "nae": "no", "cannae": "cant", "dinnae": "dont", "aff": "off", "oot": "out", "mair": "more",
    "gie": "give", "gies": "gimme",
}  # fmt: skip
"""Spellings that mean the same in every game. A grammar is written in the right-hand ones."""


@dataclass(frozen=True)
class Name:
    kind: str
    """What a game calls it: "card", "fighter"."""
    name: str
    """As its catalogue spells it."""


@dataclass(frozen=True)
class Token:
    text: str
    """Folded, with shorthand spelt out and typos mended."""
    raw: str
    start: int
    end: int
    form: Form = "word"
    number: float | None = None
    names: tuple[Name, ...] = ()
    """What it could name, the likeliest first."""
    mended: bool = False
    """It was a typo."""

    def __hash__(self) -> int:
        return self.start

    @cached_property
    def keys(self) -> frozenset[str]:
        """What a grammar may call it."""
        return frozenset({self.text, f"@{self.form}", *(f"@{name.kind}" for name in self.names)})

    @cached_property
    def typed(self) -> str:
        """Folded, and otherwise as the player wrote it."""
        return fold(self.raw)

    def named(self, *kinds: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name.name for name in self.names if not kinds or name.kind in kinds))


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    for token in (token for piece in _PIECE.finditer(text) for token in _tokens(piece)):
        if tokens[1:] and tokens[-1].text == "and" and (_compound(tokens[-2], token) or 0) % 100:
            del tokens[len(tokens) - ((tokens[-2].number or 0) >= 100) :]
        if tokens and (whole := _compound(tokens[-1], token)):
            last = tokens.pop()
            token = Token(f"{whole:g}", text[last.start : token.end], last.start, token.end, "number", whole)
        ends_a_word = tokens and token.raw == "." and tokens[-1].raw.lower() == "vs"
        if not (ends_a_word or (tokens and token.text == tokens[-1].text and token.text in ".?")):
            tokens.append(token)
    return tokens


def _tokens(piece: re.Match[str]) -> Iterator[Token]:
    raw, (start, end) = piece[0], piece.span()
    match piece.lastgroup:
        case "name":
            name = piece["name"].strip()
            yield Token(fold(name), name, start, end, "name", names=(Name(UNKNOWN, name),))
        case "player" | "role" | "channel" as form:
            yield Token(piece[form], raw, start, end, form)
        case "counters":
            yield Token(raw, raw, start, end)
        case "money" | "number" | "ordinal" as form:
            figure = float(re.sub(r"[^\d.]|\.(?=\d{3}$)", "", raw)) * (1000 if "k" in raw.lower() else 1)
            yield Token(f"{figure:g}", raw, start, end, form, figure)
        case "word":
            short = SHORTHAND.get(raw.lower()) or SHORTHAND.get(_STRETCHED.sub(r"\1", raw.lower()))
            for word in (short or fold(raw)).split():
                yield _word(word, raw, start, end)
        case "item":
            yield Token(".", raw, start, end, "mark")
        case "mark" | "emoji":
            mark = _mark(raw)
            yield Token(mark, raw, start, end, "word" if mark.isalpha() else "mark")


def _word(word: str, raw: str, start: int, end: int) -> Token:
    if word in _NUMBERS:
        return Token(word, raw, start, end, "number", _NUMBERS[word])
    if word in ORDINALS:
        return Token(word, raw, start, end, "ordinal", ORDINALS.index(word) + 1)
    return Token(word, raw, start, end)


def _mark(raw: str) -> str:
    """Anything that isn't kept, such as an emoji or a new line, ends a sentence."""
    if raw.endswith(">") and raw[0] in "-=":
        return "->"
    if raw != raw.strip(" ") and raw.strip():
        return ","  # a dash
    return raw if raw in _KEPT_MARKS else _SIGNS.get(raw, ".")


def _compound(first: Token, second: Token) -> float | None:
    """The number that two number words make: "twenty four", "two hundred", "hundred and fifty"."""
    if first.form != "number" or second.form != "number" or not second.raw.isalpha():
        return None
    left, right = first.number or 0, second.number or 0
    if right in (100, 1000) and left < right:
        return left * right
    round_ = 100 if left >= 100 else 10
    return (
        left + right
        if first.raw[-1].isalpha() and left >= 20 and left % round_ == 0 < right < round_
        else None
    )
