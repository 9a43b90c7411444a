"""The single things that can be asked of a card, and how each is tested."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

from rules.magic.cards.card import Card, CardTest
from rules.magic.cards.colours import WORDS, within
from rules.magic.cards.functions import plain_text
from rules.magic.cards.functions.phrases import granting
from rules.magic.cards.themes import THEMES
from rules.magic.decks.commanders import can_command
from rules.magic.decks.formats import FORMATS
from rules.magic.decks.price import price_of

Trait = Literal[
    "type", "keyword", "does", "theme", "is", "scope", "name", "among", "mana",
    "hue", "color", "identity", "produces",
    "mv", "power", "toughness", "loyalty", "usd", "eur", "tix", "rarity",
    "format", "banned", "restricted",
    "oracle", "mentions", "makes", "gives", "hoses",
    "tag", "combo", "answers",
]  # fmt: skip
"""Each is also its key in a query."""

Sign = Literal[":", "=", "!=", "<", "<=", ">", ">="]

LISTED: frozenset[Trait] = frozenset({"tag", "combo", "answers", "eur", "tix"})
"""What no card says of itself: a tag, a known combo, hitting a deck of the metagame, or a foreign price."""
MODEL = "like"
"""In place of a figure, that of the card which the others should be like."""

RARITIES = ("common", "uncommon", "rare", "mythic")
CARD_TYPES = ("Artifact", "Battle", "Creature", "Enchantment", "Instant", "Land", "Planeswalker", "Sorcery")
SUPERTYPES = ("Basic", "Kindred", "Legendary", "Snow")

COMPARISONS: dict[Sign, Callable[[Any, Any], bool]] = {
    ":": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _number(printed: str | None) -> float | None:
    return None if printed is None else int(printed) if printed.isdecimal() else 0


FIGURES: dict[Trait, Callable[[Card], float | None]] = {
    "mv": lambda card: card.mana_value,
    "power": lambda card: _number(card.power),
    "toughness": lambda card: _number(card.toughness),
    "loyalty": lambda card: _number(card.loyalty),
    "usd": price_of,
}

SORTS: dict[str, tuple[str, CardTest]] = {
    "card": ("cards", lambda card: True),
    "spell": ("spells", lambda card: not card.is_land),
    "permanent": ("permanents", lambda card: card.types.isdisjoint(("Instant", "Sorcery"))),
    "commander": (
        "commanders",
        lambda card: "Legendary" in card.type_line and can_command(card, FORMATS["commander"]),
    ),
    "gamechanger": ("Game Changers", lambda card: card.game_changer),
    "multicolor": ("multicoloured", lambda card: len(card.colours) > 1),
    "instantspeed": ("instant-speed", lambda card: "Instant" in card.type_line or "Flash" in card.keywords),
    "dfc": ("double-faced", lambda card: card.layout in ("transform", "modal_dfc")),
    "mdfc": ("modal double-faced", lambda card: card.layout == "modal_dfc"),
    "split": ("split", lambda card: card.layout == "split"),
}
"""The values of `is`, each with its words."""

SCOPES = {
    "repeatable": r"^(?:whenever|at the beginning)|each (?:of your )?turn"
    r"|^(?![^:\n]*(?:sacrifice|exile|discard) (?:~|this))[^:\n\"]*: ",
    "mass": r"\b(?:all|each|any number of) [\w -]*?(?:creature|permanent|card|opponent|player|land|artifact)"
    r"|(?:creatures|permanents) (?:you|your opponents) control",
    "lasting": r"^(?!.*(?:until|as long as))",
    "one-sided": r"opponents? controls?|you don't control|each opponent",
    "symmetrical": r"each (?:player|opponent)|a player",
}
"""How often, how widely or how long an ability works, and the wording that shows it."""


@dataclass(frozen=True)
class _Negatable:
    negated: bool = field(default=False, kw_only=True)

    def __invert__(self) -> Self:
        return replace(self, negated=not self.negated)


@dataclass(frozen=True)
class Condition(_Negatable):
    trait: Trait
    value: str
    """A type or keyword as cards spell it, a function's slug, WUBRG letters, a number or some words."""
    sign: Sign = ":"

    @cached_property
    def test(self) -> CardTest:
        holds = _test(self)
        return (lambda card: not holds(card)) if self.negated else holds


@dataclass(frozen=True)
class Group(_Negatable):
    """Conditions of which any one will do or, with `every`, of which all must hold."""

    parts: tuple["Condition | Group", ...]
    every: bool = False

    @cached_property
    def test(self) -> CardTest:
        tests, combine = [part.test for part in self.parts], all if self.every else any
        return lambda card: combine(test(card) for test in tests) != self.negated


Clause = Condition | Group


