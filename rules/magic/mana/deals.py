"""Many shuffles at once, with London mulligans."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.magic.mana.draws import KEEPS
from rules.magic.mana.odds import HAND

MULLIGANS = 2  # a hand of five is always kept


class Deals(NamedTuple):
    cards: NDArray[np.int32]
    """A row for each card seen and a column for each game. A card is its place in the unshuffled deck."""
    mulligans: NDArray[np.int64]


def deal(*, deck: int, lands: int, draws: int, games: int, mulligans: int, seed: int) -> Deals:
    """The lands are the deck's first cards, so bases of one size meet the same shuffles.

    A kept hand holds two spells or more, and those are what a mulligan puts on the bottom.
    """
    random = np.random.default_rng(seed)
    depth = min(deck, HAND + draws)
    cards = _top_cards(random, deck, depth, games)
    taken = np.zeros(games, np.int64)
    for _ in range(mulligans):
        again = ~np.isin((cards[:HAND] < lands).sum(axis=0), KEEPS)
        cards[:, again] = _top_cards(random, deck, depth, int(again.sum()))
        taken += again
    return Deals(cards, taken)


def _top_cards(random: np.random.Generator, deck: int, depth: int, games: int) -> NDArray[np.int32]:
    """The first steps of a Fisher-Yates shuffle, in every game together."""
    cards = np.repeat(np.arange(deck, dtype=np.int32), games).reshape(deck, games)
    each = np.arange(games)
    for top in range(depth):
        picks = random.integers(top, deck, games)
        cards[top], cards[picks, each] = cards[picks, each], cards[top].copy()
    return cards[:depth].copy()
