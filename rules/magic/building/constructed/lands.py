"""Choosing a deck's lands: a real list's where the spells are that list's, and otherwise a new base."""

from collections import Counter
from math import inf

import numpy as np

from rules.magic.building.constructed.affording import for_main, is_engine, vital_lands
from rules.magic.building.constructed.blueprint import Blueprint
from rules.magic.building.constructed.brews import within_means
from rules.magic.building.constructed.library import Library
from rules.magic.building.constructed.wishes import Wishes
from rules.magic.cards.card import Card, Pile
from rules.magic.cards.colours import within
from rules.magic.cards.themes import LAND_THEMES
from rules.magic.decks.price import cost_of, dollars
from rules.magic.mana import castability, mana_base
from rules.magic.metagame.neighbours import Neighbours

FAITHFUL = 0.75  # of the spells, shared with the list whose lands are taken
TOLERATED_LOSS = 0.025  # in castability, against that list with its own spells
ESSENTIAL = 0.75
NAMED_LANDS = frozenset({"gates", "tapped-lands", "caves", "towns"})  # the mana solver sees to the rest
THEME_LANDS, CHEAP_LAND = 19, 0.01  # copies, and the share of a budget for one


def choose_lands(library: Library, wishes: Wishes, blueprint: Blueprint, spells: Pile) -> dict[Card, int]:
    count = library.rules.size - sum(spells.values())
    money = None if wishes.budget is None else max(for_main(wishes.budget) - cost_of(spells), 0)
    asked = _asked(library, wishes, blueprint, count, money)

    def usable(land: Card) -> bool:
        gate = "Gate" in land.subtypes and any("ten-gates" in card.needs for card in asked)
        coloured = blueprint.whole or gate or within(land.identity, blueprint.colours)
        return land in asked or (coloured and wishes.allows(land) and land.legal_in(library.rules.key))

    shell = blueprint.shell
    barred = [card for card in (shell.slots if shell else ()) if card.is_land and not usable(card)]
    real = _real_lands(library, shell, spells, count, asked, barred) if shell else None
    if real and (money is None or cost_of(real) <= money):
        return real
    fixed = Counter(asked)
    for land in Counter(theme_lands(library, wishes, blueprint)).elements():
        if (
            fixed.total() < count
            and land not in asked
            and (money is None or cost_of(fixed) + cost_of({land: 1}) <= money)
        ):
            fixed[land] += 1
    for land, shares in shell.slots.items() if shell else ():
        engine = is_engine(land) if money is None else land in vital_lands(blueprint)
        if land.is_land and engine and usable(land) and land not in asked:
            wanted = min(
                sum(share >= ESSENTIAL for share in shares), library.limit(land), count - fixed.total()
            )
            if money is None or cost_of(fixed) + cost_of({land: wanted}) <= money:
                fixed[land] = wanted
    lands = [
        land
        for land in library.lands
        if (usable(land) and not wishes.include.get(land))
        or (land.is_basic and land.name not in wishes.brief.avoid)
    ]
    popularity = {card.name: copies for card, copies in shell.mean.items() if card.is_land} if shell else {}
    budget = None if money is None else max(money, cost_of(fixed))
    return mana_base(spells, count, library.rules, lands, fixed=+fixed, popularity=popularity, budget=budget)


def theme_lands(library: Library, wishes: Wishes, blueprint: Blueprint) -> dict[Card, int]:
    """The lands that a theme or an asked card needs, with as many different names as can be."""
    theme, colours = blueprint.theme, blueprint.colours
    wanted = [(need.is_met_by, round(need.copies) + 2) for need in wishes.needs if need.met_by in NAMED_LANDS]
    if theme and theme.key in LAND_THEMES:
        wanted.insert(0, (theme.enables, THEME_LANDS))
    if blueprint.shell or not wanted:
        return {}
    collecting = any("ten-gates" in card.needs for card in wishes.include)
    suits, count = wanted[0]
    lands = [
        land
        for land in library.lands
        if suits(land)
        and (collecting or within(land.identity, colours))
        and within_means(land, wishes, CHEAP_LAND)
    ]
    lands.sort(key=lambda land: (-len(set(land.produces) & set(colours)), land.edhrec_rank or inf))
    return dict(Counter((lands * library.rules.copies)[:count]))


def _asked(
    library: Library, wishes: Wishes, blueprint: Blueprint, count: int, money: float | None
) -> dict[Card, int]:
    asked = Counter({card: copies or 1 for card, copies in wishes.include.items() if card.is_land})
    for land in [land for land in asked if wishes.include[land] is None]:
        usual = blueprint.shell.mean.get(land) if blueprint.shell else None
        suits = min(round(usual or (2 if "Legendary" in land.types else 4)), library.limit(land))
        while (
            asked[land] < suits
            and asked.total() < count
            and (money is None or cost_of(asked) + dollars(land) <= money)
        ):
            asked[land] += 1
    return asked


def _real_lands(
    library: Library, shell: Neighbours, spells: Pile, count: int, asked: Pile, barred: list[Card]
) -> dict[Card, int] | None:
    """The most typical base among the lists that fit. Whole, so that each fetch land keeps its targets."""
    field, rows = shell.field, shell.rows
    overlap = field.overlap(spells)[rows]
    fits = (overlap >= FAITHFUL) & (field.sizes[rows] - field.spell_counts[rows] == count)
    fits &= field.copies(barred)[:, rows].sum(axis=0) == 0
    bases = []
    for place in np.flatnonzero(fits):
        deck = field.pile(rows[place])
        lands = {card: copies for card, copies in deck.items() if card.is_land}
        if all(lands.get(land, 0) == n for land, n in asked.items()) and all(
            n <= library.limit(c) for c, n in lands.items()
        ):
            typical = sum(sum(shell.slots[land][:copies]) for land, copies in lands.items()) / max(count, 1)
            bases.append((typical + overlap[place], deck, lands))
    if not bases:
        return None
    _, deck, lands = max(bases, key=lambda base: base[0])
    return (
        lands if castability({**spells, **lands}).score >= castability(deck).score - TOLERATED_LOSS else None
    )
