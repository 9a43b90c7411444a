"""The sets of cards that a deck needs enough of: for each job, each need and each side of its themes."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from rules.arrays import Mask
from rules.magic.building.brief import Brief
from rules.magic.building.commander.quotas import Quotas
from rules.magic.building.commander.traits import maker_tag
from rules.magic.building.commander.valuation import DECENT_FAME, Valuation
from rules.magic.building.commander.wants import needs_of

OFF_ROLE, OFF_THEME = 1.2, 0.9
ON_PLAN = 1.4  # times the most of a job, where cards of the plan do it
PROVEN_FAME = 1.65  # about the 700 most played cards
PROVEN_SHARE = 0.5  # of a job's quota, which theme cards that do the job badly would otherwise fill
IN_PASSING = {"ramp": ("ramp", "cost-reducer"), "draw": ("draw",), "removal": ("removal",)}
"""The functions by which a card of the plan counts towards a job."""

# As shares of the deck.
LEAST_ENABLERS, MOST_ENABLERS, PER_FEED, LEAST_PAYOFFS = 0.1, 0.25, 0.9, 0.07


class Group(NamedTuple):
    cards: Mask
    least: float
    most: float
    cost: float
    """The worth lost for each card outside the bounds."""


def groups_for(valuation: Valuation, quotas: Quotas, brief: Brief) -> list[Group]:
    """Where real lists of the game show the way, themes get a quota only if they were asked for."""
    by_lists = valuation.follows_lists and not (brief.theme or brief.tribe)
    return [*_jobs(valuation, quotas), *(() if by_lists else _plan(valuation, brief))]


def _jobs(valuation: Valuation, quotas: Quotas) -> Iterator[Group]:
    library = valuation.library
    has, proven = library.traits.has, library.fame >= PROVEN_FAME
    done_well = {
        "ramp": proven & (library.traits.figure("cost") <= 2),
        "removal": proven & has("is:Instant", "is:Sorcery"),
        **dict.fromkeys(("draw", "counterspell", "sweeper"), proven),
    }
    for job, (least, most) in quotas.jobs.items():
        doers = has("is:Creature" if job == "creature" else f"role:{job}")
        in_passing = has(*(f"does:{slug}" for slug in IN_PASSING.get(job, ()))) & valuation.on_plan
        counting = (valuation.finishers if job == "finisher" else doers | in_passing) & ~valuation.stray
        yield Group(counting, least, inf, OFF_ROLE)
        yield Group(doers, 0, ON_PLAN * most + 2, OFF_ROLE)
        if job in done_well:
            yield Group(counting & done_well[job], PROVEN_SHARE * least, inf, 0.75 * OFF_ROLE)
            most = least if valuation.game == "precons" else most
        yield Group(doers & ~valuation.on_plan, 0, most, OFF_ROLE)


def _plan(valuation: Valuation, brief: Brief) -> Iterator[Group]:
    library, plan = valuation.library, valuation.plan
    has, size = library.traits.has, library.rules.size
    for need in (need for card in plan.commanders for need in needs_of(card)):
        yield Group(has(*map(maker_tag, need.met_by.split())), need.copies * size / 60, inf, 2 * OFF_THEME)
    for place, theme in enumerate(plan.themes):
        if (asked := theme.key in (brief.theme, brief.tribe)) or not place:
            enablers, cost = has(f"+{theme.key}"), OFF_THEME * (1 + asked)
            least = max(PER_FEED * theme.feed, LEAST_ENABLERS * (1 + asked)) * size
            decent = np.count_nonzero(enablers & valuation.playable & (library.fame >= DECENT_FAME))
            least = float(np.clip(decent, least / 2, least))
            led = plan.wants.get(f"!{theme.key}", 0) > plan.wants.get(f"+{theme.key}", 0)  # by an enabler
            most = inf if theme.feed > LEAST_ENABLERS * 2 else least + 4 if led else MOST_ENABLERS * size
            yield Group(enablers, least, most, cost)
            yield Group(
                has(f"!{theme.key}"), LEAST_PAYOFFS * size * bool(theme.payoff) * (1 + led), inf, cost / 2
            )
