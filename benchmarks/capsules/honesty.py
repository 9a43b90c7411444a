"""False proofs on real lineups with shuffled outcomes: `python -m benchmarks.capsules.honesty [SHUFFLES]`."""

import sys
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from benchmarks.capsules.seasons import public_league
from benchmarks.harness import report, share
from rules.arrays import Floats
from rules.capsules.design import outcome
from rules.capsules.pair_tests import PairTests
from rules.capsules.regression import Regression

SHUFFLES = 300


def shuffled(outcomes: Floats, groups: Sequence[int], rng: np.random.Generator) -> Floats:
    """Whole tests trade outcomes with tests of as many rounds, so rematches stay as alike as they were."""
    rounds, by_length = defaultdict(list), defaultdict(list)
    for place, group in enumerate(groups):
        rounds[group].append(place)
    for places in rounds.values():
        by_length[len(places)].append(places)
    new = outcomes.copy()
    for tests in by_length.values():
        new[np.array(tests)] = outcomes[rng.permutation(tests)]
    return new


def main(shuffles: int) -> None:
    league, rng = public_league(), np.random.default_rng(0)
    model, outcomes = league.model, np.array([outcome(battle) for battle in league.season.battles])
    rows, tests = model.design.rows(), PairTests(model.design, model.groups)
    fits = (
        Regression(rows, shuffled(outcomes, model.groups, rng), model.groups, model.design.blocks)
        for _ in range(shuffles)
    )
    fired = [any(evidence.proven for evidence in tests.against(fit).values()) for fit in fits]
    proven = sum(evidence.proven for evidence in model.pairs.values())
    report(
        [
            ("Shuffles in which some pair is called proven", "5% or less", share(fired)),
            ("Pairs proven in the real outcomes", "", f"{proven} of {len(model.pairs):,}"),
        ]
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else SHUFFLES)
