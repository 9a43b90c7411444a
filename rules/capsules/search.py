"""The best set of capsules within limits, found exactly by branch and bound."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from rules.arrays import Floats, Ints, Mask

TIE = 1e-12


@dataclass(frozen=True)
class Limits:
    """Arrays run over the items."""

    costs: Ints
    allowed: Mask
    required: Mask
    slots: int
    most_cost: int
    least_cost: int = 0
    caps: tuple[tuple[Ints, int], ...] = ()
    """Weights, and the most that they may add up to."""
    floors: tuple[tuple[Mask, int], ...] = ()
    """Sets of items, and the fewest to take from each."""


def best_set(
    values: Floats, pairs: Floats, limits: Limits, beat: float = -inf
) -> tuple[float, list[int]] | None:
    """The best total of values and pair values, with its items; None if no set within limits beats `beat`."""
    if (limits.required & ~limits.allowed).any():
        return None
    allowed: list[int] = np.flatnonzero(limits.allowed).tolist()
    # The bounds know the floors but not the caps. With the floors' items first, a floor that the caps forbid
    # is found out at once, and not after every other set has been tried.
    floors = sum((members.astype(int) for members, _ in limits.floors), np.zeros(len(values), int))
    items = sorted(allowed, key=lambda item: (not limits.required[item], not floors[item], -values[item]))
    search = _Search(values[items], pairs[np.ix_(items, items)], limits, items, beat)
    return None if search.chosen is None else (search.best, [items[place] for place in search.chosen])


class _Search:
    def __init__(
        self, values: Floats, pairs: Floats, limits: Limits, items: Sequence[int], beat: float
    ) -> None:
        self.best = beat
        self.chosen: list[int] | None = None
        self._pairs = pairs
        self._costs: list[int] = limits.costs[items].tolist()
        self._required = int(limits.required.sum())
        self._caps = [tuple(int(weights[item]) for weights, _ in limits.caps) for item in items]
        self._floors = [tuple(int(members[item]) for members, _ in limits.floors) for item in items]
        budget = min(limits.most_cost, sum(sorted(self._costs, reverse=True)[: limits.slots]))
        needs = tuple(least for _, least in limits.floors)
        # An item is credited with its best pairs among earlier items, so no pair is counted twice.
        bonus = np.sort(np.maximum(np.tril(pairs), 0))[:, ::-1][:, : max(limits.slots - 1, 0)].sum(axis=1)
        self._bounds = self._knapsack(values + bonus, limits.slots, budget, limits.least_cost, needs)
        self._visit(0, [], 0, values, (limits.slots, budget, *needs), [most for _, most in limits.caps])

    def _knapsack(self, hopes: Floats, slots: int, budget: int, least: int, needs: tuple[int, ...]) -> Floats:
        """By slots left, cost left, floors unmet and place: the most that the items from there on can add."""
        bounds = np.full((len(hopes) + 1, slots + 1, budget + 1, *(need + 1 for need in needs)), -inf)
        bounds.reshape(*bounds.shape[:3], -1)[-1, :, : max(budget - least + 1, 0), 0] = 0  # no floor unmet
        for place in reversed(range(len(hopes))):
            after, cost = bounds[place + 1], self._costs[place]
            if place >= self._required:
                bounds[place] = after
            if cost <= budget:
                for axis, counts in enumerate(self._floors[place], 2):
                    if counts:
                        after = after.take(np.maximum(np.arange(after.shape[axis]) - 1, 0), axis)
                taken = bounds[place, 1:, cost:]
                np.maximum(taken, after[:-1, : budget + 1 - cost] + hopes[place], out=taken)
        return np.moveaxis(bounds, 0, -1)

    def _visit(
        self,
        start: int,
        chosen: list[int],
        total: float,
        gains: Floats,
        left: tuple[int, ...],
        room: list[int],
    ) -> None:
        bounds: list[float] = self._bounds[left].tolist()
        if start >= self._required and bounds[-1] == 0 and total > self.best + TIE:
            self.best, self.chosen = total, chosen
        slots, budget, *needs = left
        for place in range(start, start + 1 if start < self._required else len(self._costs)):
            if not slots or total + bounds[place] <= self.best + TIE:
                return
            spare = [free - used for free, used in zip(room, self._caps[place], strict=True)]
            if self._costs[place] > budget or min(spare, default=0) < 0:
                continue
            unmet = (max(need - counts, 0) for need, counts in zip(needs, self._floors[place], strict=True))
            after, reached = (slots - 1, budget - self._costs[place], *unmet), total + gains[place]
            if reached + self._bounds[(*after, place + 1)] > self.best + TIE:
                self._visit(place + 1, [*chosen, place], reached, gains + self._pairs[place], after, spare)
