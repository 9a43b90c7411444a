"""Predicting later real battles from earlier ones: `python -m benchmarks.capsules.forward [--last-split]`."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from benchmarks.capsules.seasons import ARCHIVE, LATER, battles_in, public_league
from benchmarks.harness import report
from rules.arrays import Floats
from rules.capsules.battle import DIFFICULTIES, Battle
from rules.capsules.catalogue import Catalogue
from rules.capsules.estimates.design import fielded
from rules.capsules.estimates.model import Model
from rules.capsules.estimates.odds import odds
from rules.capsules.estimates.outlook import Outlook
from rules.capsules.ledger import Ledger

CUTS = (0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
RESAMPLES = 2000
FAVOURITES = 0.2  # the share of battles with the biggest favourites

Row = tuple[str, str, str]


@dataclass(frozen=True)
class Forecast:
    chance: float
    first_won: bool
    test: int
    level: int
    capsules: float
    """The part of side 1's estimated lead that is due to capsules, in points."""


def forecasts(catalogue: Catalogue, battles: Sequence[Battle], cuts: Sequence[int]) -> list[Forecast]:
    """Each stretch from all before it, at each battle's own difficulty, less rematches of what was seen."""
    whole = Ledger(battles, catalogue)  # it puts back a lost Savior, which would hint at the result
    numbers = {key.decode(): number for number, key in enumerate(whole.battles["id"])}
    places = [numbers[battle.id] for battle in battles]
    found = []
    for start, end in pairwise(cuts):
        past, seen = Ledger(battles[:start], catalogue), set(whole.battles["test"][places[:start]])
        later = [number for number in places[start:end] if whole.battles["test"][number] not in seen]
        levels = set(whole.battles["level"][later].tolist())
        models = {level: Model(catalogue, past, level) for level in levels}
        found += [_forecast(models[whole.battles["level"][number]], whole, number) for number in later]
    return found


def _forecast(model: Model, ledger: Ledger, number: int) -> Forecast:
    battle = ledger.battles[number]
    first, second = map(ledger.builds, ledger.sides(number))
    chance = odds(model, first, second, ledger.names.keys[battle["map"]]).chance
    edges = (
        np.sign(weight) * Outlook(model, build.character, setting).edge(build).points
        for build, setting, weight in fielded(ledger, number, model.catalogue)
    )
    return Forecast(chance, bool(battle["first_won"]), int(battle["test"]), model.level, float(sum(edges)))


def interval(cases: Sequence[Forecast], statistic: Callable[[Floats], float], form: str) -> str:
    """A statistic of weighted cases, with a 90% interval from resampling whole tests."""
    _, numbers = np.unique([case.test for case in cases], return_inverse=True)
    count, rng = int(numbers.max()) + 1, np.random.default_rng(0)
    draws = rng.multinomial(count, np.full(count, 1 / count), RESAMPLES)
    low, high = np.percentile([statistic(draw[numbers].astype(float)) for draw in draws], [5, 95])
    return f"{statistic(np.ones(len(cases))):{form}} (90%: {low:{form}} to {high:{form}})"


def log_loss(cases: Sequence[Forecast]) -> str:
    losses = -np.log([case.chance if case.first_won else 1 - case.chance for case in cases])
    return interval(cases, lambda weights: float(np.average(losses, weights=weights)), ".3f")


def favourites(cases: Sequence[Forecast], label: str) -> Row:
    top = sorted(cases, key=lambda case: -abs(case.chance - 0.5))[: round(FAVOURITES * len(cases))]
    given = np.array([max(case.chance, 1 - case.chance) for case in top])
    won = np.array([case.first_won == (case.chance > 0.5) for case in top])
    gap = interval(top, lambda weights: 100 * float(np.average(given - won, weights=weights)), "+.0f")
    measure = f"{label}: the {len(top)} biggest favourites, chance given less share won"
    return measure, "6 points at most", f"{given.mean():.0%} less {won.mean():.0%}: {gap}"


def capsule_edges(cases: Sequence[Forecast], label: str) -> Row:
    """The slope of the result, less what fighters and AIs forecast, on what capsules forecast."""
    edges = np.array([case.capsules / 100 for case in cases])
    beyond = np.array([case.first_won - case.chance for case in cases]) + edges
    slope = interval(cases, lambda w: float((w * edges) @ beyond / ((w * edges) @ edges)), ".1f")
    return f"{label}: points won for each point of capsule edge shown", "1", slope


def within_the_season(catalogue: Catalogue, battles: Sequence[Battle]) -> Iterator[Row]:
    cuts = [round(cut * len(battles)) for cut in CUTS]
    ours = forecasts(catalogue, battles, cuts)
    yield f"Log-loss on {len(ours)} later battles at the same difficulty", "0.66 or less", log_loss(ours)
    yield favourites(ours, "Those")
    yield capsule_edges(ours, "Those")
    for part in ("capsules", "stats"):
        yield f"Log-loss without {part}", "", log_loss(forecasts(catalogue.but(**{part: {}}), battles, cuts))


def last_split(catalogue: Catalogue, battles: Sequence[Battle]) -> Iterator[Row]:
    known = {battle.id for battle in battles}
    whole = [*battles, *(battle for battle in battles_in(LATER) if battle.id not in known)]
    ours = forecasts(catalogue, whole, [len(battles), len(whole)])
    yield (
        f"Last split: log-loss on {len(ours)} battles, after all {len(battles):,}",
        "0.675 or less",
        log_loss(ours),
    )
    for level, name in DIFFICULTIES.items():
        cases = [case for case in ours if case.level == level]
        yield f"The {len(cases)} of them at {name}", "", log_loss(cases)
        yield favourites(cases, name)
    yield favourites(ours, "Last split")
    yield capsule_edges(ours, "Last split")
    # As a server stands once Ultra has begun. The later files have no dates, only test numbers.
    whole[len(battles) :] = sorted(whole[len(battles) :], key=lambda battle: (battle.level, battle.number))
    ultra = sum(battle.level == whole[-1].level for battle in whole)
    ours = forecasts(catalogue, whole, [len(whole) - ultra // 2, len(whole)])
    yield (
        f"Log-loss on the last {len(ours)} at Ultra, after the rest at it too",
        "0.675 or less",
        log_loss(ours),
    )
    yield favourites(ours, "Those")


if __name__ == "__main__":
    measure = last_split if "--last-split" in sys.argv else within_the_season
    report(measure(public_league().catalogue, battles_in(ARCHIVE)))
