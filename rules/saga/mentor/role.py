"""How a character really fights and works, from its scores, its gear and what it has invested in."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

from rules.saga.gear import weapons_carried
from rules.saga.mentor.archetypes import ARCHETYPES
from rules.saga.mentor.memory import MentorMemory
from rules.saga.numbers import Numbers
from rules.saga.options import Option, Pick
from rules.saga.standing import FORCE_TRAINING, Standing
from rules.saga.terms import ABILITIES, GUNS, MELEE_GROUPS, PROFICIENCIES, SKILLS
from rules.saga.themes import themes_of

USE_THE_FORCE = Pick("skill", "Use the Force")
FINESSE = (Pick("feat", "Weapon Finesse"), Pick("talent", "Noble Fencing Style"))
DARK_TREES = frozenset({"Dark Side", "Dark Side Devotee", "Sith", "Sith Alchemy", "Sith Commander"})
_OTHERS_ROLL = re.compile(r"requiring|except|exception|penalty on|substitute|(their|its|his or her) use the")
COMMITTED = 2  # picks: one may be a whim
ASKED_FOR = 0.3
GOOD_AIM = 2
USE_TO_ALL = {
    "Dexterity": (0.45, "Reflex"),
    "Constitution": (0.5, "hit points and Fortitude"),
    "Wisdom": (0.31, "Will"),
    "Intelligence": (0.2, "another trained skill"),
}
"""What a point is worth to anyone, where a build's chief score is 1."""


def is_dark(option: Option) -> bool:
    return "dark side" in option.tags or not DARK_TREES.isdisjoint(option.trees) or "Sith" in option.name


def attacks_with(pick: Pick, option: Option) -> str:
    """ "melee" or "ranged" for a pick that is of use only in such attacks."""
    themes = themes_of(pick, option)
    ways = [theme for theme in themes if theme in ("melee", "ranged")]
    guards = "defensive" in themes and (
        "Use the Force" in option.skills or option.name.startswith("Martial Arts")
    )
    return ways[0] if len(ways) == 1 and not guards and "vehicle" not in themes else ""


