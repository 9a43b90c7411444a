"""From four scores to one verdict."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.verdict import Verdict

WEIGHTS = {"mana_curve": 0.25, "land_ratio": 0.25, "synergy": 0.25, "consistency": 0.25}
FLOOR = 0.45
"""A deck with any score below this doesn't pass: a perfect curve can't make up for uncastable spells."""


class Score(NamedTuple):
    """A score from 0 to 1, with what held it down and what would raise it."""

    value: float
    issues: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()


def ramp(value: float, worst: float, best: float) -> float:
    """0 at `worst` or beyond, 1 at `best` or beyond, and a straight line between."""
    return min(1.0, max(0.0, (value - worst) / (best - worst)))


def verdict_of(scores: Mapping[str, Score], faults: Iterable[str] = ()) -> Verdict:
    """The verdict with each score's own words, the worst score's first."""
    rounded = {name: round(float(scores[name].value), 3) for name in WEIGHTS}
    worst_first = sorted(scores.values(), key=lambda score: score.value)
    return Verdict(
        overall=round(sum(weight * rounded[name] for name, weight in WEIGHTS.items()), 3),
        scores=rounded,
        faults=tuple(faults),
        issues=tuple(issue for score in worst_first for issue in score.issues),
        suggestions=tuple(suggestion for score in worst_first for suggestion in score.suggestions),
        sound=min(rounded.values()) >= FLOOR,
    )
