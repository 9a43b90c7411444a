"""How good a card is likely to be in 60-card play, before any results are known."""

import re
from math import exp, log10

from rules.magic.cards.card import Card
from rules.magic.mana.cost import effective_cost

# The log-odds that tournament decks play a card, fitted by `python -m benchmarks.magic.card_prior`.
WEIGHTS = {
    "obscurity": -0.39, "forgotten": -1.36, "price": 1.25, "penny": 1.16, "cost": -0.28, "one mana": 0.29,
    "words": 0.33, "faces": 0.2, "Planeswalker": 0.06, "Enchantment": -0.61, "Artifact": -0.24,
    "Legendary": -0.47, "body": 0.25, "removal": 0.13, "sweeper": 0.13, "counterspell": 0.19, "discard": 0.29,
    "draw": 0.21, "mana-rock": 0.08, "land-ramp": -0.17, "combat-trick": -0.22, "Flying": 0.09, "Haste": 0.29,
    "Flash": 0.48, "Lifelink": 0.26, "Prowess": 0.24, "Defender": -0.31, "enters": 0.4, "crowd": -0.37,
    "upkeep": -0.71, "tap cost": -0.3, "any target": 0.53,
}  # fmt: skip
SPREAD = 1.6  # softens the odds, so that the best cards still differ
UNKNOWN_RANK, UNKNOWN_PRICE = 4000, 0.5  # those of a middling playable, as the starter pack's cards are
LAST_PENNY_RANK = 12_000  # Penny Dreadful shows which cheap cards win duels, as no Commander rank can

PARAPHRASED = 2  # printed text is about this much longer than the starter pack's

FUNCTIONS = frozenset(
    {"removal", "sweeper", "counterspell", "discard", "draw", "mana-rock", "land-ramp", "combat-trick"}
)
KEYWORDS = ("Flying", "Haste", "Flash", "Lifelink", "Prowess", "Defender")
PHRASES = {
    "enters": " enters, ",
    "crowd": "each player",
    "upkeep": "upkeep",
    "tap cost": "{T}",
    "any target": "any target",
}
_CHEAPER = re.compile(
    r"less to cast|rather than pay|Delve|Convoke|Evoke|Warp|Affinity|Impending|Madness|Prototype"
)


def card_quality(card: Card) -> float:
    """From 0 to 1. Bulk scores about 0.1, and a staple 0.7 or more."""
    odds = sum(WEIGHTS[name] * value for name, value in traits(card).items())
    return 1 / (1 + exp(-odds / SPREAD))


def traits(card: Card) -> dict[str, float]:
    """What the weights apply to. It runs over a whole pool, so it reads little of the text."""
    text, types = card.text, card.types
    cost = (card.mana_value + effective_cost(card)) / 2 if _CHEAPER.search(text) else card.mana_value
    found = {
        "obscurity": log10(max(card.edhrec_rank or UNKNOWN_RANK, 300) / UNKNOWN_RANK),
        "forgotten": max(0.0, (card.edhrec_rank or 0) / 10_000 - 1),
        "price": log10(min(max(card.price or UNKNOWN_PRICE, 0.1), 10) / UNKNOWN_PRICE),
        "penny": log10(LAST_PENNY_RANK / min(max(card.penny_rank or LAST_PENNY_RANK, 100), LAST_PENNY_RANK)),
        "cost": min(max(cost, 1), 6) - 3,
        "one mana": cost <= 1,
        "words": min(len(text) * (1 if card.oracle_id else PARAPHRASED), 300) / 100 - 2,
        "faces": bool(card.faces),
    }
    for kind in ("Planeswalker", "Enchantment", "Artifact", "Legendary"):
        found[kind] = kind in types
    if "Creature" in types:
        body = 0.65 * _figure(card.power) + 0.35 * _figure(card.toughness)
        found["body"] = min(max(body - cost, -2), 1.5)
    found.update((name, 1) for name in FUNCTIONS & card.functions)
    found.update((name, 1) for name in card.keywords if name in KEYWORDS)
    found.update((name, 1) for name, phrase in PHRASES.items() if phrase in text)
    return found


def _figure(printed: str | None) -> int:
    return int(printed) if printed and printed.isdecimal() else 2
