"""How many cards of each job and cost a deck should hold."""

from dataclasses import dataclass

import numpy as np

from rules.magic.building.brief import Brief
from rules.magic.building.commander.valuation import Valuation
from rules.magic.building.commander.wants import WIN_ALONE
from rules.magic.decks.formats import Archetype
from rules.magic.mana import effective_cost
from rules.magic.scoring import Curve

Ranges = dict[str, tuple[float, float]]

# For 100 cards: the counts that players commonly advise. Ramp and creatures follow the plan's own cards.
USUAL: Ranges = {
    "draw": (8, 14), "removal": (7, 11), "counterspell": (2, 4), "sweeper": (2, 4), "protection": (1, 6),
    "tutor": (0, 2), "finisher": (2, 14),
}  # fmt: skip
BY_ARCHETYPE: dict[Archetype, Ranges] = {
    "aggro": {"creature": (30, 40), "sweeper": (1, 2), "ramp": (7, 10), "counterspell": (0, 2)},
    "tempo": {"counterspell": (5, 8), "sweeper": (1, 3)},
    "control": {"counterspell": (8, 11), "removal": (11, 15), "sweeper": (5, 7), "creature": (6, 18)},
    "combo": {"tutor": (4, 8), "counterspell": (3, 7)},
    "ramp": {"ramp": (16, 20), "finisher": (7, 14)},
}
BY_BRACKET: dict[int, Ranges] = {
    1: {"tutor": (0, 0)},
    2: {"tutor": (0, 1)},
    4: {"tutor": (3, 7), "counterspell": (3, 7), "sweeper": (1, 3)},
    5: {
        "tutor": (4, 14), "ramp": (12, 26), "draw": (4, 14), "removal": (3, 10), "counterspell": (0, 14),
        "sweeper": (0, 2), "protection": (0, 8), "finisher": (0, 12), "creature": (5, 45),
    },
}  # fmt: skip
ONE_ON_ONE: Ranges = {
    "draw": (3, 14), "removal": (7, 18), "counterspell": (0, 15), "sweeper": (0, 5),
    "protection": (0, 6), "tutor": (0, 7), "finisher": (0, 14),
}  # fmt: skip
BY_THEME: dict[str, Ranges] = {
    "x-spells": {"ramp": (16, 22)},
    "voltron": {"protection": (5, 9)},
    "superfriends": {"sweeper": (4, 6)},
}

CURVES: dict[float, Curve] = {
    1.0: (0.46, 0.27, 0.16, 0.06, 0.05),  # the cEDH lists' mean
    2.0: (0.28, 0.31, 0.22, 0.10, 0.09),
    3.0: (0.13, 0.28, 0.26, 0.16, 0.17),
    4.0: (0.07, 0.22, 0.25, 0.18, 0.28),  # the precons' mean
    5.0: (0.08, 0.22, 0.20, 0.14, 0.36),
}
"""Shares of spells at 0-1, 2, 3, 4 and 5+ mana, by what the cards at the heart of the plan cost."""
RAMP = (6, 7, 9, 10.5, 12.5)  # at each of those costs
HEART = 35  # cards


@dataclass(frozen=True)
class Quotas:
    jobs: Ranges
    curve: Curve


def curve_at(cost: float) -> Curve:
    return tuple(
        float(np.interp(cost, list(CURVES), shares)) for shares in zip(*CURVES.values(), strict=True)
    )


def quotas_for(valuation: Valuation, brief: Brief, bracket: int) -> Quotas:
    library, plan, rules = valuation.library, valuation.plan, valuation.library.rules
    ranking = np.where(valuation.playable, valuation.standing + valuation.synergy.total, -np.inf)
    heart = np.argsort(-ranking)[:HEART]
    cost = float(library.traits.figure("cost")[heart].clip(0, 7).mean())
    cost -= 0.4 * (bracket == 4 and rules.multiplayer) + 0.5 * (brief.archetype in ("aggro", "tempo"))
    dearest = max(map(effective_cost, plan.commanders))
    ramp = np.interp(cost, list(CURVES), RAMP) + min(max(dearest - 4, 0), 3) + 1.5 * (bracket == 4)
    creatures = 8 + 24 * library.traits.has("is:Creature")[heart].mean()
    jobs = USUAL | {"ramp": (min(ramp, 15), ramp + 3), "creature": (creatures, creatures + 14)}
    if not rules.multiplayer:
        jobs["ramp"] = (0 if rules.key == "duel" else ramp / 2, 14)
    for theme in plan.themes[:2]:
        jobs |= BY_THEME.get(theme.key, {}) | ({"finisher": (0, 12)} if theme.key in WIN_ALONE else {})
    jobs |= BY_BRACKET.get(bracket, {}) if rules.multiplayer else ONE_ON_ONE
    jobs |= BY_ARCHETYPE.get(brief.archetype or "midrange", {})
    if "U" not in plan.identity:
        jobs["counterspell"] = (0, jobs["counterspell"][1])
    scale = rules.size / 100
    scaled: Ranges = {job: (round(least * scale), round(most * scale)) for job, (least, most) in jobs.items()}
    return Quotas(scaled, curve_at(1 if bracket == 5 else cost))
