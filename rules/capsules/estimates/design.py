"""The terms of the model of the winner, and how a lineup becomes a row of them."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from math import sqrt

import numpy as np
from scipy import sparse

from rules.arrays import Floats, Rows
from rules.capsules.catalogue import Build, Catalogue
from rules.capsules.estimates.habits import Habits
from rules.capsules.estimates.regression import Block, Matrix
from rules.capsules.estimates.worth import AVERAGE_SHARES, FAMILIES, Mechanics, Setting
from rules.capsules.fighters.aptitude import why_ai_idle
from rules.capsules.fighters.physique import TRAITS
from rules.capsules.ledger import Ledger

Pair = tuple[str, str]
Fielded = tuple[Build, Setting, float]
"""A build, where it stood, and its signed weight in its battle's row."""

# Prior spreads in units of the outcome, from a marginal-likelihood fit to the public league. Fighters' are
# rounded down, so that a form's stats take the credit where they and its name would explain the same results.
SPREADS = {"side": 0.04, "character": 0.09, "family": 0.13, "ai": 0.2, "capsule": 0.055, "trait": 0.035}
# How a term at one difficulty correlates with the same term at another. These are judgements: on later
# battles at a new difficulty, stats have held up, strategies less so, and names and capsules least.
CARRIED = {"capsule": 0.45, "character": 0.45, "family": 0.45, "ai": 0.7}
PROVEN_PAIR_SPREAD = 0.3
GIANT_SPREAD = 0.3  # no stat shows their size or their slowness, which may undo all that their stats promise
# By the spread of health margins, 10% more strength is worth 0.18. Most worths are guesses, so start lower.
GAIN, GAIN_SPREAD = 1.3, 0.65
POWER, POWER_SPREAD = 0.8, 0.3  # the same for a form's stats, whose hardest hitters also swing slowest
# The outcome blends the result with the health margin, which predicts later battles better than either.
MARGIN_WEIGHT = 0.35
MARGIN_SPREAD = 0.5
BATCH = 150  # battles whose rows are dense at once
MOST_STRANGERS = 100  # fighters, or AIs, that battles name and the catalogue lacks, with terms of their own


def outcomes(ledger: Ledger) -> Floats:
    battles = ledger.battles
    margins = np.clip(battles["margin"] / np.sqrt(battles["size"].astype(float)) / MARGIN_SPREAD, -3, 3)
    return np.asarray((1 - MARGIN_WEIGHT) * np.where(battles["first_won"], 1, -1) + MARGIN_WEIGHT * margins)


def settings_for(team: Sequence[Build], catalogue: Catalogue, whole: Setting) -> Iterator[Setting]:
    """Each member's place in a side of the whole setting's size."""
    spent = False
    for place, build in enumerate(team):
        yield Setting(whole.size, place > 0 and not spent, whole.map, whole.against)
        spent = spent or (place > 0 and not catalogue.switch_ins.isdisjoint(build.capsules))


def fielded(ledger: Ledger, number: int, catalogue: Catalogue) -> Iterator[Fielded]:
    stage = ledger.names.keys[ledger.battles["map"][number]]
    whole = Setting(int(ledger.battles["size"][number]), map=stage)
    for sign, team in zip((1, -1), ledger.lineups(number), strict=True):
        for build, setting in zip(team, settings_for(team, catalogue, whole), strict=True):
            yield build, setting, sign / sqrt(len(team))


