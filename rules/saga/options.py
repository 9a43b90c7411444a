"""What the rules offer, and what a character takes of it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rules.model import Frozen
from rules.saga.terms import Kind

Choosing = Literal[
    "", "weapon", "melee weapon", "new weapon", "exotic", "skill", "new skill", "power", "free"
]
"""What must be named along with an option. `free` is anything, and may be left out."""

Key = tuple[Kind, str]

_CHOICE = re.compile(r"([^(]+?) ?\((.*)\)")


@dataclass(frozen=True, slots=True, order=True)
class Pick:
    """Held by name, so that a sheet outlives any one catalogue."""

    kind: Kind
    name: str
    choice: str = ""

    @staticmethod
    @lru_cache(maxsize=4096)
    def labelled(kind: Kind, label: str) -> "Pick":
        """From "Weapon Focus (Pistols)". Each Knowledge is a skill of its own, and no choice."""
        found = _CHOICE.fullmatch(label) if kind != "skill" else None
        return Pick(kind, found[1], found[2].strip()) if found else Pick(kind, label)

    @property
    def label(self) -> str:
        return f"{self.name} ({self.choice})" if self.choice else self.name

    @property
    def key(self) -> Key:
        """The same whatever the choice."""
        return self.kind, self.name.lower()


class Printed(Frozen):
    """Anything that a player can look up."""

    name: str
    text: str = ""
    """Its whole rules, a paragraph to a line. Empty where no source has them."""
    book: str = ""
    page: int | None = None


class Option(Printed):
    kind: Kind
    summary: str = ""
    abridged: bool = False
    """Its text is a compiler's note of the rule, and not the book's."""
    prerequisites: str = ""
    trees: tuple[str, ...] = ()
    """A talent's trees, or a feat's family."""
    choosing: Choosing = ""
    repeatable: bool = False
    doubtful: bool = False
    """In no book that could be found: accepted on a sheet, never suggested."""
    tags: tuple[str, ...] = ()
    """Descriptors in lower case, such as "dark side" and "telekinetic"."""
    themes: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    """The skills, abilities and weapon groups that its effect turns on."""
    abilities: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()

    @property
    def rules(self) -> str:
        return self.text or self.summary

    @property
    def pick(self) -> Pick:
        return Pick.labelled(self.kind, self.name)


class ClassLevel(Frozen):
    bab: int
    picks: tuple[Kind, ...] = ()
    """A feat here is a bonus feat."""
    features: tuple[str, ...] = ()


class HeroClass(Frozen):
    name: str
    levels: tuple[ClassLevel, ...]
    prestige: bool = False
    hit_die: int = 6
    defences: dict[str, int] = {}
    trained_skills: int = 0
    class_skills: tuple[str, ...] = ()
    starting_feats: tuple[str, ...] = ()
    bonus_feats: frozenset[str] = frozenset()
    trees: tuple[str, ...] = ()


class Species(Printed):
    size: str = "Medium"
    speed: int = 6
    adjustments: dict[str, int] = {}
    traits: dict[str, str] = {}
    """The text of each, by its name."""
    bonus_feats: int = 0
    """Of the player's choice."""
    bonus_skills: int = 0
    feats: tuple[str, ...] = ()
    """Free, once their prerequisites are met."""
    class_skills: tuple[str, ...] = ()
    familiar: dict[str, str] = {}
    """By an exotic weapon's name in lower case, the group that it counts as."""

    @property
    def primitive(self) -> bool:
        return "Primitive" in self.traits


class Item(Printed):
    kind: Literal["weapon", "armour", "gear"]
    group: str = ""
    """A weapon's group or "Exotic"; armour's weight. Armour with none needs no proficiency."""
    cost: int | None = None
    damage: str = ""
    to_hit: int = 0
    ranged: bool = False
    size: str = "Medium"
    reflex: int = 0
    fortitude: int = 0
    max_dex: int | None = None
    perception: int = 0


class Topic(Printed):
    kind: Literal["skill", "condition", "rule", "species trait"]
