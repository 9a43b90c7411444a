"""From a blueprint to sixty cards."""

from collections import Counter
from dataclasses import replace
from typing import NoReturn

from rules.errors import Refusal
from rules.magic.building.constructed.blueprint import Blueprint
from rules.magic.building.constructed.fit import Fit
from rules.magic.building.constructed.judging import free_mana, reference_lands
from rules.magic.building.constructed.lands import choose_lands, theme_lands
from rules.magic.building.constructed.library import Library
from rules.magic.building.constructed.spells import VOUCHED, SpellPicker
from rules.magic.building.constructed.wishes import Wishes
from rules.magic.cards.card import Card, Pile
from rules.magic.cards.colours import in_order
from rules.magic.cards.themes import LAND_THEMES
from rules.wording import money

ROUNDS = 3
FIRST_GUESS_AT_LANDS = 23
SPLASH = 5  # spells
STARVING = 0.3
PER_STARVED_ROUND = 25  # hundredths of a card's value


def assemble(library: Library, wishes: Wishes, blueprint: Blueprint) -> dict[Card, int]:
    """Choose spells, see what they are worth to each other, and choose again until nothing is starved."""
    picker = SpellPicker(library, wishes, blueprint)
    spells = picker.first_guess()
    shunned: Counter[Card] = Counter()
    lands = theme_lands(library, wishes, blueprint)
    fit = Fit(library, spells | lands, blueprint.theme, blueprint.style)
    for turn in range(ROUNDS):
        count = library.rules.size - _land_count(library, wishes, blueprint, fit if turn else None)
        spells = picker.pick(count, fit, shunned) or _refuse(library, wishes)
        fit = Fit(library, spells | lands, blueprint.theme, blueprint.style)
        strays = _strays(spells, wishes, blueprint)
        starved = [card for card in strays if fit.lack(card).share > STARVING or fit.clash(card)]
        settled = turn or (blueprint.shell and not free_mana(library, spells))
        if settled and not starved:
            break
        shunned.update(dict.fromkeys(starved, PER_STARVED_ROUND))
    if (kept := _colours_worth_playing(spells, wishes, blueprint)) != blueprint.colours:
        return assemble(library, wishes, replace(blueprint, colours=kept))
    spells = picker.tidy(spells, fit, shunned)
    return spells | choose_lands(library, wishes, blueprint, spells)


def _colours_worth_playing(spells: Pile, wishes: Wishes, blueprint: Blueprint) -> str:
    """A brew drops a colour that nobody asked for and that only a few spells turn out to need."""
    if (
        blueprint.shell
        or wishes.colours is not None
        or (blueprint.theme and blueprint.theme.key in LAND_THEMES)
    ):
        return blueprint.colours
    asked = in_order(card.identity for card in wishes.include)
    copies = {c: sum(n for card, n in spells.items() if c in card.colours) for c in blueprint.colours}
    return "".join(c for c in copies if c in asked or copies[c] >= SPLASH) or blueprint.colours


def _strays(spells: Pile, wishes: Wishes, blueprint: Blueprint) -> list[Card]:
    """The spells that are there on the builder's word alone."""
    shell = blueprint.shell
    vouched = {card for card in spells if shell and shell.share(card) > VOUCHED}
    return [card for card in spells if card not in wishes.include and card not in vouched]


def _land_count(library: Library, wishes: Wishes, blueprint: Blueprint, fit: Fit | None) -> int:
    rules = library.rules
    wanted: float
    if (given := wishes.lands if wishes.lands is not None else blueprint.lands) is not None:
        wanted = given
    elif blueprint.shell:
        wanted = (
            blueprint.shell.lands_in(rules.size)
            - (free_mana(library, fit.spells) - free_mana(library, blueprint.shell.mean) if fit else 0)
            + _lost_land_faces(wishes, blueprint)
        )
    elif fit:
        wanted = reference_lands(fit)
    else:
        wanted = FIRST_GUESS_AT_LANDS
    lands = sum(copies or 1 for card, copies in wishes.include.items() if card.is_land)
    asked = sum(copies or 1 for card, copies in wishes.include.items() if not card.is_land)
    return min(max(round(wanted), lands), rules.size - asked)


def _lost_land_faces(wishes: Wishes, blueprint: Blueprint) -> float:
    """The shell's spells that double as lands, and that this deck can't play."""
    mean = blueprint.shell.mean if blueprint.shell else {}
    barred = (
        c
        for c in mean
        if not wishes.allows(c) or not c.legal_in(wishes.brief.format) or not blueprint.plays(c)
    )
    return sum(
        mean[card]
        for card in barred
        if not card.is_land and ("// Land" in card.type_line or "cycling {1}" in card.text)
    )


def _refuse(library: Library, wishes: Wishes) -> NoReturn:
    name = library.rules.name
    if wishes.budget is not None:
        raise Refusal(f"No {name} deck like that can be bought for {money(wishes.budget)}. Raise the budget.")
    raise Refusal(f"Too few {name} cards are left to fill a deck. Allow more colours or cards.")
