"""A sheet under one rulebook and one GM: everything that a prerequisite can ask about."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from rules.saga.options import HeroClass, Key, Option, Pick, Species
from rules.saga.rulebook import Rulebook
from rules.saga.sheet import Sheet
from rules.saga.terms import NONHEROIC, SIZES, modifier, weapon_group

FORCE_SENSITIVITY = Pick("feat", "Force Sensitivity")
FORCE_TRAINING = Pick("feat", "Force Training")
_RANKED = re.compile(r"(.+) \+?(\d+)")


@dataclass(frozen=True)
class Standing:
    sheet: Sheet
    book: Rulebook
    waived: frozenset[Key] = frozenset()
    banned: frozenset[Key] = frozenset()
    """By whole label, so that one choice of an option can be banned alone."""
    closed_books: frozenset[str] = frozenset()
    house: tuple[Pick, ...] = ()

    def on(self, sheet: Sheet) -> "Standing":
        return replace(self, sheet=sheet)

    def at(self, level: int) -> "Standing":
        """With only the classes up to a level, for a pick that was put off."""
        return (
            self if level >= self.sheet.level else self.on(self.sheet.but(levels=self.sheet.levels[:level]))
        )

    @cached_property
    def classes(self) -> list[tuple[HeroClass, int]]:
        return [(self.book.hero_class(name), levels) for name, levels in self.sheet.classes.items()]

    @cached_property
    def species(self) -> Species:
        return self.book.species.get(self.sheet.species.lower()) or Species(name=self.sheet.species)

    @property
    def size(self) -> str:
        return self.sheet.size or self.species.size

    @cached_property
    def house_picks(self) -> tuple[Pick, ...]:
        """What the campaign gives it beyond its sheet."""
        options = ((pick, self.book.option(pick)) for pick in self.house)
        return tuple(
            p for p, o in options if p not in self.sheet.picks or (o and o.repeatable and not o.choosing)
        )

    @property
    def picks(self) -> tuple[Pick, ...]:
        return self.sheet.picks + self.house_picks if self.house else self.sheet.picks

    @cached_property
    def natures(self) -> set[str]:
        name = self.sheet.species.lower()
        droid = "Constitution" not in self.sheet.scores or "droid" in name
        return {name, *(trait.lower() for trait in self.species.traits), *(["droid"] if droid else [])}

    @cached_property
    def bab(self) -> int:
        return sum(rules.levels[min(levels, len(rules.levels)) - 1].bab for rules, levels in self.classes)

    @property
    def heroic_level(self) -> int:
        return self.sheet.level - self.sheet.levels.count(NONHEROIC)

    @cached_property
    def measures(self) -> dict[str, int | None]:
        """None where the sheet doesn't say."""
        sheet, dark = self.sheet, self.sheet.dark_side
        return {
            "Constitution": 0,
            **sheet.scores,
            "level": sheet.level,
            "bab": self.bab,
            "size": SIZES.index(self.size),
            "technique": len(sheet.of("technique")),
            "secret": len(sheet.of("secret")),
            "dark side": 1 if dark is None and self.trees["Dark Side"] else dark,
            "fall": None if dark is None else dark - sheet.scores["Wisdom"],
        }

    @cached_property
    def held(self) -> dict[Key, list[str]]:
        """The choices that each option is held with, in lower case."""
        held: dict[Key, list[str]] = {}
        for pick in self.picks:
            held.setdefault(pick.key, []).append(pick.choice.lower())
        return held

    @cached_property
    def trees(self) -> Counter[str]:
        options = map(self.book.option, self.picks)
        return Counter(tree for option in options if option for tree in option.trees)

    @cached_property
    def class_skills(self) -> set[str]:
        skills = {skill for rules, _ in self.classes for skill in rules.class_skills} - {"Use the Force"}
        skills.update(self.species.class_skills)
        return skills | {"Use the Force"} if self.has(FORCE_SENSITIVITY) else skills

    @cached_property
    def features(self) -> dict[str, int]:
        """The class features that have an amount, such as "Trusty Sidearm +2", each at its latest."""
        names = (
            name for rules, levels in self.classes for at in rules.levels[:levels] for name in at.features
        )
        return {found[1]: int(found[2]) for name in names if (found := _RANKED.fullmatch(name))}

    @cached_property
    def starting_feats(self) -> set[str]:
        """Of all its classes, whether or not it has them."""
        return {label for rules, _ in self.classes for label in rules.starting_feats}

    @cached_property
    def weapons(self) -> list[str]:
        """The groups and exotic weapons that it is proficient with."""
        return [p.choice for p in self.picks if p.name.endswith("Weapon Proficiency") and p.choice]

    def has(self, pick: Pick) -> bool:
        """A pick with no choice matches any, and so does a sheet that doesn't say which was chosen."""
        choices = self.held.get(pick.key, ())
        if not pick.choice:
            return bool(choices)
        wanted = {"", pick.choice.lower(), weapon_group(pick.choice).lower()}
        if pick.name == "Weapon Proficiency":
            choices = [*choices, *map(str.lower, self.weapons)]
        return not wanted.isdisjoint(choices)

    def copies(self, pick: Pick) -> int:
        return len(self.held.get(pick.key, ()))

    def is_banned(self, pick: Pick) -> bool:
        return bool(self.banned) and not self.banned.isdisjoint((pick.key, (pick.kind, pick.label.lower())))

    def is_closed(self, option: Option) -> bool:
        """Whether the campaign leaves out its book. A waiver opens it."""
        if option.book not in self.closed_books or option.kind in ("ability", "skill"):
            return False
        return option.pick.key not in self.waived and option.name not in self.sheet.levels

    def modifier(self, ability: str) -> int:
        return modifier(self.sheet.scores.get(ability, 10))
