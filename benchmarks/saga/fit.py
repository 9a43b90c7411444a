"""Fit the weights of class fit and coherence, and print the tables of rules/saga/mentor/weights.py.

The two are fitted inside the whole confidence formula, so that it ranks each hidden pick as high as it can.
Each fold's weights are also tried on the fold that they didn't see, which shows how much the fit flatters.
"""

import sys
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.harness import real_data, share
from benchmarks.saga.cases import FOLDS, Case, folds, leaf_cases
from knowledge.saga.dataset import DATASET
from rules.saga.mentor import confidence
from rules.saga.mentor.advice import SHOWN, advise
from rules.saga.mentor.fit import class_features, coherence_features
from rules.saga.mentor.lore import Lore
from rules.saga.mentor.weights import FITTED_KINDS
from rules.saga.rulebook import Catalogue, Rulebook
from rules.saga.terms import Kind

Floats = NDArray[np.float64]

SHARPNESS = 22  # from a gap in confidence to a gap in log odds; it spreads the picks over the three labels
PENALTY = 1.0
MOST_CASES = {"skill": 600, "power": 600}
REPEATS = {"again": -1.5, "proficiency": -1.0}
"""The test never hides a repeat or a proficiency, so these are set to let one show where it suits well."""


@dataclass(frozen=True)
class Ranking:
    """One case: a row for each legal option."""

    fold: int
    names: tuple[list[str], list[str]]
    of_class: Floats
    of_build: Floats
    scale: Floats
    rest: Floats
    answer: int | None


def ranking(case: Case, fold: int, book: Rulebook, lore: Lore) -> Ranking | None:
    situation = case.situation(book, lore)
    found = [s for s in advise(case.slot, situation) if not s.unwanted]
    if not found:
        return None
    of_class = [class_features(s.pick, s.option, s.signs, situation) for s in found]
    of_build = [coherence_features(s.pick, s.option, s.signs, s.ruling, situation) for s in found]
    unlearned = [confidence.Inputs(**{**vars(s.inputs), "class_fit": 0, "coherence": 0}) for s in found]
    return Ranking(
        fold,
        (list(of_class[0]), list(of_build[0])),
        np.array([list(row.values()) for row in of_class], float),
        np.array([list(row.values()) for row in of_build], float),
        np.array([confidence.multiplier(s.inputs.tier, s.inputs.cost) for s in found]),
        np.array([confidence.score(inputs) for inputs in unlearned]),
        next((place for place, s in enumerate(found) if s.pick.key == case.hidden.key), None),
    )


def rankings(kind: Kind, catalogue: Catalogue, book: Rulebook) -> list[Ranking]:
    found = []
    for fold, (known, tested) in enumerate(folds(catalogue.examples)):
        lore, cases = Lore(known), [case for sheet in tested for case in leaf_cases(sheet, kind, book)]
        step = 1 + len(cases) * FOLDS // MOST_CASES.get(kind, 10**6)
        found += [ranking(case, fold, book, lore) for case in cases[::step]]
    return [each for each in found if each]


def scores(weights: Floats, rows: Ranking) -> tuple[Floats, Floats, Floats]:
    cut = rows.of_class.shape[1]
    fit, coherence = expit(rows.of_class @ weights[:cut]), expit(rows.of_build @ weights[cut:])
    return (
        rows.rest + rows.scale * (confidence.CLASS_FIT * fit + confidence.COHERENCE * coherence),
        fit,
        coherence,
    )


def fitted(cases: list[Ranking]) -> Floats:
    usable = [(case, case.answer) for case in cases if case.answer is not None]
    sizes = np.array([len(case.rest) for case, _ in usable])
    starts = np.cumsum(sizes) - sizes
    answers = starts + [answer for _, answer in usable]
    joined = (
        np.concatenate([getattr(c, part) for c, _ in usable])
        for part in ("of_class", "of_build", "scale", "rest")
    )
    of_class, of_build, scale, rest = joined
    rows = Ranking(0, cases[0].names, of_class, of_build, scale, rest, None)

    def loss(weights: Floats) -> tuple[float, Floats]:
        total, fit, coherence = scores(weights, rows)
        odds = np.exp(SHARPNESS * total)
        chance = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
        value = -np.log(chance[answers]).sum() + PENALTY * weights @ weights
        chance[answers] -= 1
        pull = SHARPNESS * chance * scale
        by_class = (pull * confidence.CLASS_FIT * fit * (1 - fit)) @ of_class
        by_build = (pull * confidence.COHERENCE * coherence * (1 - coherence)) @ of_build
        return float(value), np.concatenate([by_class, by_build]) + 2 * PENALTY * weights

    names = [*rows.names[0], *rows.names[1]]
    bounds = [(REPEATS.get(name), REPEATS.get(name)) for name in names]
    start = np.array([REPEATS.get(name, 0) for name in names], float)
    best: Floats = minimize(
        loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": 60}
    ).x
    return best


def is_hit(weights: Floats, case: Ranking) -> bool:
    return case.answer in np.argsort(-scores(weights, case)[0])[:SHOWN].tolist()


def main() -> None:
    with real_data(DATASET) as data:
        cases = {kind: rankings(kind, data.catalogue, data.book) for kind in FITTED_KINDS}
    columns = np.array([fitted(found) for found in cases.values()]).T.round(2)
    rows = iter(columns.tolist())
    for table, names in zip(("CLASS_FIT", "COHERENCE"), cases["feat"][0].names, strict=True):
        print(f"{table} = {{", *(f'    "{name}": {tuple(next(rows))},' for name in names), "}", sep="\n")
    for kind in FITTED_KINDS[:2]:
        apart = [fitted([case for case in cases[kind] if case.fold != fold]) for fold in range(FOLDS)]
        hits = [is_hit(apart[case.fold], case) for case in cases[kind]]
        print(f"{kind}s, with weights from the other folds: {share(hits)}", file=sys.stderr)


if __name__ == "__main__":
    main()
