"""What a coach asks of a build, and how that and the rules become the solver's limits."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

import numpy as np

from rules.arrays import Ints, Mask
from rules.capsules.catalogue import TIE_BREAK, Capsule, Catalogue
from rules.capsules.composition import BALANCED, DOMINANT
from rules.capsules.legality import fits_slot
from rules.capsules.ruleset import Ruleset
from rules.capsules.search import Limits
from rules.capsules.themes import THEMES, has_theme, serves
from rules.model import Frozen

THEMED = 3  # capsules that make a build about one kind of effect
MAINSTAYS, MAINSTAY_COST = 2, 3  # among those, how many must cost at least how much
MOST_STYLES = 3  # each multiplies the size of the solver's table
STYLES = (*TIE_BREAK, "balanced", *THEMES)


class Wishes(Frozen):
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    floors: dict[str, int] = {}
    """The fewest capsules of an archetype or theme."""
    max_cost: int | None = None
    max_capsules: int | None = None


def floors_for(styles: Sequence[str]) -> dict[str, int]:
    """Several styles share the slots evenly."""
    themes = [theme for style in styles for theme in (TIE_BREAK if style == "balanced" else [style])]
    if len(themes) == 1:
        return {themes[0]: DOMINANT if themes[0] in TIE_BREAK else THEMED}
    return dict.fromkeys(themes[:MOST_STYLES], BALANCED)


def limits_for(wishes: Wishes, rules: Ruleset, catalogue: Catalogue) -> Limits:
    """Soft rules are kept too. A fighter alone keeps the team's limits, since it will join a team."""
    capsules = list(catalogue.capsules.values())

    def where(test: Callable[[Capsule], bool]) -> Mask:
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
        floors=tuple(_floors(capsules, wishes)),
    )


def _floors(capsules: list[Capsule], wishes: Wishes) -> Iterator[tuple[Mask, int]]:
    for theme, least in wishes.floors.items():
        serving = np.array([serves(capsule, theme) for capsule in capsules], bool)
        if least:
            yield serving, least
        if least >= THEMED:  # or the cheapest three would make any build a melee build
            yield serving & np.array([capsule.cost >= MAINSTAY_COST for capsule in capsules], bool), MAINSTAYS


def _themed(capsules: list[Capsule], theme: str) -> Mask:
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