class Design:
    """The terms are for one difficulty. A battle at another has a share of each, and terms of its own."""

    def __init__(self, catalogue: Catalogue, ledger: Ledger, level: int) -> None:
        self.catalogue, self.level = catalogue, level
        self.habits = Habits(ledger, catalogue)
        self.mechanics = Mechanics(catalogue, self.habits)
        self.blocks: list[Block] = []
        self.columns: dict[tuple[str, Hashable], int] = {}
        self.capsule_columns = self.add("capsule", catalogue.capsules, learned=True)
        self.family_columns = self.add("gain", FAMILIES, GAIN_SPREAD, GAIN)
        self.add("synergy", [""], GAIN_SPREAD, GAIN)
        self.add("power", [""], POWER_SPREAD, POWER)
        self.trait_columns = self.add("trait", TRAITS)
        self.add("giant", [""], GIANT_SPREAD)
        self.add("side", [""])
        characters = _with_strangers(catalogue.characters, ledger, "character")
        self.add("character", characters, learned=True)
        self.add("family", sorted(set(map(catalogue.family, characters))), learned=True)
        self.add("ai", _with_strangers(catalogue.strategies, ledger, "ai"), learned=True)
        self._elsewhere = self._add_other_difficulties(ledger)
        self.proven: Sequence[Pair] = ()

    def add_proven(self, pairs: Sequence[Pair]) -> slice:
        self.proven = pairs
        return self.add("pair", pairs, PROVEN_PAIR_SPREAD)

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

    def rows(self, ledger: Ledger, numbers: Sequence[int] | None = None) -> Matrix:
        """One for each of a ledger's battles, or for some of them."""
        numbers = range(len(ledger)) if numbers is None else numbers
        batches = [Matrix((0, len(self.columns)))]
        shared, own, carried = self._elsewhere
        for start in range(0, len(numbers), BATCH):
            batch = numbers[start : start + BATCH]
            rows = np.zeros((len(batch), len(self.columns)))
            rows[:, self.columns["side", ""]] = 1
            terms = cache(self.terms)  # rematches field the same builds
            for row, number in zip(rows, batch, strict=True):
                for build, setting, weight in fielded(ledger, number, self.catalogue):
                    row += weight * terms(build, setting)
                if ledger.battles["level"][number] != self.level:
                    row[own] = row[shared]
                    row[shared] *= carried
            batches.append(Matrix(rows))
        return Matrix(sparse.vstack(batches))

    def terms(self, build: Build, setting: Setting) -> Floats:
        """One fighter's part of a row."""
        row = np.zeros(len(self.columns))
        who, mechanics, physiques = build.character, self.mechanics, self.habits.physiques
        ai = None if why_ai_idle(build.ai, who, self.catalogue) else build.ai
        for term in (("character", who), ("family", who and self.catalogue.family(who)), ("ai", ai)):
            if term in self.columns:
                row[self.columns[term]] = 1
        row[self.trait_columns] = physiques.traits(who)
        row[self.columns["giant", ""]] = who in self.catalogue.stats and self.catalogue.stats[who].giant
        row[self.columns["power", ""]] = physiques.power(who, AVERAGE_SHARES, setting.against)
        worn = np.zeros(len(mechanics.capsules))
        worn[[mechanics.places[key] for key in build.capsules if key in mechanics.places]] = 1
        acting = worn * mechanics.active(who, setting)
        row[self.capsule_columns] = acting
        row[self.family_columns] = worn @ mechanics.worth(who, build.ai, setting)
        row[self.columns["synergy", ""]] = acting @ mechanics.pairs @ acting / 2
        for pair in combinations(sorted(set(build.capsules)), 2) if self.proven else ():
            if ("pair", pair) in self.columns:
                row[self.columns["pair", pair]] = 1
        return row

    def _add_other_difficulties(self, ledger: Ledger) -> tuple[Rows, Rows, Floats]:
        """The terms that differ there, the columns of the differences, and the share that each keeps."""
        there = ledger.records["character"][ledger.battles["level"][ledger.records["battle"]] != self.level]
        seen = {ledger.names.keys[code] for code in np.unique(there)}
        met = {"character": seen, "family": set(map(self.catalogue.family, seen))}
        start, shared, carried = len(self.columns), list[int](), list[float]()
        for kind, share in CARRIED.items() if seen else ():
            keys = [key for each, key in self.columns if each == kind and key in met.get(kind, [key])]
            self.add(f"{kind} elsewhere", keys, SPREADS[kind] * sqrt(1 - share**2), learned=True)
            shared += [self.columns[kind, key] for key in keys]
            carried += [share] * len(keys)
        return np.array(shared, np.intp), np.arange(start, len(self.columns)), np.array(carried)


def _with_strangers(known: Iterable[str], ledger: Ledger, column: str) -> list[str]:
    uses = np.bincount(ledger.records[column])
    played = (ledger.names.keys[code] for code in np.argsort(-uses, kind="stable") if code and uses[code])
    keys = dict.fromkeys(known)
    return [*keys, *[key for key in played if key not in keys][:MOST_STRANGERS]]
