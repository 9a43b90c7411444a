"""Legal picks that would do little or nothing for one character."""

import re
from collections.abc import Iterator

from rules.saga.effects import ARMOUR_TALENTS, TEAM_FEATS, effects_of
from rules.saga.levels import powers_each
from rules.saga.mentor.gains import EVERY_SESSION
from rules.saga.mentor.role import Role, attacks_with, is_dark, rolled_by
from rules.saga.numbers import Numbers
from rules.saga.options import Option, Pick
from rules.saga.standing import FORCE_TRAINING, Standing
from rules.saga.terms import GUNS, SKILLS, WEAPON_GROUPS
from rules.saga.themes import effect_of
from rules.wording import listed

STEADY = {"Rapid Shot": "Strength", "Burst Fire": "Strength", "Rapid Strike": "Dexterity"}
"""Without 13 in this score, the penalty to hit is far worse."""
STEADY_SCORE = 13
ALTERNATIVES = {"Weapon Finesse": "Dexterity", "Noble Fencing Style": "Charisma", "Ataru": "Dexterity"}
COVERED_BY = {"Presence": Pick("feat", "Silver Tongue")}
MORE_ATTACKS = (Pick("feat", "Double Attack"), Pick("feat", "Dual Weapon Mastery I"))
_USING = re.compile(r"(?<! or )\b(?:using|use) (?:the|your) ([A-Z][\w' -]+?) (?:([Ff]eat)|Force Power)")
_STRIKING = re.compile(r"full attack|attacks of opportunity", re.IGNORECASE)
_POWERS = re.compile(r"(your|a|one|spent|telekinetic) (Force )?[Pp]owers?\b(?! (Attack|pack|Pack|cell))")


def trap(pick: Pick, option: Option, role: Role) -> str:
    """Why it is one, or nothing."""
    return next(_faults(pick, option, role), "")


def _faults(pick: Pick, option: Option, role: Role) -> Iterator[str]:
    standing = role.standing
    if is_dark(option) and not role.dark:
        yield "It is of the dark side, and nothing on your sheet is."
    if (
        pick.kind == "class"
        and "Jedi" in pick.name
        and any("Sith" in name for name in standing.sheet.classes)
    ):
        yield "It is for members of the Jedi, and you are of the Sith."
    if pick.kind in ("class", "ability", "skill"):
        return
    if "Biotech" in option.name and "yuuzhan vong" not in standing.natures:
        yield "It works only on Yuuzhan Vong biotechnology."
    if "droid" in standing.natures and "Constitution" in option.abilities:
        yield "It turns on Constitution, which a droid lacks."
    if clash := role.clash(option):
        yield f"Its bonus doesn't stack with your {clash}."
    yield from _out_of_role(pick, option, role)
    yield from _unused(pick, option, role)
    yield from _held_back(pick, option, role)


def _held_back(pick: Pick, option: Option, role: Role) -> Iterator[str]:
    """By a low score, or by what the sheet has already."""
    standing, scores = role.standing, role.standing.sheet.scores
    if pick.key == FORCE_TRAINING.key and powers_each(standing) == 1:
        yield f"With Wisdom {scores['Wisdom']} it gives only one power."
    steadying = STEADY.get(pick.name)
    if steadying and scores[steadying] < STEADY_SCORE and not standing.has(Pick("talent", "Trigger Work")):
        yield (
            f"With {steadying} {scores[steadying]}, under {STEADY_SCORE}, its penalty to hit is at least -5."
        )
    if (wider := COVERED_BY.get(pick.name)) and standing.has(wider):
        yield f"Your {wider.name} does that already."
    if pick.name in ("Skill Training", "Skill Focus") or pick.kind == "skill":
        skill = pick.choice or pick.name
        for _, held in role.chosen:
            if skill in SKILLS and any(e.instead in SKILLS and e.target == skill for e in effects_of(held)):
                yield f"Your {held.name} rolls another skill in its place."
    if pick.name in TEAM_FEATS and standing.has(Pick("feat", "Skill Focus", TEAM_FEATS[pick.name])):
        yield "Its bonus doesn't stack with your Skill Focus."
    if other := ALTERNATIVES.get(pick.name):
        if standing.modifier(other) <= standing.modifier("Strength"):
            yield f"Your {other} modifier is no better than your Strength's."
    elif any(effect.instead for effect in effects_of(option)) and not _raises_any(pick, option, role):
        yield "It would raise none of your numbers."