def any_of(*parts: Clause) -> Clause:
    return parts[0] if len(parts) == 1 else Group(parts)


def all_of(*parts: Clause) -> Clause:
    return parts[0] if len(parts) == 1 else Group(parts, every=True)


def compared(trait: Trait, sign: Sign, figure: float) -> Condition:
    return Condition(trait, f"{figure:g}", sign)


def _test(condition: Condition) -> CardTest:
    trait, value = condition.trait, condition.value
    if trait in FIGURES:
        read, compare, limit = FIGURES[trait], COMPARISONS[condition.sign], float(value)
        return lambda card: (figure := read(card)) is not None and compare(figure, limit)
    if trait in ("color", "identity", "produces"):
        return _colours(condition)
    if trait == "rarity":
        compare, place = COMPARISONS[condition.sign], RARITIES.index(value)
        rarities = [name for other, name in enumerate(RARITIES) if compare(other, place)]
        return lambda card: card.rarity in rarities
    return _TESTS[trait](value)


def _colours(condition: Condition) -> CardTest:
    """As on Scryfall, `c:rg` is at least red and green, `id:rg` at most, and `c>1` counts colours."""
    held = operator.attrgetter("colours" if condition.trait == "color" else condition.trait)
    if condition.value.isdecimal():
        return lambda card: COMPARISONS[condition.sign](len(held(card)), int(condition.value))
    wanted = set(condition.value)
    usual: Sign = "<=" if condition.trait == "identity" or not wanted else ">="
    compare = COMPARISONS[usual if condition.sign == ":" else condition.sign]
    return lambda card: compare(set(held(card)), wanted)


def _hue(colours: str) -> CardTest:
    """As players mean it: "red" is any red card, and "Boros" any red or white one with no third colour."""
    if len(colours) == 1:
        return lambda card: colours in (card.identity if card.is_land else card.colours)
    return lambda card: bool(card.identity) == bool(colours) and within(card.identity, colours)


def _saying(words: str) -> CardTest:
    """`~` stands for the card itself."""
    longest = max(words.split("~"), key=len)
    return lambda card: longest in card.text.lower() and (longest == words or words in plain_text(card))


def _worded(pattern: str, clue: str = "") -> CardTest:
    """The clue, which every match holds, spares most cards the pattern."""
    said, clue = re.compile(pattern, re.MULTILINE), clue.lower()
    return lambda card: clue in (text := card.text.lower()) and bool(said.search(text))


def _mentioning(name: str) -> CardTest:
    root = name.lower().removesuffix("f").removesuffix("y")
    said = re.compile(rf"\b{re.escape(root)}(?:f|ves|y|ies|e?s)?\b")
    return lambda card: root in card.text.lower() and bool(said.search(plain_text(card)))


def _making(token: str) -> CardTest:
    """Tokens of a type, or with a keyword."""
    word = re.escape(token.lower())
    return _worded(rf"creates? [^.\n]*(?:\b{word}\b[^.\n]*?token|tokens? with [\w ,]*{word})", token)


def _hosing(colour: str) -> CardTest:
    """It is aimed at cards of a colour, and is not of that colour itself."""
    before = r"(?:target|all|from|if it's|(?:opponent|player) (?:has )?casts? an?) (?:\w+ or |\w+ and from )?"
    aimed = _worded(rf"{before}{WORDS[colour]}\b", WORDS[colour])
    return lambda card: colour not in card.colours and aimed(card)


def _costing(cost: str) -> CardTest:
    symbols = re.findall(r"\{[^}]+\}", cost)
    return lambda card: all(card.mana_cost.count(symbol) >= symbols.count(symbol) for symbol in symbols)


def _among(names: str) -> CardTest:
    listed = frozenset(names.split("|"))
    return lambda card: card.name in listed


_TESTS: dict[Trait, Callable[[str], CardTest]] = {
    "type": lambda name: lambda card: name in card.type_line and name in card.types | card.subtypes,
    "keyword": lambda name: lambda card: name in map(str.capitalize, card.keywords),
    "does": lambda slug: lambda card: slug in card.functions,
    "theme": lambda key: THEMES[key].serves,
    "is": lambda sort: SORTS[sort][1],
    "scope": lambda scope: _worded(SCOPES[scope]),
    "name": lambda words: lambda card: words in card.name.lower(),
    "among": _among,
    "mana": _costing,
    "hue": _hue,
    "format": lambda key: lambda card: key in card.legal,
    "banned": lambda key: lambda card: key in card.banned,
    "restricted": lambda key: lambda card: key in card.restricted,
    "oracle": _saying,
    "mentions": _mentioning,
    "makes": _making,
    "gives": lambda keyword: _worded(granting(re.escape(keyword.lower()))[0], keyword),
    "hoses": _hosing,
}
