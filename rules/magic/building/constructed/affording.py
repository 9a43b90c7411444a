"""Dividing a budget between spells, lands and the sideboard."""

from rules.magic.building.constructed.blueprint import Blueprint
from rules.magic.cards.card import Card
from rules.magic.decks.price import known_price

SIDEBOARD_SHARE = 0.08
LEAN_SIDEBOARD = 15.0  # dollars, which always buy a fair one
KEY_SHARE = 0.5  # of a budget: with dearer key cards, too little is left for the rest
ENGINE_COPIES = 7
LAND_SHARES = (0.02, 0.02, 0.2, 0.35, 0.4, 0.45)  # by the number of colours
CORE = 0.5
LAND_LOSS = (0.1, 0.1, 0.3, 0.7, 1.0, 1.0)
"""By the number of colours: how much a deck suffers for a cheaper land, beside a cheaper spell."""


def for_main(budget: float) -> float:
    return budget - min(budget * SIDEBOARD_SHARE, LEAN_SIDEBOARD + budget * SIDEBOARD_SHARE / 3)


def for_spells(blueprint: Blueprint, budget: float) -> float:
    lands = budget * LAND_SHARES[len(blueprint.colours)]
    if blueprint.shell:
        core = _core(blueprint)
        real = sum(known_price(card) for card in core if card.is_land)
        needed = sum(known_price(card) for card in core if card in vital_lands(blueprint))
        lands = min(real, max(lands, min(needed, budget / 2)))
    return for_main(budget) - lands


def is_engine(land: Card) -> bool:
    """A land that is played for more than its colours, such as Urza's Tower or an artifact land."""
    return not land.is_basic and (
        land.produces == "C" or len(land.types - {"Legendary", "Snow"}) > 1 or "Gate" in land.subtypes
    )


def vital_lands(blueprint: Blueprint) -> set[Card]:
    """The lands that a shell runs on, and that are worth money. A few Wastelands are only a luxury."""
    mean = blueprint.shell.mean if blueprint.shell else {}
    engines = {card for card in mean if card.is_land and is_engine(card)}
    return engines if sum(mean[card] for card in engines) >= ENGINE_COPIES else set()


def affordable_share(blueprint: Blueprint, budget: float) -> float:
    """How much of a shell the budget buys, or 0 if it doesn't buy the cards that make it that deck."""
    like = blueprint.shell.archetype if blueprint.shell else None
    keys = like.key_cards[:2] if like else ()
    vital = vital_lands(blueprint)

    def weight(card: Card) -> float:
        return 1 if not card.is_land or card in vital else LAND_LOSS[len(blueprint.colours)]

    core = sorted(
        _core(blueprint), key=lambda card: (card.name not in keys, known_price(card) / weight(card))
    )
    money, lost = for_main(budget), 0.0
    for card in core:
        money -= known_price(card)
        if money < budget * (1 - KEY_SHARE) and card.name in keys:
            return 0
        lost += weight(card) * (money < 0)
    return 1 - lost / max(sum(not card.is_land for card in core), 1)


def _core(blueprint: Blueprint) -> list[Card]:
    """A card for each slot that most of the shell's lists fill."""
    slots = blueprint.shell.slots if blueprint.shell else {}
    return [card for card, shares in slots.items() for share in shares if share >= CORE]
