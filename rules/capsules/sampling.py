"""Legal builds drawn at random."""

import numpy as np

from rules.arrays import Floats
from rules.capsules.search import Limits


def random_set(limits: Limits, rng: np.random.Generator, weights: Floats | None = None) -> list[int]:
    """Capsules are drawn one by one, by their weights, and each is taken if it still fits.

    The result keeps every upper limit, and may fall short of a minimum cost.
    """
    chances = limits.allowed * (1.0 if weights is None else weights)
    waits = np.where(limits.required, -1, rng.exponential(size=len(chances)) / np.maximum(chances, 1e-30))
    rows = np.array([limits.costs, *(row for row, _ in limits.caps)]).T.tolist()
    room = [limits.most_cost, *(most for _, most in limits.caps)]
    chosen: list[int] = []
    for place in np.argsort(waits)[: int(((chances > 0) | limits.required).sum())].tolist():
        if len(chosen) == limits.slots or not room[0]:
            break
        left = [free - used for free, used in zip(room, rows[place], strict=True)]
        if min(left) >= 0:
            chosen.append(place)
            room = left
    return chosen
