"""From a blueprint to sixty cards."""

from collections import Counter

from rules.errors import Refusal
from rules.magic.card import Card, Pile
from rules.magic.constructed.blueprint import Blueprint
from rules.magic.constructed.fit import Fit
from rules.magic.constructed.judging import free_mana, lands_by_formula
from rules.magic.constructed.lands import choose_lands
from rules.magic.constructed.library import Library
from rules.magic.constructed.spells import SpellPicker
from rules.magic.constructed.wishes import Wishes, castable
from rules.magic.scoring import usual_lands

ROUNDS = 3
STARVING = 0.3
PER_STARVED_ROUND = 25  # hundredths of a card's value


def assemble(library: Library, wishes: Wishes, blueprint: Blueprint) -> dict[Card, int]:
    """Choose spells, see what they are worth to each other, and choose again until nothing is starved."""
    picker = SpellPicker(library, wishes, blueprint)
    spells = picker.first_guess()
    shunned: Counter[Card] = Counter()
    fit = Fit(library, spells, blueprint.theme, blueprint.style)
    for turn in range(ROUNDS):
        count = library.rules.size - _land_count(library, wishes, blueprint, spells if turn else {})
        spells = picker.pick(count, fit, shunned) or _refuse(library, wishes)
        fit = Fit(library, spells, blueprint.theme, blueprint.style)
        strays = _strays(spells, wishes, blueprint)
        starved = [card for card in strays if fit.hunger(card)[0] > STARVING]
        if blueprint.shell and not starved and not free_mana(library, spells) * (not turn):
            break
        shunned.update(dict.fromkeys(starved, PER_STARVED_ROUND))
    spells = _tidied(picker, spells, fit, shunned)
    return spells | choose_lands(library, wishes, blueprint, spells)


def _strays(spells: Pile, wishes: Wishes, blueprint: Blueprint) -> list[Card]:
    """The spells that are there on the builder's word alone."""
    shell = blueprint.shell
    vouched = {card for card in spells if shell and shell.share(card) > 0.1}
    return [card for card in spells if card not in wishes.include and card not in vouched]


def _tidied(
    picker: SpellPicker, spells: dict[Card, int], fit: Fit, shunned: Counter[Card]
) -> dict[Card, int]:
    """Trade the one-ofs that only square a quota for more copies of the rest."""
    singles = [
        c
        for c in _strays(spells, picker.wishes, picker.blueprint)
        if spells[c] == 1 < picker.library.limit(c)
    ]
    if len(singles) < 2:
        return spells
    singles.sort(key=fit.value)
    for dropped in (singles[:-1], singles[: len(singles) // 2]):
        if tidy := picker.pick(
            sum(spells.values()), fit, shunned, [card for card in spells if card not in dropped]
        ):
            return tidy
    return spells


def _land_count(library: Library, wishes: Wishes, blueprint: Blueprint, spells: Pile) -> int:
    rules = library.rules
    wanted: float
    if (given := wishes.lands if wishes.lands is not None else blueprint.lands) is not None:
        wanted = given
    elif blueprint.shell:
        wanted = (
            blueprint.shell.lands_in(rules.size)
            - free_mana(library, spells)
            + _lost_land_faces(wishes, blueprint)
        )
    elif spells:
        landfall = blueprint.theme is not None and blueprint.theme.key == "landfall"
        wanted = lands_by_formula(spells, rules, blueprint.style) - free_mana(library, spells) + 2 * landfall
    else:
        wanted = usual_lands(rules, blueprint.style)
    lands = sum(copies or 1 for card, copies in wishes.include.items() if card.is_land)
    asked = sum(copies or 1 for card, copies in wishes.include.items() if not card.is_land)
    return min(max(round(wanted), lands), rules.size - asked)


def _lost_land_faces(wishes: Wishes, blueprint: Blueprint) -> float:
    """The shell's spells that double as lands, and that this deck can't play."""
    mean = blueprint.shell.mean if blueprint.shell else {}
    barred = (
        c for c in mean if not wishes.allows(c) or not (blueprint.whole or castable(c, blueprint.colours))
    )
    return sum(
        mean[card]
        for card in barred
        if not card.is_land and ("// Land" in card.type_line or "cycling {1}" in card.text)
    )


def _refuse(library: Library, wishes: Wishes) -> dict[Card, int]:
    if wishes.budget is not None:
        raise Refusal(
            f"No {library.rules.name} deck like that can be bought for ${wishes.budget:,.2f}. Raise the budget."
        )
    raise Refusal(
        f"Too few {library.rules.name} cards are left in those colours to fill a deck. Allow more colours or cards."
    )
