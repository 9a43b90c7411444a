"""What each capsule should be worth by its mechanics alone: the prior that battles then correct."""

import re
from dataclasses import dataclass
from typing import get_args

import numpy as np

from rules.arrays import Floats
from rules.capsules.catalogue import Capsule, Catalogue
from rules.capsules.effects import Modifier
from rules.capsules.habits import damage_shares
from rules.capsules.mechanics import Family
from rules.capsules.moves import MOVES
from rules.capsules.synergy import synergy

FAMILIES: tuple[Family, ...] = get_args(Family)
PLACES = {move: place for place, move in enumerate(MOVES)}
AVERAGE_SHARES = damage_shares(np.ones(len(MOVES)))
FIGHT_SECONDS = 127  # the public league's mean
# The share of a fight in which a condition holds: judgements. A map counts for this much until it is named.
UPTIME = {"sparking": 0.3, "map": 0.15, "water": 0.005, "team": 0.3, "trigger": 0.15}
# A conflict wastes about one small capsule. Stacking is left unpriced: two 5% boosts multiply to only 0.25%
# more than their sum, on one move.
CONFLICT = -0.012
OFF_EARTH = re.compile(r"namek|tournament of power|kais|demon")

# A modifier's worth scales with one entry of a fighter's exposure: habits, damage shares, then these.
_SHARES, _CONSTANT, _TRANSFORMS = len(MOVES), 2 * len(MOVES), 2 * len(MOVES) + 1


@dataclass(frozen=True)
class Setting:
    """Where a fighter stands."""

    size: int = 3
    switches_in: bool = True
    """False for the lead, and once a teammate has used the team's switch-in capsule."""
    map: str = ""
    level: int = 0


class Mechanics:
    """Arrays run over the catalogue's capsules, in order."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.capsules = list(catalogue.capsules.values())
        self.places = {capsule.id: place for place, capsule in enumerate(self.capsules)}
        self.pairs = np.zeros((len(self.capsules),) * 2)
        for i, first in enumerate(self.capsules):
            for j, second in enumerate(self.capsules[:i]):
                if (found := synergy(first, second)) and found.kind == "conflicting":
                    self.pairs[i, j] = self.pairs[j, i] = CONFLICT
        self._needs_team = np.array([capsule.needs_team for capsule in self.capsules], bool)
        self._on_switch_in = np.array([capsule.on_switch_in for capsule in self.capsules], bool)
        self._tables: dict[str, Floats] = {}

    def active(self, setting: Setting) -> Floats:
        """1 for each capsule that can act at all."""
        idle = (self._needs_team & (setting.size == 1)) | (self._on_switch_in & (not setting.switches_in))
        return np.asarray(~idle, float)

    def worth(
        self, character: str | None, habit: Floats, map_id: str, places: list[int] | None = None
    ) -> Floats:
        """A row for each capsule, or for those at some places, and a column for each family."""
        transforms = not character or bool(self.catalogue.forms.get(character))
        exposure = np.concatenate([habit, damage_shares(habit), [1, transforms]])
        table = self._table(map_id if map_id in self.catalogue.maps else "")
        return np.asarray((table if places is None else table[places]) @ exposure)

    def _table(self, map_id: str) -> Floats:
        if map_id not in self._tables:
            table = np.zeros((len(self.capsules), len(FAMILIES), _TRANSFORMS + 1))
            for place, capsule in enumerate(self.capsules):
                _add(table[place], capsule, self.catalogue.maps.get(map_id, "").lower())
            self._tables[map_id] = table
        return self._tables[map_id]


def _add(row: Floats, capsule: Capsule, map_name: str) -> None:
    for modifier in capsule.modifiers:
        column, scale = _exposure(modifier)
        worth = modifier.benefit * _size(modifier) * _uptime(modifier, map_name) * scale
        row[FAMILIES.index(modifier.kind.family), column] += worth


def _size(modifier: Modifier) -> float:
    stat = modifier.kind
    if modifier.unit == "percent":
        return stat.per_whole * modifier.amount / 100
    if modifier.unit == "full":
        return stat.per_whole
    return stat.per_unit * modifier.amount * (FIGHT_SECONDS / modifier.period if modifier.period else 1)


def _exposure(modifier: Modifier) -> tuple[int, float]:
    stat, move = modifier.kind, modifier.move
    if stat.name.startswith("transformation"):
        return _TRANSFORMS, 1
    if stat.habit:
        return PLACES[stat.habit], 1
    if not move:
        return _CONSTANT, 1
    if stat.name in ("damage", "charging time"):
        return _SHARES + PLACES[move], 1
    if stat.name in ("defence", "damage taken"):
        return _CONSTANT, float(AVERAGE_SHARES[PLACES[move]])  # the opponent's moves, not the wearer's
    return PLACES[move], MOVES[move].ki_share if stat.name == "ki cost" else 0.6


def _uptime(modifier: Modifier, map_name: str) -> float:
    if modifier.when == "low_health":
        return modifier.threshold
    if modifier.when == "map" and map_name:
        place, _, excluded = modifier.condition.partition(" (excluding")
        place = re.sub(r"^on (the )?| (map|stage)s?$", "", place)
        return float(
            (not OFF_EARTH.search(map_name) if place == "earth" else place in map_name)
            and map_name not in excluded
        )
    return UPTIME.get(modifier.when, 1)
