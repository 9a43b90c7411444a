"""What a pick does for one character, whatever the published ones took.

A worth of 1 is a pick that the build is waiting for. One below 0 may be shown, but after the others.
The figures are judgement, checked by reading careers.
"""

import re
from dataclasses import dataclass

from rules.saga.effects import ARMOUR_TALENTS, ATTACK, DAMAGE, effects_of
from rules.saga.legality import MOVE_OBJECT
from rules.saga.levels import STARSHIP_TACTICS, earns_prodigy_power, powers_each
from rules.saga.mentor.role import FINESSE, GOOD_AIM, USE_THE_FORCE, Role, attacks_with, rolled_by
from rules.saga.numbers import Numbers
from rules.saga.options import Option, Pick
from rules.saga.standing import FORCE_TRAINING
from rules.saga.terms import KNOWLEDGE, MELEE_GROUPS
from rules.saga.themes import effect_of
from rules.wording import counted, listed

EACH_ROLL, EACH_DIE = 0.4, 0.55
EACH_DEFENCE, EACH_TO_HIT, EACH_DAMAGE, EACH_SKILL_POINT = 0.07, 0.25, 0.1, 0.04
LEVELS_PER_TRAINING = 4
BROAD_SUITE = 6  # different powers, after which a second use of a good one beats a new and narrow one
WEAK, STRONG = -0.35, 0.3
EVERY_SESSION = ("Initiative", "Perception")
ADVANCED_MELEE = Pick("feat", "Weapon Proficiency", "Advanced Melee Weapons")
SHOOTERS_NEED = {
    "Point-Blank Shot": "+1 to hit and damage on each shot at point-blank range",
    "Precise Shot": "shots into a melee without the -5",
}
EXTRA_DIE = {
    "Rapid Strike": "for -2 to hit",
    "Mighty Swing": "for two swift actions",
    "Rapid Shot": "for -2 to hit",
    "Deadeye": "when you aim",
}
_ON_A_HIT = re.compile(r"(?i)\byou (?:deal )?damage\b|\byour (?:melee |ranged )?attacks?\b")
AT_THE_TABLE = {
    name: worth
    for worth, names in {
        0.3: "Evasion, Block, Deflect, Dastardly Strike, Hunter's Mark, Debilitating Shot, Born Leader, "
        "Vehicular Evasion, Telekinetic Savant, Telekinetic Prodigy, Damage Reduction 10, Ataru, "
        "Tech Specialist, Inspire Confidence, Move Object, "
        "Force Slam, Force Grip, Force Stun, Surge, Negate Energy, Mind Trick, Snap Roll, Devastating Hit, "
        "Target Lock, Evasive Action, Attack Pattern Delta",
        -0.4: "Gauge Force Potential, Visions, Telepathic Link, Starship Designer, Linguist, Great Cleave, "
        "Cybernetic Surgery, Force Regimen Mastery, Unleashed, Expert Tracker, Inspire Haste, "
        "Mission Specialist, Friends in Low Places, Master of Disguise",
    }.items()
    for name in names.split(", ")
}
"""Options that decide most fights, and those that seldom come up. An NPC's author picks for story instead."""


@dataclass(frozen=True)
class Gain:
    worth: float = 0
    detail: str = ""
    """What it does, as a noun phrase, where the changed numbers don't say so."""


def gain(pick: Pick, option: Option, role: Role) -> Gain:
    standing = role.standing
    if pick.key == FORCE_TRAINING.key:
        return _force_training(role)
    if pick.kind == "skill" or pick.name in ("Skill Focus", "Skill Training"):
        return _skill(pick, role)
    if pick.key == STARSHIP_TACTICS.key and not standing.has(pick):
        count, wisdom = max(1, 1 + standing.modifier("Wisdom")), standing.sheet.scores["Wisdom"]
        return Gain(
            0.15 * count if role.pilot else WEAK, f"{counted(count, 'maneuver')}, by your Wisdom {wisdom}"
        )
    if pick == MOVE_OBJECT and earns_prodigy_power(standing):
        return Gain(1.6, "a telekinetic power besides, by your Telekinetic Prodigy")
    if pick == ADVANCED_MELEE and role.melee and not role.ranged and role.weapon == MELEE_GROUPS[-1]:
        return Gain(1.3, "the use of a vibro-ax, which deals 2d10")
    if _is_a_sideline(pick, option, role):
        return Gain(WEAK)
    if pick.name in EXTRA_DIE and role.fighter and not any(held.name in EXTRA_DIE for held, _ in role.chosen):
        return _extra_die(pick, option, role)
    if effects_of(option) or pick.name in ARMOUR_TALENTS:
        return Gain(_by_numbers(pick, option, role) + AT_THE_TABLE.get(pick.name, 0))
    if pick.name in SHOOTERS_NEED and not role.melee:
        return Gain(STRONG, SHOOTERS_NEED[pick.name])
    worth = AT_THE_TABLE.get(pick.choice if option.choosing == "power" else pick.name, 0)
    if pick.kind == "power" and worth and (copies := standing.copies(pick)):
        broad = len(set(standing.sheet.of("power"))) >= BROAD_SUITE
        return Gain(broad / copies, f"{copies + 1} uses of it in each encounter")
    return Gain(worth)


