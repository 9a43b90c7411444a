"""The cards that ship with the bot, so that it works before any sync.

Each line of a `.txt` file here is a card, and a line that starts with `#` is a comment:

    name | cost | type line | power/toughness or loyalty | formats | functions | abilities

- A cost has no braces: `2WW`, `1(U/R)`. In a type line, `-` stands for the dash.
- Formats open with the newest one that allows the card, which brings the older ones with it. `pauper` and
  `brawl` are added by name, `-legacy` is a ban and `1vintage` a restriction.
- Abilities are in the project's own words, apart by ` / `, with `~` for the card. One with no full stop lists
  keywords. Mana abilities keep the game's template, since the rules read lands by it.
"""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from rules.magic.cards.card import Card, read_type_line
from rules.magic.cards.colours import BASIC_LANDS, WUBRG, in_order
from rules.magic.cards.functions import functions_of, with_implied
from rules.magic.cards.profile import profiled

FOLDER = Path(__file__).parent

ALSO_LEGAL = {
    "standard": ("pioneer", "standardbrawl", "brawl"),
    "pioneer": ("modern",),
    "modern": ("legacy",),
    "legacy": ("vintage", "commander"),
    "commander": ("duel",),
    "pauper": ("paupercommander",),
}

_COST_SYMBOL = re.compile(r"\d+|(?<=\()[^)]+|[A-Z]")
_TEXT_SYMBOL = re.compile(r"\{([^}]+)\}")
_ADDED = re.compile(r"[Aa]dd ([^.]*)")


@cache
def starter_cards() -> tuple[Card, ...]:
    lines = (line for path in sorted(FOLDER.glob("*.txt")) for line in path.read_text("utf-8").splitlines())
    return tuple(profiled([_card(line) for line in lines if line and not line.startswith("#")]))


def _card(line: str) -> Card:
    name, cost, types, stats, formats, functions, effect = (cell.strip() for cell in line.split("|"))
    type_line, symbols = types.replace(" - ", " — "), _COST_SYMBOL.findall(cost)
    abilities = effect.replace("~", name.partition(",")[0]).split(" / ")
    text = "\n".join(abilities)
    innate = [letter for letter, land in BASIC_LANDS.items() if land in read_type_line(type_line).subtypes]
    power, _, toughness = stats.partition("/")
    marks = formats.split()
    banned = frozenset(mark[1:] for mark in marks if mark.startswith("-"))
    card = Card(
        name=name,
        type_line=type_line,
        mana_cost="".join(f"{{{symbol}}}" for symbol in symbols),
        mana_value=sum(int(symbol) if symbol.isdecimal() else symbol != "X" for symbol in symbols),
        text=text,
        colours=in_order(symbols),
        identity=in_order([*symbols, *innate, *_TEXT_SYMBOL.findall(text)]),
        produces=_produces(text),
        power=power if toughness else None,
        toughness=toughness or None,
        loyalty=stats if stats and not toughness else None,
        keywords=tuple(word for ability in abilities for word in _keywords(ability)),
        legal=frozenset().union(*(_and_older(mark) for mark in marks if mark.isalpha())) - banned,
        restricted=frozenset(mark[1:] for mark in marks if mark.startswith("1")),
        banned=banned,
    )
    return replace(card, functions=functions_of(card) | with_implied(functions.split()))


def _and_older(key: str) -> set[str]:
    return {key}.union(*map(_and_older, ALSO_LEGAL.get(key, ())))


def _keywords(ability: str) -> list[str]:
    if not ability or ability.endswith((".", '"')):
        return []
    return [re.sub(r" (?:[{\d]|from ).*", "", word).capitalize() for word in ability.split(", ")]


def _produces(text: str) -> str:
    added = " ".join(_ADDED.findall(text))
    symbols = "".join(_TEXT_SYMBOL.findall(added))
    any_colour = "color" in added or "Treasure" in text
    return (WUBRG if any_colour else in_order(symbols)) + "C" * ("C" in symbols)
