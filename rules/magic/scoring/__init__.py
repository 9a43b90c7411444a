"""What the judges of 60-card and commander decks share."""

from rules.magic.scoring.overall import FLOOR, Score, ramp, verdict, verdict_of
from rules.magic.scoring.quality import card_quality
from rules.magic.scoring.shape import STEPS, Curve, curve_of, curve_score, land_score, step_of
from rules.magic.scoring.tables import usual_curve, usual_lands

__all__ = [
    "FLOOR",
    "STEPS",
    "Curve",
    "Score",
    "card_quality",
    "curve_of",
    "curve_score",
    "land_score",
    "ramp",
    "step_of",
    "usual_curve",
    "usual_lands",
    "verdict",
    "verdict_of",
]
