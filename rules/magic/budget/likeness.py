"""How far one card does another's job."""

import re
from functools import lru_cache
from itertools import pairwise
from math import sqrt

from rules.magic.card import Card
from rules.magic.functions import plain_text
from rules.magic.mana.cost import CARDS_REMEMBERED, effective_cost

MAIN_TYPES = frozenset({"Creature", "Instant", "Sorcery", "Artifact", "Enchantment", "Planeswalker", "Land"})
SPELLS = frozenset({"Instant", "Sorcery"})
FUNCTION, WORDING, TYPE, COST, BODY = (
    0.34,
    0.26,
    0.14,
    0.18,
    0.08,
)  # shares, set by reading stand-ins for staples


def likeness(card: Card, other: Card) -> float:
    """From 0 to 1."""
    wording = sqrt(_overlap(_phrases(card), _phrases(other)))
    return outline_likeness(card, other) + WORDING * wording + BODY * _body(card, other)


def outline_likeness(card: Card, other: Card) -> float:
    """The part that needs no reading, to sift a whole pool by."""
    functions = _overlap(card.functions, other.functions) if card.functions else 0.5 * (not other.functions)
    types = _overlap(card.types & MAIN_TYPES, other.types & MAIN_TYPES)
    if not types and card.types & SPELLS and other.types & SPELLS:
        types = 0.6
    cost = max(0, 1 - abs(card.mana_value - other.mana_value) / (2 + card.mana_value / 3))
    return FUNCTION * functions + TYPE * types + COST * cost


def _body(card: Card, other: Card) -> float:
    """For a creature, its size, keywords and tribe. For the rest, what it is really cast for."""
    if not card.is_creature:
        return float(effective_cost(other) <= effective_cost(card))
    traits = (frozenset([*each.keywords, *each.subtypes, f"power {each.power}"]) for each in (card, other))
    return sqrt(_overlap(*traits))


@lru_cache(CARDS_REMEMBERED)
def _phrases(card: Card) -> frozenset[object]:
    return frozenset(pairwise(re.findall(r"[a-z~]+|[+-]\d", plain_text(card))))


def _overlap(one: frozenset[object], other: frozenset[object]) -> float:
    return 2 * len(one & other) / (len(one) + len(other) or 1)
