"""The model of the winner, fitted to a league's battles."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

import numpy as np
from scipy import sparse

from rules.arrays import Floats
from rules.capsules.battle import Battle, as_equipped, rematch_groups
from rules.capsules.catalogue import Build, Catalogue
from rules.capsules.design import PROVEN_PAIR_SPREAD, Design, Pair, outcome
from rules.capsules.pair_tests import PairEvidence, PairTests
from rules.capsules.regression import Belief, Matrix, Regression
from rules.capsules.tallies import Tally, by_capsule, by_pair, tally, uses_in
from rules.capsules.worth import Setting

# How far one character may differ from the league, for each capsule and each AI. Fitted as `SPREADS` were.
OWN_CAPSULE_SPREAD, OWN_AI_SPREAD = 0.04, 0.1
CACHED_FIGHTERS = 6  # each holds a covariance matrix of about 2 MB


class Model:
    def __init__(
        self, catalogue: Catalogue, battles: Sequence[Battle], measure: Callable[[Battle], float] = outcome
    ) -> None:
        self.catalogue = catalogue
        self.groups = rematch_groups(battles, catalogue)
        self.uses = uses_in(battles, self.groups)
        self.design = Design(catalogue, as_equipped(battles, catalogue))
        size = Counter(battle.size for battle in battles).most_common(1)[0][0] if battles else Setting.size
        self.usual = Setting(size, size > 1, level=max((battle.level for battle in battles), default=0))
        """The commonest size of match, at the hardest difficulty played."""
        self.pairs: dict[Pair, PairEvidence] = {}
        self._fit(np.array([measure(battle) for battle in battles]))
        self.belief_about = lru_cache(CACHED_FIGHTERS)(self._belief_about)

    @cached_property
    def capsule_tallies(self) -> dict[str, Tally]:
        return tally(self.uses, by_capsule)

    @cached_property
    def popularity(self) -> Floats:
        """The share of uses that wore each capsule, in the catalogue's order."""
        worn = [self.capsule_tallies.get(key, Tally()).uses for key in self.catalogue.capsules]
        return np.array([uses / max(len(self.uses), 1) for uses in worn])

    @cached_property
    def pair_tallies(self) -> dict[Pair, Tally]:
        return tally(self.uses, by_pair)

    @cached_property
    def own_columns(self) -> dict[str, int]:
        """A character's own terms, after the league's: one for each capsule, then each AI."""
        keys = [*self.catalogue.capsules, *self.catalogue.strategies]
        return {key: len(self.design.columns) + place for place, key in enumerate(keys)}

    @cached_property
    def own_spreads(self) -> Floats:
        counts = len(self.catalogue.capsules), len(self.catalogue.strategies)
        return np.repeat([OWN_CAPSULE_SPREAD, OWN_AI_SPREAD], counts)

    def own_terms(self, build: Build, setting: Setting) -> list[int]:
        active, places = self.design.mechanics.active(setting), self.design.mechanics.places
        keys = [key for key in set(build.capsules) if key in places and active[places[key]]]
        return [self.own_columns[key] for key in (*keys, build.ai) if key in self.own_columns]

    def _belief_about(self, character: str | None) -> Belief:
        """The league's terms and, for a character, how it differs from them."""
        if not character:
            return self.regression.belief
        start = len(self.design.columns)
        rows = np.zeros((len(self.groups), len(self.own_columns)))
        for number, build, setting, weight in self._appearances.get(character, ()):
            rows[number, [column - start for column in self.own_terms(build, setting)]] += weight
        return self.regression.extended(Matrix(rows), self.own_spreads)

    @cached_property
    def _appearances(self) -> dict[str | None, list[tuple[int, Build, Setting, float]]]:
        found = defaultdict(list)
        for number, fielded in enumerate(self.design.fielded):
            for build, setting, weight in fielded:
                found[build.character].append((number, build, setting, weight))
        return dict(found)

    def _fit(self, outcomes: Floats) -> None:
        """Fit, test every pair against that fit, and fit again with any that are proven."""
        rows = self.design.rows()
        self.regression = Regression(rows, outcomes, self.groups, self.design.blocks)
        tests = PairTests(self.design, self.groups)
        self.pairs = tests.against(self.regression)
        proven = {place: pair for place, pair in enumerate(tests.pairs) if self.pairs[pair].proven}
        if proven:
            columns = self.design.add("pair", proven.values(), PROVEN_PAIR_SPREAD)
            rows = Matrix(sparse.hstack([rows, tests.rows[:, list(proven)]]))
            self.regression = Regression(rows, outcomes, self.groups, self.design.blocks)
            belief = self.regression.belief
            spreads = np.sqrt(np.diag(belief.covariance))
            for pair, mean, spread in zip(
                proven.values(), belief.mean[columns], spreads[columns], strict=True
            ):
                self.pairs[pair] = PairEvidence(float(mean), float(spread), proven=True)
