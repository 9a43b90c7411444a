"""A character's defences, hit points, skill totals and attacks."""

from dataclasses import dataclass
from functools import cached_property

from rules.saga.attacks import Attack, attack_with, unarmed
from rules.saga.effects import (
    FEATURES,
    FORCE_POINTS,
    HIT_POINTS,
    THRESHOLD,
    bears_on_numbers,
    effects_in,
    is_counted,
)
from rules.saga.gear import carried, weapons_used, worn
from rules.saga.options import Item, Pick
from rules.saga.standing import Standing
from rules.saga.sums import Applied, Part, Sum, best_ability, bonuses, by_target, from_picks
from rules.saga.terms import DEFENCES, NONHEROIC, PROFICIENCIES, SIZES, SKILLS

REFLEX_BY_SIZE = dict(zip(SIZES, (10, 5, 2, 1, 0, -1, -2, -5, -10), strict=True))
STEALTH_BY_SIZE = dict(zip(SIZES, range(20, -21, -5), strict=True))
THRESHOLD_BY_SIZE = {"Large": 5, "Huge": 10, "Gargantuan": 20, "Colossal": 50}
DROID_HIT_POINTS = {"Large": 10, "Huge": 20, "Gargantuan": 50, "Colossal": 100}
ARMOUR_PENALTY = {"Light": -2, "Medium": -5, "Heavy": -10}
HINDERED = ("Acrobatics", "Climb", "Endurance", "Initiative", "Jump", "Stealth", "Swim")
MASTER_CLASSES = ("Jedi Master", "Sith Lord", "Force Disciple")


