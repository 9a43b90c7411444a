"""A deck's needs as checks, such as "two white sources by turn three", and the exact odds of each."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

import numpy as np

from rules.arrays import Floats
from rules.magic.mana.draws import enough_sources, lands_seen
from rules.magic.mana.lands import Land
from rules.magic.mana.needs import Need, demands
from rules.magic.mana.supply import Setting
from rules.magic.mana.symbols import ANY_MANA

TAPPED_AS_SOURCE = 0.92  # it is no use when drawn on the spell's own turn


class Checks:
    """The arrays have an entry for each check, in the order of the needs."""

    def __init__(self, setting: Setting, needs: Sequence[Need], *, lands: int, deck: int) -> None:
        self.setting, self.needs, self.lands = setting, needs, lands
        rows = [(place, *check) for place, need in enumerate(needs) for check in _checks(need)]
        self.need, self.mana_types, self.wanted, untapped = np.array(rows).T
        self.untapped = untapped > 0
        """The check is that the turn's last land enters untapped."""
        self.turn = np.array([need.turn for need in needs])[self.need]
        self.is_union = np.bitwise_count(self.mana_types) > 1
        self._starts = np.searchsorted(self.need, range(len(needs)))
        skipped = not setting.multiplayer  # on the play, the first draw
        self._odds = np.array(
            [
                enough_sources(deck, lands, turn - skipped, turn, wanted)
                for turn, wanted in zip(self.turn.tolist(), self.wanted.tolist(), strict=True)
            ]
        )
        seen = [(need.turn, lands_seen(deck, lands, need.turn - skipped)) for need in needs]
        self.enough_lands = np.array([odds[turn:].sum() for turn, odds in seen])
        self.one_land_short = np.array([odds[turn - 1] for turn, odds in seen])

    def odds(self, sources: Floats) -> Floats:
        """Of passing each check with so many sources, given enough lands."""
        sources = sources.clip(0, self.lands - 1e-9)
        whole = sources.astype(int)
        places = whole + np.arange(len(self.need)) * (self.lands + 1)
        below: Floats = self._odds.take(places)
        above: Floats = self._odds.take(places + 1)
        return np.asarray(below + (above - below) * (sources - whole))

    def sources_for(self, check: int, chance: float) -> int:
        return min(self.lands, int(np.searchsorted(self._odds[check], chance)))

    def need_odds(self, sources: Floats) -> Floats:
        """For each row of sources and each need. Its checks are taken to be independent."""
        return np.multiply.reduceat(self.odds(sources), self._starts, axis=1)

    def counted(self, lands: Sequence[Land], *, helped: bool = False) -> tuple[Floats, Floats]:
        """What each land counts for in each check, and the mana that it gives each need."""
        supplies = np.array(
            [self.setting.supplies(land, self.needs, helped=helped) for land in lands], int
        ).reshape(-1, len(self.needs), 3)
        makes, ready, _ = supplies[:, self.need].transpose(2, 0, 1)
        in_time = np.where(ready > 0, 1, TAPPED_AS_SOURCE)
        counts = np.where(self.untapped, ready & self.mana_types > 0, (makes & self.mana_types > 0) * in_time)
        return counts, supplies[:, :, 2].astype(float)


def _checks(need: Need) -> list[tuple[int, int, bool]]:
    """Mana types, sources wanted, and whether untapped. Only the likeliest of Hall's sets are kept."""
    pips = need.cost.pips
    every = reduce(or_, pips, 0)
    sets = set(pips) | ({every} if pips and need.cost.generic < 2 else set())
    checks = [(types, min(demands(pips)[types], need.turn), False) for types in sorted(sets)]
    if need.turn > 1 or not checks:
        checks.append((ANY_MANA if need.cost.generic else every, 1, True))
    return checks
