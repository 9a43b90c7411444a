"""The shortest legal path to a class, feat or talent: an A* search over levels and the picks they owe."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from rules.saga.legality import judge
from rules.saga.levels import ABILITY_LEVELS, FEAT_LEVELS, apply
from rules.saga.needs import Needs, Planner
from rules.saga.options import Pick
from rules.saga.sheet import Slot, Step, after_filling
from rules.saga.standing import Standing
from rules.saga.terms import TOP_LEVEL

MOST_STATES = 500  # about 0.3 s; past it, the search stops proving and makes for the goal
HASTE = 4


@dataclass(frozen=True)
class Path:
    steps: tuple[tuple[Slot, Pick], ...]
    """Each level's class, and only those of its other picks that the goal needs."""
    questions: tuple[str, ...]
    shortest: bool

    @property
    def level(self) -> int:
        return max(slot.level for slot, _ in self.steps)


@dataclass(frozen=True)
class Tastes:
    """What settles a choice between equally short paths."""

    liking: Callable[[Pick], float] = lambda pick: 0
    suits: Callable[[str], float] = lambda name: 0
    """How well a class suits the build, from 0 to 1."""


@dataclass(frozen=True)
class _State:
    standing: Standing
    needs: Needs
    slots: tuple[Slot, ...]
    doubts: int
    """How many questions the whole way will leave the GM."""
    steps: tuple[tuple[Slot, Pick], ...] = ()
    questions: tuple[str, ...] = ()


def shortest_path(
    goal: Pick,
    standing: Standing,
    owed: Sequence[Slot] = (),
    tastes: Tastes | None = None,
    route: Sequence[Step] = (),
) -> Path | None:
    """Of equally short paths, one that leaves the GM fewest questions and whose classes suit best.

    The classes of an earlier `route` are kept for as long as they still lead there.
    """
    slots, tastes = tuple(slot for slot in owed if slot.kind != "class"), tastes or Tastes()
    planner = Planner(standing, tastes.liking)
    starts = [
        _State(standing, way, slots, sum(map(planner.questions, way.picks))) for way in planner.to_take(goal)
    ]
    kept = {step.level: step.pick.name for step in route if step.pick.kind == "class"}
    for haste, classes in [(1, kept)] * bool(route) + [(1, None), (HASTE, None)]:
        end, finished = _search(starts, goal, haste, tastes, classes)
        if end:
            return Path(end.steps, tuple(dict.fromkeys(end.questions)), shortest=haste == 1)
        if finished and classes is None:
            break
    return None


def _search(
    starts: list[_State], goal: Pick, haste: int, tastes: Tastes, classes: dict[int, str] | None
) -> tuple[_State | None, bool]:
    """The state that holds the goal, and whether the search ran to its end."""
    queue: list[tuple[tuple[float, ...], _State]] = []
    seen, order = set(), count()

    def push(state: _State) -> None:
        sheet, to_go = state.standing.sheet, _levels_to_go(state, goal)
        key = frozenset(sheet.classes.items()), frozenset(state.needs.picks.items()), state.slots
        if key not in seen and sheet.level + to_go <= TOP_LEVEL:
            seen.add(key)
            names = {*sheet.classes, *(pick.name for pick in state.needs.picks if pick.kind == "class")}
            misfit = round(sum(2 - tastes.suits(name) for name in names), 2)
            rank = sheet.level + haste * to_go, state.doubts, misfit, state.needs.effort
            heapq.heappush(queue, ((*rank, -sheet.level, next(order)), state))

    for start in starts:
        push(start)
    for _ in range(MOST_STATES):
        if not queue:
            return None, True
        state = heapq.heappop(queue)[1]
        if not state.needs.picks:
            return state, True
        for after in _settled(state) if state.slots else _next_levels(state, classes):
            push(after)
    return None, False


def _next_levels(state: _State, classes: dict[int, str] | None) -> Iterator[_State]:
    standing = state.standing
    slot = Slot(kind="class", level=standing.sheet.level + 1)
    heroic = [name for name, rules in standing.book.classes.items() if not rules.prestige]
    wanted = [pick.name for pick in state.needs.picks if pick.kind == "class"]
    own = [name for name, _ in standing.sheet.classes.most_common()]
    own.sort(key=lambda name: name in heroic)  # a prestige class is seen through
    for name in dict.fromkeys([*wanted, *own, *heroic]) if classes is None else [classes.get(slot.level, "")]:
        if after := _taking(Pick("class", name), slot, state):
            yield from _settled(after)


def _settled(state: _State) -> Iterator[_State]:
    """Each way to spend the open slots on what is needed. A slot that can't help is the player's own."""
    if not state.slots:
        yield state
        return
    slot, rest = state.slots[0], replace(state, slots=state.slots[1:])
    wanted = [pick for pick in state.needs.picks if pick.kind == slot.kind]
    if slot.kind == "skill":
        wanted = [Pick("skill", pick.choice) for pick in state.needs.picks if pick.name == "Skill Training"]
    ways = [after for pick in wanted if (after := _taking(pick, slot, rest))]
    for after in ways or [rest]:
        yield from _settled(after)


def _taking(pick: Pick, slot: Slot, state: _State) -> _State | None:
    option = state.standing.book.option(pick)
    if not option or not (ruling := judge(pick, option, state.standing.at(slot.level), slot)).allowed:
        return None
    standing, earned = apply(pick, state.standing, slot.level)
    gained = [
        pick,
        *standing.sheet.picks[len(state.standing.sheet.picks) + (pick.kind not in ("class", "ability")) :],
    ]
    trained = [Pick("feat", "Skill Training", pick.name)] * (pick.kind == "skill")
    return _State(
        standing,
        replace(state.needs, picks=state.needs.picks - Counter([*gained, *trained])),
        (*after_filling(state.slots, slot, pick), *earned),
        state.doubts,
        (*state.steps, (slot, pick)),
        state.questions + ruling.questions,
    )


def _levels_to_go(state: _State, goal: Pick) -> int:
    """Never more than it will take."""
    standing, needs, level = state.standing, state.needs, state.standing.sheet.level
    if not needs.picks or state.slots:
        return 0
    starting = {feat for rules in standing.book.classes.values() for feat in rules.starting_feats}
    kinds = Counter(pick.kind for pick in needs.picks if pick.label not in starting)
    from_classes = kinds["talent"] + kinds["technique"] + kinds["secret"]
    entry = goal.kind == "class"
    bounds = [1 - entry, needs.level - level, needs.bab - standing.bab]
    bounds.append(
        next(
            levels
            for levels in count(from_classes)
            if levels + sum(level < at <= level + levels for at in FEAT_LEVELS)
            >= from_classes + kinds["feat"]
        )
    )
    if raises := max((n for pick, n in needs.picks.items() if pick.kind == "ability"), default=0):
        ahead = [at - level for at in ABILITY_LEVELS if at > level]
        bounds.append(ahead[raises - 1] if raises <= len(ahead) else TOP_LEVEL)
    return max(bounds) + entry
