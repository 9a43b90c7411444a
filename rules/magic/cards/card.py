"""A card, and what its type line says."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from rules.magic.decks.formats import FormatKey


class TypeLine(NamedTuple):
    types: frozenset[str]
    """Supertypes too: Legendary, Basic, Snow."""
    subtypes: frozenset[str]


@cache
def read_type_line(line: str) -> TypeLine:
    """The types of the front face."""
    types, _, subtypes = line.partition(" // ")[0].partition(" — ")
    return TypeLine(frozenset(types.split()), frozenset(subtypes.split()))


@dataclass(frozen=True, slots=True)
class Face:
    name: str
    mana_cost: str = ""
    type_line: str = ""
    text: str = ""


# Not a pydantic model: 30,000 load at each start and stay in memory, sharing their sets of formats.
# Readers validate with `TypeAdapter(Card)`.
@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A key for copies and for caches of what is read from it, so one that a sync rewords is another card."""

    name: str
    """`Front // Back` for a card with faces."""
    type_line: str
    mana_cost: str = ""
    """The front face's."""
    mana_value: float = 0
    text: str = ""
    """Of every face."""
    colours: str = ""
    identity: str = ""
    produces: str = ""
    """The mana that it can make: colours, and `C` for colourless."""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    keywords: tuple[str, ...] = ()
    layout: str = "normal"
    faces: tuple[Face, ...] = ()
    """Empty for a card with one face."""
    legal: frozenset[str] = frozenset()
    """The formats that allow it, even if restricted."""
    restricted: frozenset[str] = frozenset()
    """The formats that allow one copy or, in Duel Commander, bar it from the command zone."""
    banned: frozenset[str] = frozenset()
    functions: frozenset[str] = frozenset()
    """What it does, named as Scryfall's tags are: `removal`, `sweeper`, `ramp`, `draw`."""
    price: float | None = None
    """US dollars."""
    edhrec_rank: int | None = None
    game_changer: bool = False
    rarity: str = ""
    oracle_id: str = ""
    image_url: str | None = None
    penny_rank: int | None = None
    """Its place among the cards played in Penny Dreadful, a 60-card format of cheap cards."""
    uncommon: bool = False
    """Whether any printing is."""
    # The rest of its profile, which `profile.py` fills in.
    roles: frozenset[str] = frozenset()
    """Keys of `ROLES`: the jobs that it does well enough to be played for them."""
    makes: frozenset[str] = frozenset()
    """What it gives its own deck: themes that it enables, creature types, `SUPPLIES` and `HAZARDS`."""
    rewards: frozenset[str] = frozenset()
    """Themes and creature types that it pays off. Any one of them is enough for it."""
    needs: frozenset[str] = frozenset()
    """Keys of `NEEDS`, all of which must be met before it works."""
    hurts: frozenset[str] = frozenset()
    """Keys of `HAZARDS` that it aims at opponents."""
    harmed_by: frozenset[str] = frozenset()
    """Keys of `HAZARDS` that it suffers from, whichever deck they are in."""
    quality: float = 0
    """From 0 to 1: how good it is likely to be in 60-card play, before any results are known."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and other.name == self.name and _wording(other) == _wording(self)

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def front_name(self) -> str:
        return self.name.partition(" // ")[0]

    @property
    def types(self) -> frozenset[str]:
        return read_type_line(self.type_line).types

    @property
    def subtypes(self) -> frozenset[str]:
        return read_type_line(self.type_line).subtypes

    @property
    def is_land(self) -> bool:
        return "Land" in self.types

    @property
    def is_basic(self) -> bool:
        return {"Basic", "Land"} <= self.types

    @property
    def is_creature(self) -> bool:
        return "Creature" in self.types

    def legal_in(self, format_key: FormatKey) -> bool:
        return format_key in self.legal


_wording = attrgetter("text", "functions", "type_line", "mana_cost")

CARDS_REMEMBERED = 8192
"""The size of a cache of what is read from cards."""

Pool = Mapping[str, Card]
"""Cards by their full names."""

Pile = Mapping[Card, int]
"""Copies of each card."""

CardTest = Callable[[Card], bool]


def does_any(*functions: str) -> CardTest:
    return lambda card: not card.functions.isdisjoint(functions)


def stat(figure: str | None) -> int:
    """A printed power or toughness. One such as `*` counts as 0."""
    return int(figure) if figure and figure.isdecimal() else 0
