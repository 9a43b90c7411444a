"""Fits the weights of `card_quality`, and measures how well they pick out the cards that are played."""

import numpy as np

from benchmarks.harness import real_data, report
from knowledge.magic.dataset import DATASET
from rules.magic.cards.card import Pool
from rules.magic.cards.quality import traits
from rules.magic.metagame import Metagame
from rules.magic.metagame.field import Vector

RIDGE = 5.0
NEWTON_STEPS = 10
HELD_OUT = 5  # one card in this many


def fit(features: Vector, played: Vector) -> Vector:
    weights = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * chance * (1 - chance)) @ features + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (played - chance) - RIDGE * weights)
    return weights


def area_under_curve(scores: Vector, played: Vector) -> float:
    """The chance that a played card outscores an unplayed one."""
    unplayed = np.sort(scores[played == 0])
    return float(np.searchsorted(unplayed, scores[played == 1]).mean() / len(unplayed))


def measure(pool: Pool, metagame: Metagame) -> None:
    spells = [card for card in pool.values() if not card.is_land]
    cases = [
        (n, card, key) for n, card in enumerate(spells) for key in metagame.formats if card.legal_in(key)
    ]
    rows = [{**traits(card), key: 1} for _, card, key in cases]
    names = list(dict.fromkeys(name for row in rows for name in row))
    features = np.array([[row.get(name, 0) for name in names] for row in rows], float)
    played = np.array([card.name in metagame.pedigrees[key] for _, card, key in cases], float)
    held = np.array([number % HELD_OUT == 0 for number, _, _ in cases])
    scores = features @ fit(features[~held], played[~held])
    print({name: round(float(weight), 2) for name, weight in zip(names, fit(features, played), strict=True)})
    results = []
    for key in metagame.formats:
        own = held & (features[:, names.index(key)] == 1)
        by_rank = area_under_curve(-features[own, names.index("obscurity")], played[own])
        result = f"{area_under_curve(scores[own], played[own]):.2f} (by `edhrec_rank`: {by_rank:.2f})"
        results.append((f"A played card outscores an unplayed one, {key}", "none", result))
    report(results)


if __name__ == "__main__":
    with real_data(DATASET) as data:
        measure(data.catalogue, data.metagame)
