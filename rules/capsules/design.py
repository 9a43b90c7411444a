"""The terms of the model of the winner, and how a lineup becomes a row of them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import combinations
from math import sqrt

import numpy as np

from rules.arrays import Floats
from rules.capsules.battle import Battle
from rules.capsules.catalogue import Build, Catalogue
from rules.capsules.habits import Habits
from rules.capsules.regression import Block, Matrix
from rules.capsules.worth import FAMILIES, Mechanics, Setting

Pair = tuple[str, str]

# Prior spreads in units of the outcome, rounded from a marginal-likelihood fit to the public league.
SPREADS = {"side": 0.04, "character": 0.12, "family": 0.17, "ai": 0.2, "ai at level": 0.06, "capsule": 0.055}
PROVEN_PAIR_SPREAD = 0.3
# By the spread of health margins, 10% more strength is worth 0.18. Most worths are guesses, so start lower.
GAIN, GAIN_SPREAD = 1.3, 0.65
# The outcome blends the result with the health margin: benchmarks.capsules.forward compares the choices.
MARGIN_WEIGHT = 0.35
MARGIN_SPREAD = 0.5


def outcome(battle: Battle) -> float:
    margin = min(max(battle.margin / sqrt(battle.size) / MARGIN_SPREAD, -3), 3)
    return (1 - MARGIN_WEIGHT) * (1 if battle.first_won else -1) + MARGIN_WEIGHT * margin


def settings_for(team: Sequence[Build], catalogue: Catalogue, whole: Setting) -> Iterator[Setting]:
    """Each member's place in a side of the whole setting's size."""
    spent = False
    for place, build in enumerate(team):
        yield Setting(whole.size, place > 0 and not spent, whole.map, whole.level)
        spent = spent or (place > 0 and any(c.on_switch_in for c in catalogue.known(build.capsules)))


class Design:
    def __init__(self, catalogue: Catalogue, battles: Sequence[Battle]) -> None:
        self.catalogue = catalogue
        self.mechanics = Mechanics(catalogue)
        records = [record for battle in battles for side in battle.sides for record in side]
        self.habits = Habits(records, catalogue)
        self.families = {who: catalogue.family(who) for who in {record.character for record in records}}
        strategies = sorted({*catalogue.strategies, *(r.ai or r.behaviour or "" for r in records)} - {""})
        levels = sorted({battle.level for battle in battles})
        self.blocks: list[Block] = []
        self.columns: dict[tuple[str, Hashable], int] = {}
        self.capsule_columns = self.add("capsule", catalogue.capsules, learned=True)
        self.family_columns = self.add("gain", FAMILIES, GAIN_SPREAD, GAIN)
        self.add("synergy", [""], GAIN_SPREAD, GAIN)
        self.add("side", levels)
        self.add("character", sorted(self.families), learned=True)
        self.add("family", sorted(set(self.families.values())), learned=True)
        self.add("ai", strategies, learned=True)
        self.add("ai at level", [(ai, level) for ai in strategies for level in levels if len(levels) > 1])
        self.fielded = [list(self._fielded(battle)) for battle in battles]
        """For each battle: every build, its setting, and its signed weight."""
        self._levels = [battle.level for battle in battles]

    def add(
        self,
        kind: str,
        keys: Iterable[Hashable],
        spread: float = 0,
        mean: float = 0,
        *,
        learned: bool = False,
    ) -> slice:
        start = len(self.columns)
        for key in keys:
            self.columns[kind, key] = len(self.columns)
        self.blocks.append(Block(len(self.columns) - start, spread or SPREADS[kind], mean, learned))
        return slice(start, len(self.columns))

    def rows(self) -> Matrix:
        rows = np.zeros((len(self.fielded), len(self.columns)))
        for row, fielded, level in zip(rows, self.fielded, self._levels, strict=True):
            row[self.columns["side", level]] = 1
            for build, setting, weight in fielded:
                self.write(row, build, setting, weight)
        return Matrix(rows)

    def write(self, row: Floats, build: Build, setting: Setting, weight: float = 1) -> None:
        """Add one fighter's terms to a row."""
        who, mechanics = build.character or "", self.mechanics
        family = self.families.get(who) or self.catalogue.family(who)
        terms = (
            ("character", who),
            ("family", family),
            ("ai", build.ai),
            ("ai at level", (build.ai, setting.level)),
        )
        for term in terms:
            if term in self.columns:
                row[self.columns[term]] += weight
        active = mechanics.active(setting)
        places = [
            p for key in set(build.capsules) if (p := mechanics.places.get(key)) is not None and active[p]
        ]
        row[places] += weight  # the capsules' columns come first
        worth = mechanics.worth(
            build.character, self.habits.of(build.character, build.ai), setting.map, places
        )
        row[self.family_columns] += weight * worth.sum(axis=0)
        row[self.columns["synergy", ""]] += weight * mechanics.pairs[places][:, places].sum() / 2

    def pair_rows(self) -> tuple[list[Pair], Matrix]:
        """Every pair that was worn, and a column for each."""
        columns: dict[Pair, int] = {}
        cells: dict[tuple[int, int], float] = defaultdict(float)
        for number, fielded in enumerate(self.fielded):
            for build, _, weight in fielded:
                for pair in combinations(sorted(self.catalogue.capsules.keys() & build.capsules), 2):
                    cells[number, columns.setdefault(pair, len(columns))] += weight
        places = np.array(list(cells), np.intp).reshape(-1, 2).T
        return list(columns), Matrix((list(cells.values()), tuple(places)), (len(self.fielded), len(columns)))

    def _fielded(self, battle: Battle) -> Iterator[tuple[Build, Setting, float]]:
        whole = Setting(battle.size, map=battle.map, level=battle.level)
        for sign, team in zip((1, -1), battle.lineups, strict=True):
            for build, setting in zip(team, settings_for(team, self.catalogue, whole), strict=True):
                yield build, setting, sign / sqrt(len(team))