def _raises_any(pick: Pick, option: Option, role: Role) -> bool:
    before, after = role.numbers, Numbers(role.standing.on(role.standing.sheet.gaining(pick)))
    return any(after.total(effect.target) > before.total(effect.target) for effect in effects_of(option))


def _out_of_role(pick: Pick, option: Option, role: Role) -> Iterator[str]:
    scores, way = role.standing.sheet.scores, attacks_with(pick, option)
    if pick.kind == "power":
        way = "melee" * (
            "lightsaber form" in option.tags or (pick.name == "Battle Strike" and not role.ranged)
        )
    if way == "melee" and not role.melee and pick.name not in ALTERNATIVES:
        yield (
            f"It is for melee attacks, and with Strength {scores['Strength']} you are built for other things."
        )
    if way == "ranged" and not role.ranged:
        yield "It is for ranged attacks, and you fight up close." if role.melee else "You carry no gun."
    if pick.name in ALTERNATIVES and not role.melee:
        yield "It is for melee attacks, and you are built for other things."
    strikes = option.themes == ("combat",) or (pick.kind == "feat" and _STRIKING.search(option.summary))
    if not (role.melee or role.ranged) and strikes and pick.kind != "power":
        yield "It is for weapon attacks, which are not your strength."
    groups = (pick.choice,) if option.choosing in ("weapon", "melee weapon") else option.weapons
    if (
        groups
        and set(groups) <= set(WEAPON_GROUPS)
        and role.weapon not in groups
        and "Proficiency" not in pick.name
    ):
        if set(groups).isdisjoint(role.standing.weapons):
            yield f"It works with {listed(groups, 'or')}, which you haven't learned."
        elif option.choosing and any(held.choice == role.weapon for held, _ in role.chosen):
            yield f"You have specialised in {role.weapon}, and this is for {pick.choice}."
    if pick.name.startswith("Dual Weapon Mastery") and role.weapon in GUNS[1:]:
        yield f"It is for two weapons at once, and {role.weapon.lower()} take both hands."


def _improved(option: Option, standing: Standing) -> str:
    """A feat or power that the character lacks, and that the option's first sentence turns on."""
    found = _USING.search(effect_of(option.text).partition(". ")[0]) if option.kind == "talent" else None
    return found[1] if found and not standing.has(Pick("feat" if found[2] else "power", found[1])) else ""


def _unused(pick: Pick, option: Option, role: Role) -> Iterator[str]:
    standing = role.standing
    skills, pilot = rolled_by(option) if not option.choosing else (), Pick("skill", "Pilot")
    trained = any(skill in (*role.numbers.usual_skills, *EVERY_SESSION) for skill in skills)
    if skills and not trained and pick.name != "Force Sensitivity":
        yield f"It rolls {listed(skills, 'or')}, which you haven't trained."
    if option.themes[:1] == ("vehicle",) and pick.kind != "maneuver" and not standing.has(pilot):
        yield "It is for vehicles, and you haven't trained Pilot."
    on_powers = pick.kind == "talent" and "defensive" not in option.themes and _POWERS.search(option.summary)
    if on_powers and not standing.has(FORCE_TRAINING):
        yield "It works with Force powers, and you have none."
    if lacking := _improved(option, standing):
        yield f"It improves {lacking}, which you don't have."
    if pick.name == "Multiattack Proficiency" and not any(map(standing.has, MORE_ATTACKS)):
        yield "It is for several attacks in a round, and you have no feat that gives them."
    if pick.name in ARMOUR_TALENTS and not standing.has(Pick("feat", "Armor Proficiency")):
        yield "It works only in armour that you are proficient with."
    no_talent = (
        not standing.has(Pick("talent", "Armored Defense")) and "Soldier" not in standing.sheet.classes
    )
    if pick.name == "Armor Proficiency" and no_talent and not role.numbers.armour_penalty:
        yield "Armour takes the place of your level in Reflex, unless you have Armored Defense."
