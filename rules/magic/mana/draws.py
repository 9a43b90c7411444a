"""Exact odds for the lands that a kept hand sees, which the estimate is made of."""

from functools import lru_cache
from math import comb

import numpy as np

from rules.arrays import Floats
from rules.magic.mana.odds import HAND, exactly

KEEPS = range(2, 6)
"""The lands in a seven-card hand that is kept."""


@lru_cache(1024)
def lands_seen(deck: int, lands: int, draws: int) -> Floats:
    """The chance of each number of lands in a kept hand and the draws after it."""
    opening = [exactly(held, copies=lands, deck=deck, seen=HAND) for held in range(HAND + 1)]
    kept = [held for held in KEEPS if opening[held]] or [held for held in range(HAND + 1) if opening[held]]
    chances = np.zeros(HAND + draws + 1)
    for held in kept:
        rest = max(deck - HAND, 0)
        for drawn in range(draws + 1):
            chances[held + drawn] += opening[held] * exactly(
                drawn, copies=lands - held, deck=rest, seen=draws
            )
    return chances / float(chances.sum())


@lru_cache(4096)
def enough_sources(deck: int, lands: int, draws: int, turn: int, wanted: int) -> Floats:
    """For each number of sources among the lands, the chance of `wanted` of them, given `turn` lands."""
    chances = lands_seen(deck, lands, draws)[: lands + 1]
    counts = np.arange(min(turn, np.flatnonzero(chances)[-1]), len(chances))
    ways = _ways(lands, len(chances))
    too_few = sum(
        ways[:, [hits]] * ways[::-1][:, np.maximum(counts - hits, 0)] * (counts >= hits)
        for hits in range(min(wanted, len(chances)))
    )
    met: Floats = (1 - too_few / ways[lands, counts]) @ chances[counts] / chances[counts].sum()
    return met.clip(0, 1)


@lru_cache(1024)
def _ways(most: int, chosen: int) -> Floats:
    return np.array([[comb(among, count) for count in range(chosen)] for among in range(most + 1)], float)
