"""One line on why a pick is suggested, or none where there is nothing true and particular to say.

Each reason has four wordings and the level chooses among them, so no line comes back within three levels,
and showing a suggestion needs to save nothing.
"""

import re
from collections.abc import Collection, Iterator

from rules.saga.mentor.evidence import Signs
from rules.saga.mentor.role import rolled_by
from rules.saga.mentor.situation import Situation
from rules.saga.mentor.wordings import WORDINGS, capitalised
from rules.saga.options import Option, Pick
from rules.saga.themes import effect_of


def explain(pick: Pick, option: Option, signs: Signs, situation: Situation, used: Collection[str]) -> str:
    """The weightiest reason that isn't already `used` in this list."""
    level, progress = situation.character.level, situation.goal.progress if situation.goal else 0
    lines = (
        capitalised(
            WORDINGS[reason][level % len(WORDINGS[reason])].format(subject, progress=f"{progress:.0%}")
        )
        for reason, subject in _reasons(pick, option, signs, situation)
        if subject
    )
    return next((line for line in lines if line not in used), "")


def _reasons(pick: Pick, option: Option, signs: Signs, situation: Situation) -> Iterator[tuple[str, str]]:
    goal = situation.goal
    yield "plan", pick.label * signs.planned
    if goal and signs.goal and pick.name != goal.name:
        if pick.kind == "class":
            yield "class", f"{signs.gain.detail}, on your path to {goal.name}"
        yield "likely goal" if not goal.declared else "goal" if goal.progress else "first step", goal.name
    if goal and goal.declared and pick.name == goal.name:
        yield "arrival", goal.name
    if signs.trap:
        return
    yield "class" if pick.kind in ("class", "ability") else "gain", signs.gain.detail
    if pick.kind in ("class", "ability"):
        return
    yield "builds_on", signs.builds_on
    yield "partner", signs.partner if _names(option, signs.partner) else ""
    yield "gap", signs.gap
    yield "species", signs.species
    yield "wanted", signs.wanted
    if pick.kind in ("feat", "talent") and not option.choosing:
        yield "skill", signs.skill if signs.skill in rolled_by(option) else ""
        uses = signs.ability and re.search(rf"your {signs.ability} (modifier|bonus)(?! to Ref)", option.rules)
        yield "ability", f"{signs.ability} {situation.character.sheet.scores[signs.ability]}" if uses else ""
    if pick.kind == "skill" and signs.ability:
        yield "ability", f"{signs.ability} {situation.character.sheet.scores[signs.ability]}"
    yield "usual", signs.usual if not option.choosing else ""


def _names(option: Option, name: str) -> bool:
    """Whether its effect speaks of the other pick, which makes more of a pairing than sharing sheets does."""
    effect = re.split(r"Normal:|Special:|Additional", effect_of(option.rules))[0]
    helps = " ".join(sentence for sentence in effect.split(". ") if "cumulative" not in sentence)  # penalty
    return bool(name) and bool(re.search(rf"\b{re.escape(name)}\b", helps.replace(option.name, "")))
