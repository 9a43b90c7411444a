"""A build planned ahead: the mentor's first suggestion at every pick, around what the player asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.saga.character import Character
from rules.saga.legality import choices, judge
from rules.saga.mentor.advice import advise, first_choice
from rules.saga.mentor.goals import is_reached
from rules.saga.mentor.memory import Brief, Wish
from rules.saga.mentor.progress import levelled, routed, taken
from rules.saga.mentor.situation import Situation
from rules.saga.options import Pick
from rules.saga.sheet import Slot, Step


@dataclass(frozen=True)
class Plan:
    steps: tuple[Step, ...]
    end: Situation
    unmet: tuple[Wish, ...]


def planned(
    situation: Situation,
    level: int,
    goal: Pick | None,
    wishes: Sequence[Wish] = (),
    without: Sequence[Pick] = (),
) -> Plan:
    rejected, left, steps = situation.character.mentor.history.rejected, list(wishes), []
    situation = situation.of(situation.character.remembering(plan=()))
    while (character := situation.character).owed or character.level < level:
        if not character.owed:
            character = levelled(character, character.level + 1)
        slot, memory = character.owed[0], character.mentor
        waiting = [wish.pick for wish in left if (wish.level or 0) > slot.level and wish.pick.kind != "class"]
        aim = _aim(goal, left, situation)
        situation = situation.of(
            character.remembering(
                goal=aim,
                route=memory.route if aim == memory.goal else (),
                history=memory.history.but(rejected=(*rejected, *without, *waiting)),
            )
        )
        wish, pick = _wished_for(slot, left, situation)
        left = [other for other in left if other is not wish]
        if pick := pick or first_choice(slot, situation):
            steps.append(Step.of(slot, pick))
            situation = situation.of(taken(pick, slot, situation, advised=not wish))
        else:
            situation = situation.of(situation.character.but(owed=situation.character.owed[1:]))
    return Plan(tuple(steps), situation, tuple(left))


def replanned(situation: Situation) -> Character | None:
    """With the rest of its plan made afresh, once a level has gone to another class than the plan's."""
    character, memory = situation.character, situation.character.mentor
    if not any(step.pick.kind == "class" and step.level <= character.sheet.level for step in memory.plan):
        return None
    wishes = tuple(Wish(pick=step.pick) for step in memory.plan)
    brief = memory.brief or Brief(level=max(step.level for step in memory.plan), wishes=wishes)
    ahead = [
        wish.but(level=wish.level if (wish.level or 0) > character.sheet.level else None)
        for wish in brief.wishes
        if any(wish.pick.key == step.pick.key for step in memory.plan)
        and not (wish.pick.kind == "class" and wish.pick.name == character.sheet.levels[-1])
    ]
    steps = planned(situation, brief.level, memory.goal, ahead, brief.without).steps
    return routed(
        situation.of(character.remembering(plan=steps, brief=brief.but(wishes=tuple(ahead)), route=steps))
    )


def _aim(goal: Pick | None, wishes: Sequence[Wish], situation: Situation) -> Pick | None:
    """The goal, and after it each wish that may have to be worked toward."""
    classes = situation.book.classes
    picks = (wish.pick for wish in wishes if wish.pick.kind != "ability")
    aims = [*filter(None, [goal]), *(p for p in picks if p.name not in classes or classes[p.name].prestige)]
    return next((pick for pick in aims if not is_reached(pick, situation.standing)), None)


def _wished_for(slot: Slot, wishes: Sequence[Wish], situation: Situation) -> tuple[Wish | None, Pick | None]:
    """One with no level takes the first slot that the goal doesn't need."""
    standing, needed = situation.standing.at(slot.level), situation.next_steps(slot)
    for wish in sorted(wishes, key=lambda wish: wish.level is None):
        option = situation.book.option(wish.pick)
        free = not needed or wish.pick in needed or slot.kind == "class"
        if option and wish.pick.kind == slot.kind and (wish.level == slot.level or (not wish.level and free)):
            picks = [wish.pick] if wish.pick.choice else choices(option, standing)
            if legal := [pick for pick in picks if judge(pick, option, standing, slot).allowed]:
                best = (each.pick for each in advise(slot, situation) if each.pick in legal)
                return wish, legal[0] if len(legal) == 1 else next(best, legal[0])
    return None, None
