"""Conditions to and from Scryfall's search syntax: `t:dragon c:r mv<=4`, with `-`, `or` and brackets."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from math import isfinite
from typing import cast, get_args

from rules.errors import BadInput, Refusal
from rules.magic.cards.colours import NAMES, WORDS, in_order
from rules.magic.cards.conditions import (
    FIGURES,
    MODEL,
    RARITIES,
    SCOPES,
    SORTS,
    Clause,
    Condition,
    Group,
    Sign,
    Trait,
    all_of,
    any_of,
)
from rules.magic.cards.functions import FUNCTIONS, function_named
from rules.magic.cards.themes import THEMES, theme_named
from rules.magic.decks.formats import FORMATS, FormatKey
from rules.wording import clipped

COLOURS = {
    **{word: letter for letter, word in WORDS.items()},
    **{name.lower(): colours for colours, name in NAMES.items() if "-" not in name},
    "colorless": "",
}
FORMAT_NAMES: dict[str, FormatKey] = {
    name.lower(): entry.key for entry in FORMATS.values() for name in (entry.key, entry.name, *entry.aliases)
}
KEYS = {trait: trait for trait in (*get_args(Trait), "not", "like", "about")} | {
    short: names.partition(" ")[0]
    for names in (
        "type t", "oracle o fo text", "name n", "color c colour colors", "identity id ci commander",
        "mv cmc manavalue", "power pow", "toughness tou", "loyalty loy", "usd price", "format f legal",
        "rarity r", "keyword kw", "mana m", "tag otag oracletag function",
    )
    for short in names.split()
}  # fmt: skip
DEEPEST = 10

TERM = re.compile(
    r"(?<![\w/])(?P<key>[a-z]+)(?P<sign><=|>=|!=|[:=<>])"
    r'(?P<value>"(?:\\.|[^"\\])*"|“[^”]*”|[^\s()"/][^\s()"]*)',
    re.IGNORECASE,
)
_PIECE = re.compile(rf"{TERM.pattern}|[-~](?=-?\(|-?[a-z]+[:=<>!])|[()]|[^\s()]+", re.IGNORECASE)


@dataclass
class Query:
    clauses: list[Clause] = field(default_factory=list)
    preferred: list[Clause] = field(default_factory=list)
    """Those marked `~`."""
    like: str = ""
    about: str = ""
    words: list[str] = field(default_factory=list)
    """The plain words that stood among the terms."""


def has_syntax(text: str) -> bool:
    return any(term["key"].lower() in KEYS for term in TERM.finditer(text))


def parse_query(text: str) -> Query:
    parser = _Parser([piece[0] for piece in _PIECE.finditer(text)][::-1], Query())
    parser.query.clauses = parser.alternatives(0)
    if parser.pieces:
        raise BadInput("That search closes a bracket that it didn't open.")
    return parser.query


def written(clause: Clause) -> str:
    """The syntax that reads back as this clause."""
    minus = "-" * clause.negated
    if isinstance(clause, Group):
        return f"{minus}({(' ' if clause.every else ' or ').join(map(written, clause.parts))})"
    return f"{minus}{clause.trait}{clause.sign}{quoted(clause.value)}"


def quoted(value: str) -> str:
    return value if re.fullmatch(r"\w[\w.-]*", value) else '"' + re.sub(r'(["\\])', r"\\\1", value) + '"'


@dataclass
class _Parser:
    pieces: list[str]
    """The next is last."""
    query: Query

    def alternatives(self, depth: int) -> list[Clause]:
        runs: list[list[Clause]] = [[]]
        while self.pieces and self.pieces[-1] != ")":
            piece = self.pieces.pop()
            if piece.lower() == "or" and runs[-1] and self.pieces and _is_syntax(self.pieces[-1]):
                runs.append([])
            elif found := self._item(piece, depth):
                runs[-1].append(found)
        return runs[0] if len(runs) == 1 else [any_of(*(all_of(*run) for run in runs if run))]

    def _item(self, piece: str, depth: int) -> Clause | None:
        if depth > DEEPEST:
            raise Refusal(f"That search is nested more than {DEEPEST} levels deep.")
        if piece in ("-", "~") and self.pieces and _is_syntax(self.pieces[-1]):
            found = self._item(self.pieces.pop(), depth + 1)
            if found and piece == "~":
                self.query.preferred.append(found)
            return ~found if found and piece == "-" else None
        if piece == "(":
            inside = self.alternatives(depth + 1)
            del self.pieces[-1:]
            return all_of(*inside) if inside else None
        if term := TERM.fullmatch(piece):
            return self._term(term, depth)
        self.query.words.append(piece)
        return None

    def _term(self, term: re.Match[str], depth: int) -> Condition | None:
        key, typed = KEYS.get(term["key"].lower()), term["value"]
        value = re.sub(r"\\(.)", r"\1", typed[1:-1]) if typed[0] in '"“' else typed.rstrip(",?")
        if key is None:
            known = "t:, o:, c:, id:, mv:, pow:, tou:, usd:, f:, r:, kw:, is: and otag:"
            raise BadInput(f"I can't search by “{clipped(term['key'], 40)}{term['sign']}”. I know {known}")
        # A job that has no name here can still be found by its meaning.
        key = "about" if key == "does" and not (depth or _slug(value)) else key
        if key == "like" and not depth:
            self.query.like = value
        elif key == "about" and not depth:
            self.query.about = f"{self.query.about} {value}".strip()
        else:
            try:
                return _condition(key, cast(Sign, term["sign"]), value)
            except (KeyError, ValueError):
                raise BadInput(f"I can't read “{clipped(value, 40)}” in “{clipped(term[0], 60)}”.") from None
        return None


def _is_syntax(piece: str) -> bool:
    return piece in ("(", "-") or TERM.fullmatch(piece) is not None


def _condition(key: str, sign: Sign, typed: str) -> Condition:
    trait, value = cast(Trait, key), typed.lower()
    if key == "not":
        return ~_condition("is", sign, typed)
    if key in ("is", "tag") and value not in SORTS:
        return Condition("does", slug) if (slug := _slug(value)) else Condition("tag", value)
    if key == "color" and value in ("m", "multicolor"):
        return Condition("is", "multicolor")
    if key in ("color", "identity", "produces"):
        return Condition(trait, value if value.isdecimal() else _letters(value, key == "produces"), sign)
    if key in (*FIGURES, "eur", "tix"):
        return Condition(trait, _figure(value), sign)
    if key == "rarity":
        [rarity] = [name for name in RARITIES if name.startswith(value)]
        return Condition(trait, rarity, sign)
    return Condition(trait, typed if key in ("among", "answers") else _SPELLINGS[key](value))


def _slug(name: str) -> str | None:
    return name if name in FUNCTIONS else function_named(name)


def _figure(value: str) -> str:
    if value != MODEL and not isfinite(float(value := value.lstrip("$€"))):
        raise ValueError(value)
    return value


def _letters(value: str, colourless: bool = False) -> str:
    if value not in COLOURS and value.strip("wubrgc"):
        raise ValueError(value)
    return COLOURS.get(value, in_order(value.upper()) + "C" * (colourless and "c" in value))


def _known(name: str | None, names: dict[str, object] | None = None) -> str:
    if not name or (names is not None and name not in names):
        raise KeyError(name)
    return name


def _theme(value: str) -> str:
    theme = THEMES.get(value) or theme_named(value)
    return _known(theme.key if theme else None)


_SPELLINGS: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("oracle", "name", "combo", "tag"), str),
    **dict.fromkeys(("keyword", "gives", "mentions", "makes"), str.capitalize),
    **dict.fromkeys(("format", "banned", "restricted"), FORMAT_NAMES.__getitem__),
    "type": lambda value: "-".join(map(str.capitalize, value.split("-"))),
    "does": lambda value: _known(_slug(value)),
    "theme": _theme,
    "is": str,
    "scope": lambda value: _known(value, {**SCOPES}),
    "hue": _letters,
    "hoses": lambda value: _known(_letters(value), {**WORDS}),
    "mana": lambda cost: "".join(f"{{{s}}}" for s in re.findall(r"(?<=\{)[^}]+|\d+|[A-Z]", cost.upper())),
}
