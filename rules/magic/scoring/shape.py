"""A deck's curve and land count, each scored against a reference."""

from collections.abc import Mapping
from itertools import accumulate

from rules.magic.cards.card import Card, Pile
from rules.magic.mana.cost import effective_cost
from rules.magic.scoring.overall import Score, ramp
from rules.wording import counted

STEPS = ("0-1", "2", "3", "4", "5+")
Curve = tuple[float, ...]
"""The share of spells at each of `STEPS`."""

WORTH_SAYING = 0.8
# Distances between curves, in mana a spell. Nine in ten tournament decks are within 0.3 of their like.
CLOSE_CURVE, HOPELESS_CURVE = 0.15, 1.2
HOPELESS_LANDS = 6
"""Past the slack, this many lands too few or too many score nothing."""


def step_of(card: Card) -> int:
    """Its place in `STEPS`, by what it is really cast for."""
    return min(max(round(effective_cost(card)), 1), len(STEPS)) - 1


def curve_of(cards: Mapping[Card, float]) -> Curve:
    counts = [0.0] * len(STEPS)
    for card, copies in cards.items():
        counts[step_of(card)] += copies * (not card.is_land)
    return tuple(count / (sum(counts) or 1) for count in counts)


def curve_score(spells: Pile, reference: Curve, like: str = "decks like it") -> Score:
    """By how far the average spell would have to move along the curve to match the reference."""
    if not spells:
        return Score(0, ("The deck has no spells.",))
    gaps = [own - usual for own, usual in zip(curve_of(spells), reference, strict=True)]
    value = ramp(sum(map(abs, accumulate(gaps))), HOPELESS_CURVE, CLOSE_CURVE)
    if value >= WORTH_SAYING:
        return Score(value)
    over, under = gaps.index(max(gaps)), gaps.index(min(gaps))
    total = sum(spells.values())
    have, usual = round((gaps[under] + reference[under]) * total), round(reference[under] * total)
    moved = max(1, round(min(gaps[over], -gaps[under]) * total))
    return Score(
        value,
        (f"It has {counted(have, 'spell')} at {STEPS[under]} mana, where {like} play about {usual}.",),
        (f"Trade {counted(moved, 'spell')} at {STEPS[over]} mana for some at {STEPS[under]}.",),
    )


def land_score(lands: float, wanted: float, slack: float = 1, like: str = "decks like it") -> Score:
    """Full marks within `slack` lands of the number wanted."""
    gap = lands - wanted
    value = ramp(abs(gap), slack + HOPELESS_LANDS, slack)
    if value >= WORTH_SAYING:
        return Score(value)
    change = counted(round(abs(gap)), "land")
    return Score(
        value,
        (f"It has {counted(round(lands), 'land')}, where {like} play about {round(wanted)}.",),
        (f"Cut {change} for spells." if gap > 0 else f"Add {change}.",),
    )
