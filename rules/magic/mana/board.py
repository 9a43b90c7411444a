"""One turn of many games at once: the mana that each could have, and the spells that it pays for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.magic.mana.cost import Cost
from rules.magic.mana.lands import TRON_PIECES, Land
from rules.magic.mana.needs import Need, demands
from rules.magic.mana.ramp import Ramp
from rules.magic.mana.supply import Setting, Supplies, helps, neighbours_wanted
from rules.magic.mana.symbols import ANY_MANA

Counts = NDArray[np.float32]
Games = NDArray[np.bool_]


class Source(NamedTuple):
    copies: Counts
    """In each game."""
    supplies: Supplies
    is_ramp: bool = False


class Mana:
    """The sources of one turn, as each of that turn's needs sees them."""

    def __init__(self, sources: Sequence[Source], *, turn: int, needs: int, games: int) -> None:
        self.turn = turn
        self._copies = np.array([source.copies for source in sources], np.float32).reshape(-1, games)
        self._supplies = np.array([source.supplies for source in sources], int).reshape(-1, needs, 3)
        self._is_ramp = np.array([source.is_ramp for source in sources], bool)

    def pays(self, cost: Cost, need: int = 0) -> tuple[Games, Games]:
        """The games with enough mana, and those with the right mana."""
        makes, ready, amount = self._supplies[:, need].T
        wanted = demands(cost.pips)
        useful = ANY_MANA if cost.generic else max(wanted, default=0)
        # The turn's last land must enter untapped, unless other mana lets the spell do without it.
        finishes = (ready & useful > 0) | (amount > 1) | (self._is_ramp & (amount > 0))
        alike = np.where(np.bitwise_count(makes) == 1, amount, 1)
        rows = np.array([amount, finishes, *((makes & types > 0) * alike for types in wanted)], np.float32)
        least = np.array([cost.total, cost.total >= self.turn, *wanted.values()], np.float32)
        met = rows @ self._copies >= least.clip(0, self.turn)[:, None]
        return met[0], np.asarray(met.all(axis=0))


class Board:
    """A deck's lands and ramp. Counts of the copies seen have a row for each land, then each ramp."""

    def __init__(self, setting: Setting, lands: Sequence[Land], ramp: Sequence[Ramp]) -> None:
        self.setting, self.lands, self.ramp = setting, lands, ramp
        self._helpers = {
            place: np.array([helps(other, land) for other in lands], np.float32)
            for place, land in enumerate(lands)
            if neighbours_wanted(land)
        }
        self._last_turn: Mana | None = None

    def next_turn(self, needs: Sequence[Need], before: Counts, now: Counts) -> Mana:
        """Call it for each turn in order, with at least one need of that turn."""
        plain = [self.setting.supplies(land, needs) for land in self.lands]
        shape = {"turn": needs[0].turn, "needs": len(needs), "games": now.shape[1]}
        lands = [
            # A land that enters tapped is no use on the turn that it is drawn.
            Source((now if supplies[:, 1].any() else before)[place] * games, supplies)
            for place, supplies, games in self._land_states(needs, plain, now[: len(self.lands)])
        ]
        mana = Mana(lands + list(self._ramp_sources(needs, plain, before, now)), **shape)
        self._last_turn = Mana(lands, **shape) if self.ramp else None
        return mana

    def _land_states(
        self, needs: Sequence[Need], plain: Sequence[Supplies], seen: Counts
    ) -> Iterator[tuple[int, Supplies, Games | bool]]:
        """Each land's supplies, and the games in which they hold."""
        for place, land in enumerate(self.lands):
            if land.finds:
                yield place, self._fetching(land, needs, plain), True
            elif land.tron or place in self._helpers:
                helped = self._helped(place, seen)
                yield place, self.setting.supplies(land, needs, helped=True), helped
                yield place, plain[place], ~helped
            else:
                yield place, plain[place], True

    def _helped(self, place: int, seen: Counts) -> Games:
        """The games in which a land has the neighbours that it looks for."""
        land = self.lands[place]
        if land.tron:
            pieces = seen[[bool(other.tron) for other in self.lands]] > 0
            return np.asarray(pieces.sum(axis=0) >= TRON_PIECES)
        return self._helpers[place] @ seen >= neighbours_wanted(land) + helps(land, land)

    def _fetching(self, land: Land, needs: Sequence[Need], plain: Sequence[Supplies]) -> Supplies:
        """A fetch is whichever of its targets the spell wants. A Landscape also taps as it is."""
        found = self.setting.supplies(Land(land.abilities), needs)
        quick = self.setting.enters_untapped(land, needs[0].turn)
        targets = [
            supplies for target, supplies in zip(self.lands, plain, strict=True) if land.can_find(target)
        ]
        if targets:
            found |= np.bitwise_or.reduce(targets) * [quick or needs[0].turn > 1, quick, 0]
        found[:, 2] = found[:, 0] > 0
        return found

    def _ramp_sources(
        self, needs: Sequence[Need], plain: Sequence[Supplies], before: Counts, now: Counts
    ) -> Iterator[Source]:
        """Ramp counts where it is free, or was drawn by last turn and the lands could pay for it then."""
        for place, (cost, land) in enumerate(self.ramp, len(self.lands)):
            if not cost.total:
                copies = now[place]
            elif self._last_turn and cost.total <= self._last_turn.turn:
                copies = before[place] * self._last_turn.pays(cost)[1]
            else:
                continue
            supplies = (
                self._fetching(land, needs, plain) if land.finds else self.setting.supplies(land, needs)
            )
            yield Source(copies, supplies, is_ramp=True)
