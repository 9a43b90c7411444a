"""The roles that a party needs, and those that nobody fills."""

from collections.abc import Sequence

from rules.saga.mentor.intent import chosen_themes
from rules.saga.options import Pick
from rules.saga.standing import Standing

SMALLEST_PARTY = 2
ROLES = {
    "a medic": "Treat Injury",
    "a face": "Persuasion",
    "a mechanic": "Mechanics",
    "a slicer": "Use Computer",
    "a pilot": "Pilot",
    "an infiltrator": "Stealth",
    "a frontliner": "melee",
    "a shooter": "ranged",
}
"""Each with the skill or the theme that fills it."""
WEAPONS = {"melee": "Lightsabers", "ranged": "Rifles"}


def gaps(party: Sequence[Standing]) -> tuple[str, ...]:
    if len(party) < SMALLEST_PARTY:
        return ()
    return tuple(role for role in ROLES if not any(_fills(member, role) for member in party))


def gap_filled(pick: Pick, themes: Sequence[str], open_roles: Sequence[str]) -> str:
    trains = pick.name if pick.kind == "skill" else pick.choice if pick.name == "Skill Training" else ""
    fights = themes if pick.kind in ("feat", "talent") else ()
    return next((role for role in open_roles if ROLES[role] in (trains, *fights)), "")


def _fills(member: Standing, role: str) -> bool:
    need = ROLES[role]
    if need not in WEAPONS:
        return member.has(Pick("skill", need))
    picks = chosen_themes(member, "feat") + chosen_themes(member, "talent")
    return WEAPONS[need] in member.weapons or any(need in themes for themes in picks)
