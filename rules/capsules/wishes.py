"""What a coach asks of a build, and how that and the rules become the solver's limits."""

from collections.abc import Callable, Iterator
from itertools import combinations

import numpy as np

from rules.capsules.catalogue import TIE_BREAK, Capsule, Catalogue
from rules.capsules.composition import BALANCED, DOMINANT
from rules.capsules.legality import fits_slot
from rules.capsules.ruleset import Ruleset
from rules.capsules.search import Flags, Ints, Limits
from rules.capsules.themes import THEMES, has_theme, serves
from rules.model import Frozen

THEMED = 3  # capsules that make a build about one kind of effect
STYLES = (*TIE_BREAK, "balanced", *THEMES)


class Wishes(Frozen):
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    floors: dict[str, int] = {}
    """The fewest capsules of an archetype or theme."""
    max_cost: int | None = None
    max_capsules: int | None = None


def floors_for(style: str) -> dict[str, int]:
    if style == "balanced":
        return dict.fromkeys(TIE_BREAK, BALANCED)
    return {style: DOMINANT if style in TIE_BREAK else THEMED}


def limits_for(wishes: Wishes, rules: Ruleset, catalogue: Catalogue) -> Limits:
    """Soft rules are kept too. A fighter alone keeps the team's limits, since it will join a team."""
    capsules = list(catalogue.capsules.values())

    def where(test: Callable[[Capsule], bool]) -> Flags:
        return np.array([test(capsule) for capsule in capsules], bool)

    costs = np.array([capsule.cost for capsule in capsules], np.int64)
    caps = [(costs * np.isin(list(catalogue.capsules), group.ids), group.most) for group in rules.cost_groups]
    caps += [(_themed(capsules, name).astype(np.int64), most) for name, most in rules.archetype_slots.items()]
    return Limits(
        costs=costs,
        allowed=where(lambda c: c.id not in rules.banned and c.id not in wishes.exclude),
        required=where(lambda c: c.id in rules.required or c.id in wishes.include),
        slots=min(rules.slots, wishes.max_capsules or rules.slots),
        most_cost=min(rules.total_cost, rules.total_cost if wishes.max_cost is None else wishes.max_cost),
        least_cost=rules.min_cost,
        caps=(*caps, *_slot_caps(capsules, rules), *_exclusive_caps(capsules, rules)),
        floors=tuple(
            (np.array([serves(capsule, theme) for capsule in capsules], bool), least)
            for theme, least in wishes.floors.items()
            if least
        ),
    )


def _themed(capsules: list[Capsule], theme: str) -> Flags:
    return np.array([has_theme(capsule, theme) for capsule in capsules], bool)


def _slot_caps(capsules: list[Capsule], rules: Ruleset) -> Iterator[tuple[Ints, int]]:
    """Hall's condition: capsules that fit none of some slots must all find room in the others."""
    for count in range(1, len(rules.restricted_slots) + 1):
        for slots in combinations(rules.restricted_slots, count):
            shut_out = [not any(fits_slot(capsule, slot) for slot in slots) for capsule in capsules]
            if any(shut_out):
                yield np.array(shut_out, np.int64), rules.slots - count


def _exclusive_caps(capsules: list[Capsule], rules: Ruleset) -> Iterator[tuple[Ints, int]]:
    for groups in rules.exclusive:
        for group in groups:
            if len(group.ids) > group.most:
                yield np.array([capsule.id in group.ids for capsule in capsules], np.int64), group.most
        for one, other in combinations(groups, 2):
            for pair in ((a, b) for a in one.ids for b in other.ids):
                yield np.array([capsule.id in pair for capsule in capsules], np.int64), 1
