"""Whether the battles show any pair of capsules to be worth more, or less, than its two parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from rules.capsules.design import Design, Pair
from rules.capsules.regression import Regression

FEWEST_TESTS = 8  # below this, a normal approximation can't be trusted to call anything proven
FALSE_PROOF = 0.02  # the chance that any pair at all is wrongly proven; benchmarks.capsules.honesty checks it
PAIR_SPREAD = 0.04  # as a capsule's own to one character: there is no sign that pairs differ by more


@dataclass(frozen=True)
class PairEvidence:
    """What a pair adds beyond its two capsules, shrunk."""

    mean: float
    spread: float
    proven: bool


class PairTests:
    """A score test of each pair that was worn, with one bar for them all (Bonferroni's)."""

    def __init__(self, design: Design, groups: Sequence[int]) -> None:
        self.pairs, self.rows = design.pair_rows()
        cells, count = self.rows.tocoo(), len(self.pairs)
        differs = np.abs(cells.data) > 1e-9  # between the sides
        seen = np.unique(np.array(groups, np.intp)[cells.row[differs]] * count + cells.col[differs])
        self._enough = np.bincount(seen % max(count, 1), minlength=count) >= FEWEST_TESTS
        self._bar = NormalDist().inv_cdf(1 - FALSE_PROOF / 2 / max(int(self._enough.sum()), 1))

    def against(self, regression: Regression) -> dict[Pair, PairEvidence]:
        if not self.pairs:
            return {}
        pull, information = regression.scores(self.rows)
        proven = self._enough & (np.abs(pull) > self._bar * np.sqrt(information))
        variances = 1 / (information + PAIR_SPREAD**-2)
        found = map(PairEvidence, (pull * variances).tolist(), np.sqrt(variances).tolist(), proven.tolist())
        return dict(zip(self.pairs, found, strict=True))
