"""One turn of many games at once: the mana that each could have, and the spells that it pays for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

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


class Board:
    """`before` and `now` hold the copies seen by last turn and this: a row for each land, then each ramp."""

    def __init__(
        self, setting: Setting, lands: Sequence[Land], ramp: Sequence[Ramp], before: Counts, now: Counts
    ) -> None:
        self.setting, self.lands, self.ramp, self.before, self.now = setting, lands, ramp, before, now

    def outcomes(self, needs: Sequence[Need]) -> Iterator[tuple[Games, Games]]:
        """For each of one turn's needs, the games with enough mana, and those that can cast it."""
        lands = list(self._land_sources(needs))
        sources = lands + list(self._ramp_sources(needs))
        copies = np.array([source.copies for source in sources], np.float32).reshape(-1, self.now.shape[1])
        supplies = np.array([source.supplies for source in sources], int).reshape(-1, len(needs), 3)
        is_ramp = np.array([source.is_ramp for source in sources], bool)
        for need, (makes, ready, amount) in zip(needs, supplies.transpose(1, 2, 0), strict=True):
            wanted = demands(need.cost.pips)
            useful = ANY_MANA if need.cost.generic else max(wanted)
            # The turn's last land must enter untapped, unless other mana lets the spell do without it.
            finishes = (ready & useful > 0) | (amount > 1) | (is_ramp & (amount > 0))
            alike = np.where(np.bitwise_count(makes) == 1, amount, 1)
            rows = [amount, finishes, *((makes & types > 0) * alike for types in wanted)]
            least = np.minimum([need.turn, 1, *wanted.values()], need.turn)
            met = np.array(rows, np.float32) @ copies >= least[:, None].astype(np.float32)
            yield met[0], met.all(axis=0)

    def _land_sources(self, needs: Sequence[Need]) -> Iterator[Source]:
        plain = [self.setting.supplies(land, needs) for land in self.lands]
        for place, land in enumerate(self.lands):
            if land.finds:
                yield self._usable(place, self._fetching(land, needs, plain))
            elif (helped := self._helped(place, land)) is not None:
                yield self._usable(place, self.setting.supplies(land, needs, helped=True), helped)
                yield self._usable(place, plain[place], ~helped)
            else:
                yield self._usable(place, plain[place])

    def _usable(self, place: int, supplies: Supplies, games: Games | bool = True) -> Source:
        """A land that enters tapped is no use on the turn that it is drawn."""
        seen = self.now if supplies[:, 1].any() else self.before
        return Source(seen[place] * games, supplies)

    def _helped(self, place: int, land: Land) -> Games | None:
        """The games in which it has the neighbours that it looks for, if it looks for any."""
        lands = self.now[: len(self.lands)]
        if land.tron:
            return np.asarray(
                (lands[[bool(other.tron) for other in self.lands]] > 0).sum(axis=0) >= TRON_PIECES
            )
        if not (wanted := neighbours_wanted(land)):
            return None
        helpers = np.array([helps(other, land) for other in self.lands], np.float32)
        return helpers @ lands >= wanted + helps(land, land)

    def _fetching(self, land: Land, needs: Sequence[Need], plain: Sequence[Supplies]) -> Supplies:
        """A fetch is whichever of its targets the spell wants. A Landscape also taps as it is."""
        found = self.setting.supplies(Land(land.abilities), needs)
        quick = self.setting.enters_untapped(land, needs[0].turn)
        for target, supplies in zip(self.lands, plain, strict=True):
            if land.can_find(target):
                found |= supplies * [quick or needs[0].turn > 1, quick, 0]
        found[:, 2] = found[:, 0] > 0
        return found

    def _ramp_sources(self, needs: Sequence[Need]) -> Iterator[Source]:
        """Ramp counts where it was drawn, and the lands could pay for it, by last turn."""
        turn = needs[0].turn
        castable = [
            (place, ramp) for place, ramp in enumerate(self.ramp, len(self.lands)) if ramp.first_turn <= turn
        ]
        plain = [self.setting.supplies(land, needs) for land in self.lands] if castable else []
        paid: dict[object, Games] = {}
        for place, (cost, land) in castable:
            if cost not in paid:
                earlier = Board(self.setting, self.lands, (), self.before, self.before)
                paid[cost] = earlier.could_pay(Need(needs[0].card, cost, 1))
            supplies = (
                self._fetching(land, needs, plain) if land.finds else self.setting.supplies(land, needs)
            )
            yield Source(
                (self.before if cost.total else self.now)[place] * paid[cost], supplies, is_ramp=True
            )

    def could_pay(self, need: Need) -> Games:
        return next(self.outcomes([need]))[1] if need.turn else np.ones(self.now.shape[1], bool)
