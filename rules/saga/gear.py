"""The weapons and armour that a sheet lists."""

import re

from rules.saga.options import Item
from rules.saga.rulebook import Rulebook
from rules.saga.standing import Standing

TYPICAL = {
    "Lightsabers": "Lightsaber",
    "Advanced Melee Weapons": "Vibro-Ax",
    "Rifles": "Blaster Rifle",
    "Pistols": "Blaster Pistol",
}
_FIELDS = {
    "Reflex": "reflex",
    "Fortitude": "fortitude",
    "Perception": "perception",
    "max Dex": "max_dex",
    "to hit": "to_hit",
}
_STATED = re.compile(rf"\+(\d\d?) ({'|'.join(_FIELDS)})")


def item_of(label: str, book: Rulebook) -> Item | None:
    """It may have figures of its own: "Battle Armor (+9 Reflex, +2 Fortitude)", "Lightsaber (+1 to hit)"."""
    stated = {_FIELDS[field]: int(amount) for amount, field in _STATED.findall(label)}
    if not stated:
        return book.items.get(label.lower())
    name = label.rpartition(" (")[0]
    return (book.items.get(name.lower()) or Item(name=name, kind="armour")).but(**stated)


def label_of(item: Item) -> str:
    figures = (f"+{amount} {word}" for word, field in _FIELDS.items() if (amount := getattr(item, field)))
    return f"{item.name} ({', '.join(figures)})"


def carried(standing: Standing) -> list[Item]:
    return [item for label in standing.sheet.gear if (item := item_of(label, standing.book))]


def worn(standing: Standing) -> Item | None:
    """The first suit on the sheet."""
    suits = (item for item in carried(standing) if item.kind == "armour" and (item.reflex or item.fortitude))
    return next(suits, None)


def weapons_carried(standing: Standing) -> list[Item]:
    return [item for item in carried(standing) if item.kind == "weapon" and item.damage]


def weapons_used(standing: Standing) -> list[Item]:
    """Those on the sheet, or else a typical one of each group that it is proficient with."""
    names = (name.lower() for group, name in TYPICAL.items() if group in standing.weapons)
    return weapons_carried(standing) or [item for name in names if (item := standing.book.items.get(name))]
