"""A commander deck's lands: how many, and which of them its bracket and its plan allow."""

import numpy as np

from rules.magic.card import Card, Pile
from rules.magic.colours import within
from rules.magic.commander.fit import feeding, hunger
from rules.magic.commander.library import Library
from rules.magic.commander.plan import Plan
from rules.magic.commander.traits import Floats
from rules.magic.commander.valuation import Valuation
from rules.magic.commander.wishes import Wishes
from rules.magic.mana import land_count, mana_base
from rules.magic.price import FREE, price_of

FOR_LANDFALL = 3
FEWEST = {4: 0.32, 5: 0.27}
USUAL_RANGE = (0.35, 0.42)
"""As shares of the deck. Karsten's count runs low for casual decks that are full of cheap draw and ramp."""
DEAREST = {1: 8, 2: 12, 3: 35}
"""With no budget, the most dollars that a land may cost, by bracket."""


def lands_wanted(library: Library, plan: Plan, spells: Pile, bracket: int) -> int:
    rules = library.rules
    wanted = land_count(spells, rules) + FOR_LANDFALL * any(theme.key == "landfall" for theme in plan.themes)
    fewest = FEWEST.get(bracket, USUAL_RANGE[0]) if rules.key == "commander" else 0.38
    most = 0.30 if bracket == 5 and rules.key == "commander" else USUAL_RANGE[1]
    return round(float(np.clip(wanted, fewest * rules.size, most * rules.size)))


def cheapest_lands(library: Library, identity: str, count: int) -> float:
    """Basics are free, but a colourless deck must buy its lands."""
    if identity:
        return 0
    prices = [
        price_of(card) or np.inf for card in library.lands if card.produces == "C" and not card.identity
    ]
    wastes = (price_of(card) or np.inf for card in library.lands if card.is_basic and card.name not in FREE)
    return float(sum(sorted([*prices, *[min(wastes, default=np.inf)] * count])[:count]))


def choose_lands(
    wishes: Wishes, valuation: Valuation, spells: Pile, count: int, budget: float | None
) -> Pile:
    library = wishes.library
    return mana_base(
        spells,
        count,
        library.rules,
        _allowed(wishes, valuation.plan, spells),
        commanders=wishes.leaders,
        fixed={card: copies for card, copies in wishes.fixed.items() if card.is_land},
        popularity=_popularity(wishes, valuation, spells),
        budget=budget,
    )


def _allowed(wishes: Wishes, plan: Plan, spells: Pile) -> list[Card]:
    library, brief = wishes.library, wishes.brief
    open_ended = brief.budget is not None or library.rules.key != "commander"
    dearest = np.inf if open_ended else DEAREST.get(wishes.bracket, np.inf)

    def suits(card: Card) -> bool:
        unwanted = card.name in brief.avoid or not card.functions.isdisjoint(brief.avoid_functions)
        counted = card.game_changer or not card.functions.isdisjoint({"mass-land-denial", "extra-turn"})
        dear = (card.price or np.inf * library.priced) > dearest if library.priced else False
        fine = not (unwanted or dear or (counted and wishes.bracket < 4))
        return within(card.identity, plan.identity) and fine

    lands = [card for card in library.lands if card.name in FREE or card in wishes.fixed or suits(card)]
    held = {card.name for card in (*wishes.held, *spells)}
    combos = wishes.limits.forbidden(library.lore.combos_among([*held, *(card.name for card in lands)]))
    barred = {name for combo in combos for name in combo.cards} - held - FREE
    return [card for card in lands if card.name not in barred]


def _popularity(wishes: Wishes, valuation: Valuation, spells: Pile) -> dict[str, float]:
    """The chance that a deck like this plays each land, which brings in those that serve its plan."""
    library = wishes.library
    starved = hunger(library, feeding(library, valuation.plan, library.rows(list(spells))))
    by_plan: Floats = np.clip(0.45 * valuation.fit * library.fame, 0, 0.9) * (starved < 0.2)
    shelf = library.competitive if wishes.bracket >= 4 else library.precons
    chances = np.maximum(by_plan, shelf.usual * (wishes.bracket >= 4 or 0.5))
    lands = [card for card in library.lands if not card.is_basic]
    return {
        card.name: chance
        for card, chance in zip(lands, chances[library.rows(lands)], strict=True)
        if chance > 0.15
    }
