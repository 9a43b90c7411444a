"""How sure the mentor is of one suggestion."""

from dataclasses import dataclass
from typing import Literal

from rules.saga.mentor.memory import Strictness

Label = Literal["Strong", "Suggested", "Possible"]

STRONG, SUGGESTED = 0.7, 0.4
ALIGNMENT, CLASS_FIT, ACCEPTANCE, COHERENCE = 0.3, 0.25, 0.25, 0.2
TIER_STEP = 0.01  # at 0.05 the hide-one test loses two points, and with tiers sorted first, thirty for feats
STRICTNESS: dict[Strictness, float] = {"narrative": 0.9, "balanced": 1.0, "optimized": 1.1}


@dataclass(frozen=True)
class Inputs:
    """The first four run from about 0 to 1, and 0.5 says nothing. Only the result is held to its bounds."""

    alignment: float = 0.5
    class_fit: float = 0.5
    acceptance: float = 0.5
    coherence: float = 0.5
    cost: float = 0
    tier: int = 0
    shift: float = 0
    """What the anchor and ignored themes add or take away."""


def multiplier(tier: int, cost: float) -> float:
    return (1 - cost) * (1 + TIER_STEP * (tier - 3))


def score(inputs: Inputs) -> float:
    """What suggestions are ordered by: the confidence before strictness and its bounds."""
    base = (
        ALIGNMENT * inputs.alignment
        + CLASS_FIT * inputs.class_fit
        + ACCEPTANCE * inputs.acceptance
        + COHERENCE * inputs.coherence
    )
    return base * multiplier(inputs.tier, inputs.cost) + inputs.shift


def confidence(inputs: Inputs, strictness: Strictness) -> float:
    return round(min(1, max(0, score(inputs) * STRICTNESS[strictness])), 3)


def label(value: float) -> Label:
    return "Strong" if value >= STRONG else "Suggested" if value >= SUGGESTED else "Possible"
