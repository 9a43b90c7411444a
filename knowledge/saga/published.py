"""Reading the published stat blocks, which were scraped from a fan wiki with their faults left in."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from knowledge.names import Found
from knowledge.saga.entries import Entries
from knowledge.saga.equipment import gear_named
from knowledge.saga.glossary import Glossary
from rules.saga.options import Pick
from rules.saga.prerequisites import split
from rules.saga.rulebook import Example
from rules.saga.sheet import Sheet
from rules.saga.terms import ABILITIES, NONHEROIC, SIZES, Kind

FILES = ("data/heroic.json", "data/nonheroic.json")
LISTS: dict[Kind, str] = {
    "skill": "Trained Skills",
    "feat": "Feats",
    "talent": "Talents",
    "power": "Force Powers",
    "technique": "Force Techniques",
    "secret": "Force Secrets",
}
CUT_SHORT = {"Droid": "Independent Droid", "Adept": "Force Adept"}


def read_published(source: Path, glossary: Glossary) -> Iterator[Example]:
    return (Example(name=block["Name"], sheet=sheet) for block, sheet in read_blocks(source, glossary))


def read_blocks(source: Path, glossary: Glossary) -> Iterator[tuple[dict[str, Any], Sheet]]:
    for name in FILES:
        for block in json.loads((source / name).read_bytes()):
            if block.get("Feats") and block.get("Strength") and (sheet := _sheet(block, glossary)).levels:
                yield block, sheet


def _sheet(block: dict[str, Any], glossary: Glossary) -> Sheet:
    entries = Entries(glossary)
    for kind, field in LISTS.items():
        entries.read(kind, (text.split(" : ")[-1] for text in block.get(field) or ()))
    picks = tuple(pick for pick in entries.picks if pick not in entries.unknown)
    levels = [NONHEROIC] * int(block.get("Nonheroic Level") or 0)
    for written, count in (block.get("Class Levels") or {}).items():
        if name := _class(written, block, picks, glossary):
            levels += [name] * count
    scores = {ability: int(score) for ability in ABILITIES if (score := str(block.get(ability))).isdecimal()}
    written = _species_before_class(block, glossary) or block.get("Species") or ""
    species = glossary.species.lookup(written)
    return Sheet(
        species=species.name if isinstance(species, Found) else written.replace("Degree", "Degree Droid"),
        levels=tuple(levels),
        scores={**{ability: 10 for ability in ABILITIES if ability != "Constitution"}, **scores},
        picks=tuple(glossary.book.namesake(pick, levels, picks) for pick in picks),
        gear=tuple(
            filter(None, (gear_named(item, glossary) for item in split(block.get("Gear") or "", ",")))
        ),
        size=block["Size"] if block.get("Size") in SIZES else "",
        dark_side=int(block.get("Dark Side Points") or 0) or None,
    )


def _species_before_class(block: dict[str, Any], glossary: Glossary) -> str | None:
    """From "Medium Gamorrean Soldier", which is surer than the field for it."""
    words = next(iter(block.get("Class Levels") or ()), "").split()
    return glossary.species.exact(" ".join(words[1:-1])) if words and words[0] in SIZES else None


def _class(written: str, block: dict[str, Any], picks: tuple[Pick, ...], glossary: Glossary) -> str | None:
    """One file keeps only a class's last word, and the other puts size and species before the first class."""
    if written == "Lord":
        return "Sith Lord" if {"Apprentice", "Knight"} & block["Class Levels"].keys() else "Crime Lord"
    if written == "Master":
        return "Jedi Master" if {"Jedi", "Knight"} & block["Class Levels"].keys() else "Martial Arts Master"
    if written == "Knight":
        armoured = Pick("feat", "Armor Proficiency", "Medium") in picks
        trees = {tree for pick in picks if (option := glossary.book.option(pick)) for tree in option.trees}
        return (
            "Imperial Knight" if armoured and any(t.startswith("Knight's") for t in trees) else "Jedi Knight"
        )
    names = sorted(glossary.book.classes, key=len, reverse=True)
    fitting = (name for name in names if written.endswith(name) or name.endswith(f" {written}"))
    return CUT_SHORT.get(written) or next(fitting, None)
