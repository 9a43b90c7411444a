"""Choosing whole numbers of things for the most value within quotas: a small integer program on HiGHS."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

import highspy
import numpy as np
from numpy.typing import ArrayLike

from rules.arrays import Ints

# On problems this small, these four take half of the time and find nothing better.
OPTIONS = {
    "output_flag": False,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_allow_restart": False,
    "mip_detect_symmetry": False,
}


@dataclass(frozen=True)
class Quota:
    """Bounds on a weighted sum of what is chosen."""

    weights: ArrayLike
    """One for each item."""
    least: float = -inf
    most: float = inf
    penalty: float | None = None
    """The value lost for each unit outside the bounds. Without one, they can't be broken."""


def select(
    values: ArrayLike,
    quotas: Sequence[Quota],
    *,
    most: ArrayLike = 1,
    least: ArrayLike = 0,
    gap: float = 0.005,
    seconds: float = 2,
) -> Ints | None:
    """How many of each item to take, within `gap` of the best total, or None if the quotas can't be kept."""
    worth = np.asarray(values, float)
    count = len(worth)
    items = np.arange(count, dtype=np.int32)
    solver = highspy.Highs()  # type: ignore[no-untyped-call]
    presolve = "off" if gap else "choose"  # it pays only where the very best must be proved
    asked: dict[str, float | str] = {"mip_rel_gap": gap, "time_limit": float(seconds), "presolve": presolve}
    for option, value in {**OPTIONS, **asked}.items():
        solver.setOptionValue(option, value)
    solver.addVars(count, np.full(count, least, float), np.full(count, most, float))
    solver.changeColsCost(count, items, -worth)
    solver.changeColsIntegrality(count, items, np.ones(count, np.uint8))
    for row, quota in enumerate(quotas):
        weights = np.asarray(quota.weights, float)
        used = items[weights != 0]
        solver.addRow(quota.least, quota.most, len(used), used, weights[used])
        for slack in () if quota.penalty is None else (1.0, -1.0):
            solver.addCol(quota.penalty or 0, 0, inf, 1, np.array([row], np.int32), np.array([slack]))
    solver.run()
    if solver.getInfo().primal_solution_status != highspy.kSolutionStatusFeasible:
        return None
    return np.rint(solver.getSolution().col_value[:count]).astype(np.int64)
