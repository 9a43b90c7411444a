"""Predicting later real battles from earlier ones: `python -m benchmarks.capsules.forward`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import log, sqrt

import numpy as np

from benchmarks.capsules.seasons import battles_in_order, public_league
from benchmarks.harness import report
from rules.arrays import Floats
from rules.capsules.battle import Battle, as_equipped, rematch_groups
from rules.capsules.catalogue import Catalogue
from rules.capsules.design import MARGIN_SPREAD, settings_for
from rules.capsules.model import Model
from rules.capsules.outlook import Outlook, first_side_wins
from rules.capsules.worth import Setting

CUTS = (0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
RESAMPLES = 2000
DAMAGE_SPREAD = 0.3  # of the log ratio of the sides' damage, so that every outcome has about unit variance

Fold = tuple[Sequence[Battle], list[int]]


def _damage_rate(battle: Battle) -> float:
    first, second = (sum(record.dealt for record in side) + 1 for side in battle.sides)
    return min(max(log(first / second) / DAMAGE_SPREAD, -3), 3)


OTHER_OUTCOMES: dict[str, Callable[[Battle], float]] = {
    "the win alone": lambda battle: 1 if battle.first_won else -1,
    "the health margin alone": lambda battle: battle.margin / sqrt(battle.size) / MARGIN_SPREAD,
    "the damage rate": _damage_rate,
}


def folds(battles: Sequence[Battle], groups: Sequence[int]) -> Iterator[Fold]:
    """The past, and the places of the next tenth, less rematches of anything in the past."""
    for start, end in pairwise(round(cut * len(battles)) for cut in CUTS):
        seen = set(groups[:start])
        yield battles[:start], [place for place in range(start, end) if groups[place] not in seen]


def loss(model: Model, battle: Battle) -> float:
    first, second = ([record.build for record in side] for side in battle.sides)
    chance = first_side_wins(model, first, second, battle.map)
    return -log(chance if battle.first_won else 1 - chance)


def capsule_scores(model: Model, battle: Battle) -> Iterator[tuple[float, bool]]:
    """For each build in the positions that both sides record: its capsules' estimate, and whether it won."""
    for side, team in enumerate(battle.lineups):
        whole = Setting(battle.size, map=battle.map, level=battle.level)
        for build, setting in zip(team, settings_for(team, model.catalogue, whole), strict=True):
            outlook = Outlook(model, build.character, setting)
            score = outlook.strength(build) - outlook.strength(build.but(capsules=()))
            yield score, battle.first_won == (side == 0)


def interval(groups: Sequence[int], statistic: Callable[[Floats], float], digits: int) -> str:
    """A statistic of weighted cases, with a 90% interval from resampling whole tests."""
    _, numbers = np.unique(groups, return_inverse=True)
    count, rng = int(numbers.max()) + 1, np.random.default_rng(0)
    draws = rng.multinomial(count, np.full(count, 1 / count), RESAMPLES)
    low, high = np.percentile([statistic(draw[numbers].astype(float)) for draw in draws], [5, 95])
    return f"{statistic(np.ones(len(groups))):+.{digits}f} (90%: {low:+.{digits}f} to {high:+.{digits}f})"


def measure(catalogue: Catalogue, battles: Sequence[Battle]) -> Iterator[tuple[str, str, str]]:
    groups = rematch_groups(battles, catalogue)
    ours, plain, places, builds = [], [], [], []
    for past, later in folds(battles, groups):
        model, baseline = Model(catalogue, past), Model(catalogue.but(capsules={}), past)
        ours += [loss(model, battles[place]) for place in later]
        plain += [loss(baseline, battles[place]) for place in later]
        builds += [(*s, groups[place]) for place in later for s in capsule_scores(model, battles[place])]
        places += later
    tests, gaps = [groups[place] for place in places], np.array(ours) - plain
    yield f"Log-loss on {len(places)} later battles", "0.66 or less", f"{np.mean(ours):.3f}"
    yield "The same, characters + AI alone", "", f"{np.mean(plain):.3f}"
    yield "Paired difference", "0 or less", interval(tests, lambda w: float(np.average(gaps, weights=w)), 3)
    scores, won, worn_in = np.array(builds).T
    top = scores >= np.percentile(scores, 75)

    def lead(weights: Floats) -> float:
        return 100 * float(np.average(won[top], weights=weights[top]) - np.average(won, weights=weights))

    yield "Real battles: top quarter by capsule score against all, points", "+5", interval(worn_in, lead, 1)


def other_outcomes(catalogue: Catalogue, battles: Sequence[Battle]) -> Iterator[tuple[str, str, str]]:
    groups = rematch_groups(battles, catalogue)
    for name, measured in OTHER_OUTCOMES.items():
        losses = []
        for past, later in folds(battles, groups):
            model = Model(catalogue, past, measured)
            losses += [loss(model, battles[place]) for place in later]
        yield f"Log-loss when fitted to {name}", "", f"{np.mean(losses):.3f}"


if __name__ == "__main__":
    known = public_league().catalogue
    played = as_equipped(battles_in_order(), known)  # or a lost Savior would hint at a later result
    report([*measure(known, played), *other_outcomes(known, played)])
