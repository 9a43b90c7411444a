"""What a deck's spells must add up to: its colours, its theme, its curve and its jobs."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, inf
from typing import NamedTuple

from rules.magic.building.constructed.blueprint import Blueprint
from rules.magic.building.constructed.library import FAST_FORMATS
from rules.magic.building.constructed.recipes import CURVES, recipe, roles_of
from rules.magic.building.constructed.wishes import Wishes, pays_for
from rules.magic.cards.card import Card
from rules.magic.cards.needs import OF_LANDS
from rules.magic.cards.themes import LAND_THEMES, THEMES, Theme
from rules.magic.decks.formats import Format
from rules.magic.scoring import curve_of, step_of

RECIPE_SPELLS = 36
COLOUR_SPELLS = (0, 16, 10, 6, 4, 3)  # the least of each colour, by the number of colours
SHELL_COLOUR_SPELLS, SPLASH = 8, 3
THEME_SHARE, SHELL_THEME_SHARE = 0.66, 0.62
PAYOFFS, ENABLERS, TRIBE_SHARE, ALLIES = (10, 18), 12, 0.62, 6
HEAVY_FEED = {"mill": 20, "burn": 20}  # these win by sheer count
# The value that a deck gives up rather than miss a quota by one copy.
PROMISE, STRUCTURE, LEANING = 1.5, 0.3, 0.12
AMPLE = 1.3  # of the least that an asked card needs
CURVE_SLACK, SHELL_SLACK = 2.5, 3


class Count(NamedTuple):
    """Bounds on the copies of the spells that pass a test."""

    test: Callable[[Card], object]
    least: float
    most: float = inf
    penalty: float = STRUCTURE


def counts(blueprint: Blueprint, wishes: Wishes, rules: Format, spells: int) -> Iterator[Count]:
    yield from _colours(blueprint, wishes, spells)
    if blueprint.theme and blueprint.theme.key in LAND_THEMES:
        yield Count(blueprint.theme.rewards, 0 if blueprint.shell else PAYOFFS[1], penalty=0.6)
    elif blueprint.theme and not blueprint.embodies_theme:
        yield from _theme(blueprint.theme, spells, brew=blueprint.shell is None)
    if blueprint.theme and wishes.brief.tribe and (second := THEMES.get(wishes.brief.theme or "")):
        yield Count(second.serves, ENABLERS)
    for need in () if blueprint.shell else wishes.needs:
        if need.met_by not in OF_LANDS:
            yield Count(need.is_met_by, round(need.copies * AMPLE), penalty=PROMISE)
    yield from _curve(blueprint, rules, spells)
    yield from _jobs(blueprint, spells)


def _colours(blueprint: Blueprint, wishes: Wishes, spells: int) -> Iterator[Count]:
    if blueprint.whole:
        return
    for colour in blueprint.colours:
        least = COLOUR_SPELLS[len(blueprint.colours)] * min(spells / RECIPE_SPELLS, 1)
        if blueprint.shell:
            mean = blueprint.shell.mean
            played = sum(n for card, n in mean.items() if colour in card.identity and not card.is_land)
            real = sum(n for card, n in mean.items() if colour in card.colours)
            # Where asked cards pick out a real deck, its own use of a colour is enough.
            added = SPLASH if wishes.names_a_deck else SHELL_COLOUR_SPELLS
            least = min(least, real / 2 if wishes.names_a_deck and played >= 0.5 else added)
        if wishes.colours is not None:
            yield Count(
                partial(_of_colour if wishes.names_a_deck else pays_for, colour),
                round(least),
                penalty=PROMISE,
            )


def _theme(theme: Theme, spells: int, *, brew: bool) -> Iterator[Count]:
    yield Count(
        theme.serves,
        ceil(spells * (THEME_SHARE if brew else SHELL_THEME_SHARE)),
        penalty=PROMISE,
    )
    if not brew:
        yield Count(theme.enables, 8, penalty=PROMISE)
        yield Count(theme.rewards, 8 * bool(theme.payoff), penalty=PROMISE)
        return
    yield Count(
        theme.enables, HEAVY_FEED.get(theme.key, max(ENABLERS, round(theme.feed * spells * 1.5))), penalty=0.6
    )
    if theme.payoff:
        yield Count(theme.rewards, 8, penalty=PROMISE)
        yield Count(lambda card: theme.rewards(card) and theme.is_native(card), 8)
        yield Count(lambda card: theme.rewards(card) and not theme.enables(card), 0, PAYOFFS[1] - 4)
        yield Count(theme.rewards, PAYOFFS[0], penalty=LEANING)
    if theme.tribe:
        yield Count(lambda card: theme.tribe in card.subtypes, round(spells * TRIBE_SHARE))
    for ally in theme.allies[:1]:
        yield Count(THEMES[ally].enables, ALLIES, penalty=LEANING)


def _curve(blueprint: Blueprint, rules: Format, spells: int) -> Iterator[Count]:
    shell = blueprint.shell
    curve = blueprint.curve or (curve_of(shell.mean) if shell else CURVES[blueprint.style])
    slack = 1 if blueprint.curve else SHELL_SLACK if shell else CURVE_SLACK
    if not shell and blueprint.theme and blueprint.theme.key == "reanimator":
        curve = (0.25, 0.25, 0.15, 0.13, 0.22)
    for step, share in enumerate(curve):
        # A brew in a fast format needn't fill the top of its curve.
        optional = (
            step >= 3
            and rules.key in FAST_FORMATS
            and not (shell or blueprint.curve or blueprint.style == "ramp")
        )
        yield Count(
            partial(_at_step, step),
            0 if optional else round(share * spells - slack * (1 + (step == 0) / 2)),
            round(share * spells + slack * (1 + (step < 3 and not blueprint.curve) / 2)),
            STRUCTURE if blueprint.curve or not shell else LEANING,
        )


def _jobs(blueprint: Blueprint, spells: int) -> Iterator[Count]:
    """A shell's holes are filled with cards that do the same jobs."""
    if blueprint.shell:
        mean = {card: copies for card, copies in blueprint.shell.mean.items() if not card.is_land}
        usual = {
            role: sum(n for card, n in mean.items() if role in roles_of(card))
            for role in ("threat", "creatures", "removal", "sweeper", "counterspell", "draw", "ramp", "trick")
        }
        bounds = {role: (copies - 2, copies + SHELL_SLACK * (copies > 0.5)) for role, copies in usual.items()}
    else:
        scale = spells / RECIPE_SPELLS
        bounds = {
            role: (least * scale, most * scale)
            for role, (least, most) in recipe(blueprint.style, blueprint.colours, blueprint.theme).items()
        }
    for role, (least, most) in bounds.items():
        penalty = LEANING if blueprint.shell else STRUCTURE
        yield Count(partial(_in_role, role), round(least), round(most), penalty)


def _of_colour(colour: str, card: Card) -> bool:
    return colour in card.colours


def _at_step(step: int, card: Card) -> bool:
    return step_of(card) == step


def _in_role(role: str, card: Card) -> bool:
    return role in roles_of(card)
