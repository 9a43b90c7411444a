"""Splitting a message into words, numbers, sums of money and marks."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from graph.magic.reading.vocabulary import FILLER
from knowledge.names import fold

# A longer message is read by its end, where the request usually is.
MOST_WORDS, MOST_CHARACTERS = 200, 2_000

_PIECE = re.compile(
    r"""\[\[(?P<bracketed>[^\]]{1,150})\]\]
    |(?P<counters>[+-]1/[+-]1)
    |(?P<letters>\b[wubrg](?:/[wubrg])+\b)
    |(?P<money>[$€£]\s?\d{1,9}(?:,\d{3}){0,2}(?:\.\d+)?k?\b
        |\b\d{1,9}(?:,\d{3}){0,2}(?:\.\d+)?(?:[$€£]|\s[$€£](?!\s?\d)))
    |(?P<number>\bx?\d{1,6}(?:\.\d+)?x?\b(?!['’])|(?<!\w)\.\d+)
    |(?P<word>w/o\b|\w+(?:['’`]\w+)*)
    |(?P<mark>//|-+>|=>|<=|>=|\s-\s|[-+−,.;:!?&\n<>%$→—–(/)])""",
    re.VERBOSE | re.IGNORECASE,
)
_MARKS = {
    "->": "becomes", "-->": "becomes", "=>": "becomes", "→": "becomes",
    "&": "and", "/": "/", "//": "/", ",": ",",
    "(": ",", ")": ",", "<": "under", "<=": "at most", ">": "over", ">=": "at least", "%": "percent",
    "$": "money", "?": "?", ":": ":",
}  # fmt: skip
_HEADING = re.compile(
    r"(?:^|(?<=[\n,.;/|]))\W{0,9}(?:(?P<add>ins?|adds?|adding)|outs?|cuts?|removes?|removing) ?:\s*",
    re.IGNORECASE,
)
_NEXT_ENTRY = re.compile(r"\n[ *•]*(?=\d)")
_BULLET = re.compile(r"^ *(?:\d[.)]|[*•]) +", re.MULTILINE)


@dataclass(frozen=True)
class Token:
    """A word or phrase, with every sense that it could have: "ramp" is an archetype and a function."""

    text: str
    """Folded, and with typos mended."""
    raw: str = ""
    sense: str = ""
    """Its part in the grammar: a key of the vocabulary, "number", "money", "measure", "ordinal" or none."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """What it names: a format, colours, archetype, theme, tribe, function or kind."""
    number: float | None = None
    cards: tuple[str, ...] = ()
    """The cards that it could name, the likeliest first."""
    card: str = ""
    """A card's full name where that is clear, or else the words that stand for one."""
    sure: bool = False
    """It can only be a card, which "Shock" and "Path" need not be."""

    @property
    def is_mark(self) -> bool:
        return self.text in (".", ",", "?", ":") and not self.card

    @property
    def is_unknown(self) -> bool:
        """A word that means nothing to the reader."""
        return self.text.isalpha() and not (self.sense or self.tags or self.card or self.text in FILLER)

    @property
    def is_telling(self) -> bool:
        """Neither a mark nor filler."""
        return bool(self.sense or self.tags or self.card) or not (self.is_mark or self.text in FILLER)

    def tagged(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)


def split(text: str) -> list[Token]:
    text = _HEADING.sub(
        lambda found: ". add " if found["add"] else ". cut ", _BULLET.sub("", text[-MOST_CHARACTERS:])
    )
    text = re.sub(r"#(?=\d)", "number ", _NEXT_ENTRY.sub(", ", text))
    signed = bool(re.search(r"(?:^|\s)[-−]\s?\d", text) and re.search(r"\+\s?\d", text))
    tokens = [token for piece in _PIECE.finditer(text) for token in _tokens(piece, signed)]
    return tokens[-MOST_WORDS:]


def spoken(tokens: Iterable[Token]) -> str:
    return " ".join(token.text for token in tokens)


def with_digits(tokens: Iterable[Token]) -> str:
    """As spoken, but with every number in figures."""
    return " ".join(f"{token.number:g}" if token.sense == "number" else token.text for token in tokens)


def _tokens(piece: re.Match[str], signed: bool) -> list[Token]:
    raw = piece[0]
    match piece.lastgroup:
        case "bracketed":
            return [Token(fold(raw), raw, card=piece["bracketed"].strip(), sure=True)]
        case "counters":
            return [Token(raw, raw)]
        case "letters":
            return [Token(raw.replace("/", "").lower(), raw.upper())]
        case "money" | "number":
            figure = float(re.sub(r"[^\d.]", "", raw)) * (1000 if raw.endswith("k") else 1)
            return [Token(f"{figure:g}", raw, piece.lastgroup, number=figure)]
        case "word":
            return [Token(word, raw) for word in ("without" if raw.lower() == "w/o" else fold(raw)).split()]
    return [Token(word, raw) for word in _mark(piece, signed).split()]


def _mark(piece: re.Match[str], signed: bool) -> str:
    """Signs are verbs ("-2 opt +2 consider"), but also hyphens, dashes, "and" and "or more"."""
    mark, before, after = piece[0].strip(" "), piece.string[: piece.start()], piece.string[piece.end() :]
    if mark not in ("+", "-", "−"):
        return _MARKS.get(mark, ".")
    if before[-1:].isalnum() and piece[0] == mark:
        return "" if mark != "+" else "or more" if before[-1].isdigit() else "and"
    tight = piece[0] == mark and bool(re.match(r"[\w\[]", after))
    if tight or (signed and re.match(r"\s?\d", after)) or (mark == "+" and not before.strip()):
        return "add" if mark == "+" else "cut"
    return "and" if mark == "+" else "."