def _is_a_sideline(pick: Pick, option: Option, role: Role) -> bool:
    """It pays off in attacks that the character can make, but that aren't its strength."""
    way = attacks_with(pick, option)
    if pick.kind not in ("feat", "talent") or pick in FINESSE or rolled_by(option) == (USE_THE_FORCE.name,):
        return False
    if pick.name in ("Martial Arts II", "Martial Arts III"):
        return any(held.choice == role.weapon != MELEE_GROUPS[-1] for held, _ in role.chosen)
    if way == "ranged":
        return role.standing.modifier("Dexterity") < GOOD_AIM
    if way == "melee":
        return role.caster and role.standing.modifier("Strength") < GOOD_AIM
    return (
        not role.fighter
        and not role.caster
        and bool(_ON_A_HIT.search(effect_of(option.rules).partition(". ")[0]))
    )


def _extra_die(pick: Pick, option: Option, role: Role) -> Gain:
    """The first such feat, with the weapon that the character uses most."""
    weapon = next((a.weapon for a in role.numbers.attacks if a.weapon.group == role.weapon), None)
    count, _, sides = weapon.damage.partition("d") if weapon else ("", "", "")
    if not weapon or not sides or weapon.ranged != (attacks_with(pick, option) == "ranged"):
        return Gain()
    return Gain(
        EACH_DIE,
        f"{int(count) + 1}d{sides} from your {weapon.name.lower()}, {EXTRA_DIE[pick.name]}",
    )


def _force_training(role: Role) -> Gain:
    standing = role.standing
    count, copies = powers_each(standing), standing.copies(FORCE_TRAINING)
    more = "more Force power" if copies else "Force power"
    detail = f"{counted(count, more)}, by your Wisdom {standing.sheet.scores['Wisdom']}"
    if not copies:
        return Gain(1.3 if role.caster else 0.1 * count, detail)
    due = role.caster and copies <= (standing.sheet.level + 2) // LEVELS_PER_TRAINING
    return Gain(min(1.2, 0.3 * count) if due else 0, detail)


def _skill(pick: Pick, role: Role) -> Gain:
    skill = pick.choice or pick.name
    if users := role.rolls.get(skill):
        worth = min(1.6, EACH_ROLL * len(users) * (2 if skill == USE_THE_FORCE.name else 1))
        return Gain(worth, f"+5 on the {skill} checks of {listed(users, most=3)}")
    if skill == USE_THE_FORCE.name and pick.name != "Skill Focus":
        return Gain(1, "the skill that Force powers and most Force talents need")
    if skill in EVERY_SESSION:
        return Gain(STRONG if pick.kind == "skill" else 0.1)
    return Gain(WEAK if pick.name == "Skill Training" or pick.choice in KNOWLEDGE else 0)


def _by_numbers(pick: Pick, option: Option, role: Role) -> float:
    before, after = role.numbers, Numbers(role.standing.on(role.standing.sheet.gaining(pick)))
    worth = EACH_DEFENCE * sum(
        after.defences[name].total - old.total for name, old in before.defences.items()
    )
    effects = effects_of(option)
    if any(effect.target in (ATTACK, DAMAGE) for effect in effects):
        pairs = zip(before.attacks, after.attacks, strict=True)
        old, new = next((pair for pair in pairs if pair[0].weapon.group == role.weapon), (None, None))
        if old and new and (role.ranged if old.weapon.ranged else role.melee):
            worth += EACH_TO_HIT * (new.to_hit.total - old.to_hit.total)
            worth += EACH_DAMAGE * (new.bonus_damage.total - old.bonus_damage.total)
    for name in (effect.target for effect in effects if effect.target in EVERY_SESSION):
        worth += EACH_SKILL_POINT * (after.total(name) - before.total(name))
    return min(1, worth)