@dataclass(frozen=True)
class Numbers:
    standing: Standing

    @cached_property
    def defences(self) -> dict[str, Sum]:
        return {name: self._defence(name) for name in DEFENCES}

    @cached_property
    def threshold(self) -> Sum:
        applied = self._on(THRESHOLD)
        names = ["Fortitude", *(each.effect.instead for each in applied if each.effect.instead)]
        base = max((self.defences[name] for name in names), key=lambda defence: defence.total)
        size = self.standing.size
        return Sum.of(
            THRESHOLD,
            (base.name, base.total),
            (f"{size} size", THRESHOLD_BY_SIZE.get(size, 0)),
            *bonuses(applied, self.standing),
        )

    @cached_property
    def hit_points(self) -> Sum:
        """The sheet's, or else what average rolls would give."""
        standing = self.standing
        if standing.sheet.hit_points is None:
            return self.usual_hit_points
        house = [a for a in from_picks(standing.house_picks, standing) if a.effect.target == HIT_POINTS]
        return Sum.of(HIT_POINTS, ("on the sheet", standing.sheet.hit_points), *bonuses(house, standing))

    @cached_property
    def usual_hit_points(self) -> Sum:
        standing, levels = self.standing, self.standing.sheet.levels
        rolls = [standing.book.hero_class(name).hit_die // 2 + 1 for name in levels]
        if levels and levels[0] != NONHEROIC:
            rolls[0] = 3 * standing.book.hero_class(levels[0]).hit_die
        constitution = sum(max(1 - roll, standing.modifier("Constitution")) for roll in rolls)
        return Sum.of(
            HIT_POINTS,
            ("first level", sum(rolls[:1])),
            ("average rolls", sum(rolls[1:])),
            ("Constitution", constitution),
            (
                f"{standing.size} droid",
                DROID_HIT_POINTS.get(standing.size, 0) * ("droid" in standing.natures),
            ),
            *bonuses(self._on(HIT_POINTS), standing),
        )

    @cached_property
    def force_points(self) -> Sum:
        """What each new level gives."""
        standing = self.standing
        base = max(
            (7 if rules.name in MASTER_CLASSES else 5 + rules.prestige for rules, _ in standing.classes),
            default=5,
        )
        parts = [("class", base), ("half level", standing.sheet.level // 2)] if standing.heroic_level else []
        return Sum.of(FORCE_POINTS, *parts, *bonuses(self._on(FORCE_POINTS), standing))

    @cached_property
    def skills(self) -> dict[str, Sum]:
        """Each skill's own total, or that of a better one which may stand in for it."""
        own = {name: self._skill(name) for name in SKILLS}
        totals = dict(own)
        for name in SKILLS:
            for other, source in self._stand_ins(name).items():
                if own[other].total > totals[name].total:
                    totals[name] = Sum(name, ((f"{other}, by {source}", own[other].total),))
        return totals

    @cached_property
    def usual_skills(self) -> list[str]:
        """Those that are trained, or that a pick bears on."""
        return [name for name in SKILLS if self.standing.has(Pick("skill", name)) or self._on(name)]

    @cached_property
    def attacks(self) -> list[Attack]:
        weapons = (*weapons_used(self.standing), unarmed(self.standing))
        return [attack_with(each, self.standing, self._effects, self.armour_penalty) for each in weapons]

    @cached_property
    def uncounted(self) -> list[str]:
        """Whatever on the sheet bears on these numbers only at times, or in a way that isn't known."""
        standing = self.standing
        names = [
            name
            for name, text in standing.species.traits.items()
            if not effects_in(text) and "Feat" not in name and (not text or bears_on_numbers(text))
        ]
        names += [name for name in standing.features if name not in FEATURES]
        for pick in standing.picks:
            if pick.kind in ("feat", "talent") and not pick.name.endswith(PROFICIENCIES):
                option = standing.book.option(pick)
                if not option or (
                    not is_counted(option) and bears_on_numbers(f"{option.summary} {option.text}")
                ):
                    names.append(pick.name)
        return list(dict.fromkeys(names))

    def total(self, name: str) -> int:
        """Of a defence, the threshold or a skill."""
        if name in SKILLS:
            return max(self._skill(each).total for each in (name, *self._stand_ins(name)))
        return (self.threshold if name == THRESHOLD else self.defences[name]).total

    def figures(self) -> dict[str, str]:
        """Each number by its name, as a sheet would show it."""
        plain = (self.hit_points, *self.defences.values(), self.threshold, self.force_points)
        return {
            "Base attack": f"{self.standing.bab:+}",
            **{each.name: str(each.total) for each in plain},
            **{a.weapon.name: f"{a.to_hit.total:+} ({a.damage})" for a in self.attacks},
            **{name: f"{total.total:+}" for name, total in self.skills.items()},
        }

    @cached_property
    def armour(self) -> Item | None:
        return worn(self.standing)

    @cached_property
    def armour_penalty(self) -> int:
        """For wearing it without the proficiency."""
        weight = self.armour.group if self.armour else ""
        proficient = not weight or self.standing.has(Pick("feat", "Armor Proficiency", weight))
        return 0 if proficient else ARMOUR_PENALTY[weight]

    @cached_property
    def _effects(self) -> dict[str, list[Applied]]:
        return by_target(self.standing)

    @cached_property
    def _sensors(self) -> list[Part]:
        """The best of a helmet and a droid's systems, which don't stack."""
        parts = [(item.name, item.perception) for item in carried(self.standing) if item.kind == "gear"]
        parts += [("helmet", self.armour.perception)] if self.armour and not self.armour_penalty else []
        return sorted(parts, key=lambda part: part[1])[-1:]

    def _stand_ins(self, skill: str) -> dict[str, str]:
        """The skills that may be rolled in its place, each with what allows that."""
        return {each.effect.instead: each.source for each in self._on(skill) if each.effect.instead in SKILLS}

    def _on(self, target: str) -> list[Applied]:
        return self._effects.get(target, [])

    def _has_armour_talent(self, name: str, tree: str = "") -> bool:
        held = self.standing.held.get(("talent", name.lower()), ())
        return bool(self.armour) and not self.armour_penalty and tree.lower() in held

    def _defence(self, name: str) -> Sum:
        standing, armour, applied = self.standing, self.armour, self._on(name)
        usual = DEFENCES[name] if DEFENCES[name] in standing.sheet.scores else "Strength"
        ability, level = best_ability(usual, applied, standing), [("heroic level", standing.heroic_level)]
        classes = [(f"{rules.name} class", rules.defences.get(name, 0)) for rules, _ in standing.classes]
        others = bonuses(applied, standing)
        if name == "Reflex":
            others.append((f"{standing.size} size", REFLEX_BY_SIZE[standing.size]))
        if armour and armour.reflex and name == "Reflex":
            level = self._level_or_armour(armour)
            if armour.max_dex is not None:
                most = armour.max_dex + self._has_armour_talent("Armor Mastery")
                ability = ability if ability[1] <= most else (f"{ability[0]}, as the armour allows", most)
        if armour and armour.fortitude and name == "Fortitude" and not self.armour_penalty:
            others += [
                (armour.name, armour.fortitude),
                ("Second Skin", self._has_armour_talent("Second Skin")),
            ]
        best_class = max(classes, key=lambda part: part[1], default=("class", 0))
        return Sum.of(name, ("base", 10), *level, best_class, ability, *others)

    def _level_or_armour(self, armour: Item) -> list[Part]:
        """Armour takes the place of the heroic level, unless a talent gives the choice."""
        level = ("heroic level", self.standing.heroic_level)
        bonus = armour.reflex + self._has_armour_talent("Second Skin")
        ways = [[(armour.name, bonus)]]
        if self._has_armour_talent("Armored Defense"):
            ways.append([level])
        if self._has_armour_talent("Improved Armored Defense") or self._has_armour_talent(
            "Armor Mastery", "Knight's Armor"
        ):
            ways.append([level, (f"half of {armour.name}", bonus // 2)])
        return max(ways, key=lambda parts: sum(amount for _, amount in parts))

    def _skill(self, name: str) -> Sum:
        standing, applied = self.standing, self._on(name)
        return Sum.of(
            name,
            ("half level", standing.sheet.level // 2),
            best_ability(SKILLS[name], applied, standing),
            ("trained", 5 * standing.has(Pick("skill", name))),
            *bonuses(applied, standing),
            (f"{standing.size} size", STEALTH_BY_SIZE[standing.size] * (name == "Stealth")),
            *self._sensors * (name == "Perception"),
            ("armour, not proficient", self.armour_penalty * (name in HINDERED)),
        )


def changes(before: Standing, after: Standing) -> dict[str, tuple[str, str]]:
    """The figures that differ, but for skills that the character makes nothing of."""
    numbers = Numbers(after)
    old, new = Numbers(before).figures(), numbers.figures()
    idle = SKILLS.keys() - set(numbers.usual_skills)
    if len(numbers.attacks) > 1 and not after.has(Pick("feat", "Martial Arts I")):
        idle.add("Unarmed")
    return {
        name: (old[name], now) for name, now in new.items() if old.get(name, now) != now and name not in idle
    }
