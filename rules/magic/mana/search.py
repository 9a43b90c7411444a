"""Finding a good mana base by swapping one land at a time."""

from collections.abc import Sequence

import numpy as np

from rules.arrays import Floats
from rules.magic.decks.price import dollars
from rules.magic.mana.estimate import Estimate
from rules.magic.mana.shortlist import Option

USUAL_LANDS = 24  # the size of base that worths are stated for
MISSING_BASIC = 0.008
MISSING_TARGET = 0.004
FETCHES_A_TARGET = 1.6  # tournament decks seldom go past this
LEAST_TARGETS = 3
PAIN = 0.00001  # times the square of the life that the whole base costs, since pain adds up
THRIFT = (0.2, 0.06, 0.015)
"""The gain that the whole budget must buy, in each round: money goes to the best buys first."""
MOST_SWEEPS = 6
WORTH_A_SWAP = 1e-5


class Search:
    """A base is a row of copies, one for each option. The budget is for the copies beyond `least`."""

    def __init__(
        self,
        estimate: Estimate,
        options: Sequence[Option],
        *,
        least: Floats,
        basics: int,
        budget: float | None,
    ) -> None:
        self.estimate, self.least, self.basics, self.budget = estimate, least, basics, budget
        self.most = np.maximum([len(option.worth) for option in options], least)
        self.prices = np.array([dollars(option.card) for option in options])
        self._worth = np.zeros((len(options), estimate.count + 1))
        for row, option in zip(self._worth, options, strict=True):
            row[1 : len(option.worth) + 1] = option.worth
        self._worth = self._worth.cumsum(axis=1)
        self._basic = np.array([option.land.basic for option in options], float)
        self._untyped = np.array([not (o.land.types or o.land.finds) for o in options], float)
        self._life = np.array([option.land.life for option in options])
        self._fetches = [place for place, option in enumerate(options) if option.land.finds]
        self._targets = np.array(
            [[options[place].land.can_find(other.land) for place in self._fetches] for other in options],
            float,
        )

    def merit(self, bases: Floats) -> Floats:
        return self.estimate.on_time(bases, wary=True) + self.other_merit(bases)

    def other_merit(self, bases: Floats) -> Floats:
        """All that the odds of casting on time leave out."""
        scale = min(1, USUAL_LANDS / self.estimate.count)
        worth = self._worth[np.arange(bases.shape[1]), bases.astype(int)].sum(axis=1)
        fetches = bases[:, self._fetches]
        too_few = (fetches * (LEAST_TARGETS - bases @ self._targets).clip(0)).sum(axis=1)
        too_many = (fetches.sum(axis=1) - FETCHES_A_TARGET * (bases @ self._targets.any(axis=1))).clip(0)
        merit: Floats = (
            worth
            - MISSING_BASIC * (self.basics - bases @ self._basic).clip(0)
            - MISSING_TARGET * (too_few + too_many)
            - PAIN * scale**4 * (bases @ self._life) ** 2
        )
        return scale * merit

    def improved(self, base: Floats) -> Floats:
        """Swap until no one swap gains."""
        rates = [thrift / self.budget for thrift in THRIFT] if self.budget else []
        # Fetches and their targets only pay off together, so they get the first turn.
        base = self._swept(base, self.prices * max(rates, default=0) + self._untyped)
        for rate in rates:
            base = self._swept(base, self.prices * rate)
        for _ in range(MOST_SWEEPS):
            before, base = base, self._swept(base, self.prices * 0)
            if base is before:
                break
        return base

    def allows(self, base: Floats) -> bool:
        affordable = self.budget is None or (base - self.least) @ self.prices <= self.budget
        return bool(affordable and (self.least <= base).all() and (base <= self.most).all())

    def swaps(self, base: Floats, place: int) -> Floats:
        """The base itself, then each allowed base with one copy of this land replaced."""
        allowed = (base < self.most) & (base[place] > self.least[place])
        allowed[place] = False
        if self.budget is not None:
            allowed &= self.prices - self.prices[place] <= max(
                0, self.budget - (base - self.least) @ self.prices
            )
        changes = np.eye(len(base))[allowed]
        changes[:, place] -= 1
        return np.vstack([base, base + changes])

    def _swept(self, base: Floats, charges: Floats) -> Floats:
        """Replace copies of each land in turn, while that gains more than the charge for each copy."""
        for place in np.argsort(-base, kind="stable")[: np.count_nonzero(base)]:
            while len(bases := self.swaps(base, place)) > 1:
                merits = self.merit(bases) - bases @ charges
                if merits.max() < merits[0] + WORTH_A_SWAP:
                    break
                base = bases[merits.argmax()]
        return base
