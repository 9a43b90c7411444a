"""What the model expects of capsules, builds and matches, in points of win chance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from math import sqrt
from statistics import NormalDist
from typing import Literal

import numpy as np

from rules.arrays import Floats
from rules.capsules.catalogue import Build
from rules.capsules.design import settings_for
from rules.capsules.model import Model
from rules.capsules.pair_tests import FEWEST_TESTS
from rules.capsules.regression import Belief
from rules.capsules.worth import Setting

Evidence = Literal["seen to win", "seen to lose", "not enough evidence"]

NORMAL = NormalDist()
INTERVAL = NORMAL.inv_cdf(0.95)
SEEN = 3.0  # standard errors: of 90 capsules with no effect, 0.2 would pass


@dataclass(frozen=True)
class Effect:
    """Points of win chance in an otherwise even match, with a 90% interval."""

    points: float
    low: float
    high: float
    sureness: float = 0
    """Standard errors from nothing, by the battles alone, with the prior taken back out."""

    def evidence(self, tests: int) -> Evidence:
        if tests >= FEWEST_TESTS and self.sureness >= SEEN and self.low > 0:
            return "seen to win"
        if tests >= FEWEST_TESTS and self.sureness <= -SEEN and self.high < 0:
            return "seen to lose"
        return "not enough evidence"


@dataclass(frozen=True)
class Outlook:
    """The model as it bears on one character, or with none, on the league's average fighter."""

    model: Model
    character: str | None
    setting: Setting

    @cached_property
    def belief(self) -> Belief:
        return self.model.belief_about(self.character)

    def capsule_rows(self, ai: str | None) -> Floats:
        """Each capsule's terms, in the catalogue's order."""
        design, count = self.model.design, len(self.model.catalogue.capsules)
        rows = np.zeros((count, len(self.belief.mean)))
        rows[:, design.capsule_columns] = np.eye(count)
        rows[:, design.family_columns] = self.worth(ai)
        if self.character:
            rows[:, len(design.columns) : len(design.columns) + count] = np.eye(count)
        return rows * design.mechanics.active(self.setting)[:, None]

    def worth(self, ai: str | None) -> Floats:
        design = self.model.design
        return design.mechanics.worth(self.character, design.habits.of(self.character, ai), self.setting.map)

    def values(self, ai: str | None) -> Floats:
        return self.capsule_rows(ai) @ self.belief.mean

    @cached_property
    def pair_values(self) -> Floats:
        design = self.model.design
        active, places = design.mechanics.active(self.setting), design.mechanics.places
        values = (
            design.mechanics.pairs
            * np.outer(active, active)
            * self.belief.mean[design.columns["synergy", ""]]
        )
        for (first, second), evidence in self.model.pairs.items():
            if evidence.proven:
                i, j = places[first], places[second]
                values[i, j] = values[j, i] = (
                    values[i, j] + self.belief.mean[design.columns["pair", (first, second)]]
                )
        return np.asarray(values, float)

    def row(self, build: Build) -> Floats:
        row, build = np.zeros(len(self.belief.mean)), build.but(character=self.character)
        self.model.design.write(row, build, self.setting)
        for pair in combinations(sorted(set(build.capsules)), 2):
            if ("pair", pair) in self.model.design.columns:
                row[self.model.design.columns["pair", pair]] = 1
        if self.character:
            row[self.model.own_terms(build, self.setting)] = 1
        return row

    def strength(self, build: Build) -> float:
        return float(self.row(build) @ self.belief.mean)

    def capsule_effects(self, ai: str | None) -> dict[str, Effect]:
        """Each against an empty slot."""
        return dict(zip(self.model.catalogue.capsules, self.effects(self.capsule_rows(ai)), strict=True))

    def strategy_effects(self) -> dict[str, Effect]:
        """Each against the average strategy."""
        rows = np.array([self.row(Build(ai=ai)) for ai in self.model.catalogue.strategies])
        return dict(zip(self.model.catalogue.strategies, self.effects(rows - rows.mean(axis=0)), strict=True))

    def edge(self, build: Build) -> Effect:
        """What its capsules gain over the league's average build, or with no battles, over none at all."""
        average = self.model.popularity @ self.capsule_rows(build.ai)
        return self.effects((self.row(build) - self.row(build.but(capsules=())) - average)[None])[0]

    def effects(self, rows: Floats) -> list[Effect]:
        prior, league = self.model.regression.prior, len(self.model.design.columns)
        now, before = self.belief.through(rows), prior.through(rows[:, :league])
        own = rows[:, league:] ** 2 @ self.model.own_spreads**2 if self.character else 0
        variance = np.maximum(np.diag(now.covariance), 1e-12)
        earlier = np.maximum(np.diag(before.covariance) + own, 1e-12)
        learned = np.maximum(1 / variance - 1 / earlier, 1e-3)
        sureness = (now.mean / variance - before.mean / earlier) / np.sqrt(learned)
        return [
            replace(self.effect(mean, spread), sureness=float(sure))
            for mean, spread, sure in zip(now.mean, np.sqrt(variance), sureness, strict=True)
        ]

    def effect(self, mean: float, spread: float) -> Effect:
        return Effect(*(self.points(mean + step * INTERVAL * spread) for step in (0, -1, 1)))

    def points(self, strength: float) -> float:
        return 100 * (NORMAL.cdf(strength / sqrt(self.setting.size * self.model.regression.noise)) - 0.5)


def first_side_wins(model: Model, first: Sequence[Build], second: Sequence[Build], map_id: str = "") -> float:
    """The chance, from the positions that both sides fill. It is the same whichever side a team is on."""
    shared = min(len(first), len(second))
    whole = replace(model.usual, size=max(len(first), len(second)), map=map_id)
    lead, row = 0.0, np.zeros(len(model.design.columns))
    for sign, team in ((1, first[:shared]), (-1, second[:shared])):
        for build, setting in zip(team, settings_for(team, model.catalogue, whole), strict=True):
            lead += sign * Outlook(model, build.character, setting).strength(build)
            model.design.write(row, build, setting, sign)
    doubt = float(row @ model.regression.belief.covariance @ row)
    return NORMAL.cdf(lead / sqrt(shared * model.regression.noise + doubt))
