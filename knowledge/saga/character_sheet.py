"""Reading the second source, EddieRendel/SWSE-CharacterSheet: whole texts with their books, and equipment."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from knowledge.names import fold
from knowledge.saga.markup import book_named, labelled, page_number, paragraphs, plain
from knowledge.saga.shorthand import full_prerequisites, full_summary
from rules.saga.options import Choosing, Item, Option, Species
from rules.saga.terms import ABILITIES, GUNS, SIZES, WEAPON_GROUPS, Kind, weapon_group

Record = dict[str, Any]

FOLDER = "character-sheet"
FILES = ("features", "talentTrees", "species", "equipment", "supplement")
KINDS: dict[str, Kind] = {
    "feat": "feat",
    "talent": "talent",
    "force-power": "power",
    "force-technique": "technique",
    "force-secret": "secret",
    "starship-maneuver": "maneuver",
}
TAGS = {"darkSide": "dark side", "lightSide": "light side", "telekinetic": "telekinetic"}
CHOOSING: dict[str, Choosing] = {"weapon-group": "weapon", "skill": "skill", "force-power": "power"}
_PREREQUISITE = re.compile(r"Prerequisites?:")
_SHOT_OR_THROWN = re.compile(
    r"grenade|detonator|bow|launcher|blaster|cannon|caster|rifle|gun|sling|thrower|bug|darter|atlatl|sweeper|inhibitor"
)
_PLACED = re.compile(r"mine|charge|detonite|wire|trigger")


@dataclass(frozen=True)
class SecondSource:
    entries: list[Option]
    species: list[Species]
    items: list[Item]


def read_second_source(source: Path) -> SecondSource | None:
    paths = [source / FOLDER / f"{name}.json" for name in FILES]
    if not all(path.exists() for path in paths):
        return None
    features, trees, species, equipment, supplement = (json.loads(path.read_bytes()) for path in paths)
    mended = supplement.get("features", {})
    features = {key: record | mended.get(key, {}) for key, record in features.items()}
    items = (
        record | supplement.get("equipment", {}).get(key, {}) for key, record in equipment["items"].items()
    )
    for key in {entry["id"] for record in species.values() for entry in record["features"]} & features.keys():
        if features[key]["type"] == "talent":  # a species trait of the same name has overwritten its text
            features[key] |= {"description": [], "summaryOnly": True}
    trees_of = defaultdict(list)
    for tree in trees.values():
        for member in tree.get("features", ()):
            trees_of[member["id"]].append(tree["name"])
    return SecondSource(
        [
            _option(record, trees_of[key])
            for key, record in features.items()
            if record["type"] in KINDS and not mended.get(key, {}).get("hidden")
        ],
        [_species(record, features) for record in species.values() if not record.get("template")],
        [item for record in items for item in _item(record)],
    )


def _option(record: Record, trees: list[str]) -> Option:
    kind = KINDS[record["type"]]
    lines = [line for line in paragraphs(record["description"]) if not _PREREQUISITE.match(line)]
    said = set(map(fold, lines))  # a description often holds these parts too
    parts = (labelled(part.title(), record.get(part)) for part in ("benefit", "normal", "special"))
    lines += [line for part in parts for line in part if fold(line) not in said]
    text, abridged = "\n".join(lines), bool(record.get("summaryOnly"))
    descriptors = [
        tag.lower() for line in lines[:2] if line[0] == "[" for tag in re.findall(r"\[(.+?)\]", line)
    ]
    return Option(
        kind=kind,
        name=record["name"],
        text=full_summary(text) if abridged else text,
        abridged=abridged,
        book=book_named(record["book"]) or ("Starships of the Galaxy" if kind == "maneuver" else ""),
        page=page_number(record.get("page")),
        prerequisites=full_prerequisites(plain(record.get("prerequisites"))),
        trees=tuple(trees) if kind == "talent" else (),
        choosing=CHOOSING.get(record.get("specType") or "", ""),
        repeatable=kind in ("power", "maneuver") or bool(record.get("multiple")),
        tags=(*(tag for key, tag in TAGS.items() if record.get(key)), *descriptors),
    )


def _species(record: Record, features: dict[str, Record]) -> Species:
    traits = (features.get(entry["id"], {}) for entry in record["features"])
    changes = {name: record.get("abilities", {}).get(name[:3].lower()) for name in ABILITIES}
    return Species(
        name=record["name"],
        book=book_named(record.get("book")),
        page=page_number(record.get("page")),
        size=record["size"] if record["size"] in SIZES else "Medium",
        adjustments={name: change for name, change in changes.items() if change},
        traits={t["name"]: plain(t["description"]) for t in traits if t.get("type") == "trait"},
    )


def _item(record: Record) -> Iterator[Item]:
    """Its list of gear also holds articles on hazards and history, which have no price."""
    name, category = record["name"], record["category"]
    item = Item(
        name=name,
        kind="gear",
        text=plain(record.get("notes")),
        book=book_named(record["book"]),
        page=page_number(record.get("page")),
        cost=int(record["cost"]) or None,
    )
    if category == "armor":
        yield item.but(
            kind="armour",
            group=record.get("armorType", "").title(),
            reflex=record["reflex"],
            fortitude=record["fortitude"],
            max_dex=record["maxDex"],
        )
    elif category == "weapon" and name != "Unarmed Strike":
        group, dice = weapon_group(record["group"]), re.match(r"\d+d\d+", record.get("damage") or "")
        yield item.but(
            kind="weapon",
            group=group if group in WEAPON_GROUPS else "Exotic",
            damage=dice[0] if dice and not _PLACED.search(fold(name)) else "",
            ranged=group in GUNS or bool(_SHOT_OR_THROWN.search(fold(name))),
            size=record["size"] if record.get("size") in SIZES else "Medium",
        )
    elif item.cost:
        yield item
