"""What the judges of 60-card and commander decks share."""

from rules.magic.scoring.overall import Score, ramp, verdict_of
from rules.magic.scoring.shape import STEPS, Curve, curve_of, curve_score, land_score, step_of

__all__ = [
    "STEPS",
    "Curve",
    "Score",
    "curve_of",
    "curve_score",
    "land_score",
    "ramp",
    "step_of",
    "verdict_of",
]