@dataclass(frozen=True)
class Role:
    standing: Standing
    memory: MentorMemory

    @cached_property
    def numbers(self) -> Numbers:
        return Numbers(self.standing)

    @cached_property
    def chosen(self) -> list[tuple[Pick, Option]]:
        """Its picks, but for skills, proficiencies and what its classes start with."""
        given, options = (
            self.standing.starting_feats,
            ((p, self.standing.book.option(p)) for p in self.standing.picks),
        )
        return [
            (p, o)
            for p, o in options
            if o and p.kind != "skill" and p.label not in given and p.name not in PROFICIENCIES
        ]

    @cached_property
    def melee(self) -> bool:
        """Whether it can expect to hit with a blade or a fist, and has cause to try."""
        standing, armed = self.standing, not set(GUNS).isdisjoint(self.standing.weapons)
        strength, dexterity = standing.modifier("Strength"), standing.modifier("Dexterity")
        blade = not set(MELEE_GROUPS[:2]).isdisjoint(standing.weapons)
        able = (strength > 0 and (blade or not armed or strength >= dexterity)) or (blade and dexterity > 1)
        return able or any(map(standing.has, FINESSE)) or self._has_chosen("melee")

    @cached_property
    def ranged(self) -> bool:
        standing = self.standing
        if set(standing.weapons) <= set(MELEE_GROUPS):
            return self._has_chosen("ranged")
        if standing.modifier("Dexterity") > 0 and any(
            item.group in GUNS for item in weapons_carried(standing)
        ):
            return True
        return (
            not self.melee
            or standing.modifier("Dexterity") >= standing.modifier("Strength")
            or self._has_chosen("ranged")
        )

    @cached_property
    def caster(self) -> bool:
        """Whether the Force is its chief tool."""
        scores = self.standing.sheet.scores
        mental = max(scores["Wisdom"], scores["Charisma"]) > max(scores["Strength"], scores["Dexterity"])
        return self.standing.has(USE_THE_FORCE) and (
            mental or self.standing.copies(FORCE_TRAINING) > COMMITTED
        )

    @cached_property
    def fighter(self) -> bool:
        """Whether its own attacks are how it wins a fight."""
        return not self.caster and max(map(self.standing.modifier, ("Strength", "Dexterity"))) >= GOOD_AIM

    @cached_property
    def pilot(self) -> bool:
        """Whether it flies for a living, and has more than the skill."""
        flying = sum("vehicle" in themes_of(pick, option) for pick, option in self.chosen)
        return flying >= COMMITTED or self._has_chosen("vehicle")

    @cached_property
    def dark(self) -> bool:
        goal = self.standing.book.option(self.memory.goal) if self.memory.goal else None
        options = [*(option for _, option in self.chosen), *filter(None, [goal])]
        sith = any("Sith" in name for name in self.standing.sheet.classes)
        return bool(self.standing.sheet.dark_side) or sith or any(map(is_dark, options))

    @cached_property
    def weapon(self) -> str:
        """The group that it has invested in, or else carries, or else would do best with."""
        standing = self.standing
        invested = Counter(group for pick, option in self.chosen for group in (pick.choice, *option.weapons))
        carried = [item.group for item in weapons_carried(standing)]
        order = (
            (*MELEE_GROUPS[:2], "Rifles", "Pistols")
            if self.melee
            else ("Rifles", "Pistols", *MELEE_GROUPS[:2])
        )
        groups = [g for g in dict.fromkeys((*order, *standing.weapons)) if g in standing.weapons]
        groups = [g for g in groups if (self.melee if g in MELEE_GROUPS else self.ranged)] or groups
        if self.melee and not self.ranged:
            groups = [g for g in groups if g not in GUNS] or groups
        return max(groups, key=lambda g: (invested[g], g in carried and g != "Simple Weapons"), default="")

    @cached_property
    def rolls(self) -> dict[str, list[str]]:
        """For each skill, the picks that roll it."""
        rolls: dict[str, list[str]] = {}
        for pick, option in self.chosen:
            skills = {"power": ("Use the Force",), "maneuver": ("Pilot",)}.get(pick.kind) or rolled_by(option)
            for skill in skills if not option.choosing and pick.key != FORCE_TRAINING.key else ():
                rolls.setdefault(skill, []).append(pick.name)
        return {skill: list(dict.fromkeys(names)) for skill, names in rolls.items()}

    @cached_property
    def abilities(self) -> dict[str, tuple[float, str]]:
        """What each score is worth to it, and the chief thing that it is for."""
        standing = self.standing
        uses = [(ability, *use) for ability, use in USE_TO_ALL.items()]
        fighting = 0.5 if self.caster else 1
        if self.melee:
            nimble = standing.modifier("Dexterity") > standing.modifier("Strength")
            uses.append(
                (
                    "Dexterity" if nimble else "Strength",
                    fighting,
                    "your melee attacks" if not nimble or standing.has(FINESSE[0]) else "",
                )
            )
        if self.ranged:
            uses.append(
                ("Dexterity", fighting * (0.9 if "ranged" in self._invested else 0.55), "your shooting")
            )
        if standing.has(FORCE_TRAINING):
            uses.append(("Wisdom", 1 if self.caster else 0.5, "your Force Training"))
        focused = {pick.choice for pick, _ in self.chosen if pick.name == "Skill Focus"}
        for skill in (skill for skill in SKILLS if standing.has(Pick("skill", skill))):
            worth = 0.3 + 0.3 * len(self.rolls.get(skill, ())) + 0.25 * (skill in focused)
            uses.append((SKILLS[skill], min(worth, 1 if self.caster or not self.melee else 0.8), skill))
        best = max(standing.sheet.scores.values())
        found = {}
        for ability in ABILITIES:
            own = [(worth, why) for name, worth, why in uses if name == ability]
            worth = max(own, default=(0, ""))[0] + 0.3 * max(
                0, 1 - (best - standing.sheet.scores.get(ability, 0)) / 4
            )
            found[ability] = worth, max((use for use in own if use[1]), default=(0, ""))[1]
        return found

    def clash(self, option: Option) -> str:
        """A pick of its own that the option's rules, or its own, say doesn't stack with it."""
        own = not_stacking(option)
        named = (held.name for _, held in self.chosen if held.name in own) if own else ()
        naming = (name for name, text in self._not_stacking.items() if option.name in text)
        return next((name for name in chain(named, naming) if name != option.name), "")

    @cached_property
    def _not_stacking(self) -> dict[str, str]:
        return {option.name: text for _, option in self.chosen if (text := not_stacking(option))}

    @cached_property
    def _invested(self) -> Counter[str]:
        return Counter(attacks_with(pick, option) for pick, option in self.chosen)

    def _has_chosen(self, theme: str) -> bool:
        anchor = self.memory.anchor
        locked = (
            anchor
            and anchor.state == "confirmed"
            and ARCHETYPES[anchor.archetype].themes.get(theme, 0) > ASKED_FOR
        )
        return (
            self._invested[theme] >= COMMITTED
            or self.memory.biases.get(theme, 0) >= ASKED_FOR
            or bool(locked)
        )


def rolled_by(option: Option) -> tuple[str, ...]:
    """The skills that its rules roll, and not those that it only requires."""
    return _rolled(option.skills, option.summary, option.text) if option.skills else ()


def not_stacking(option: Option) -> str:
    return _not_stacking(option.summary, option.text)


@lru_cache(maxsize=4096)
def _rolled(skills: tuple[str, ...], *texts: str) -> tuple[str, ...]:
    sentences = [s for s in " ".join(texts).lower().split(". ") if not _OTHERS_ROLL.search(s)]
    return tuple(skill for skill in skills if any(f"{skill.lower()} check" in s for s in sentences))


@lru_cache(maxsize=4096)
def _not_stacking(*texts: str) -> str:
    return " ".join(re.findall(r"(?:not|n't) stack with ([^.]+)", " ".join(texts)))
