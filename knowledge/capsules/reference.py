"""The league's reference files: capsules, characters, maps and transformations."""

import re

from knowledge.files import File
from knowledge.names import fold
from knowledge.structured import read_json
from knowledge.tables import Row, read_table
from rules.capsules.catalogue import Capsule, Catalogue
from rules.errors import BadInput, Refusal
from rules.wording import clipped

# The game has 94, 16, 208, 27, 208 and 78.
MOST_ITEMS = {
    "capsules": 400,
    "strategies": 60,
    "characters": 1000,
    "maps": 200,
    "costumes": 1000,
    "music": 500,
}
MOST_COST = 99
NAME_CHARACTERS = 80
EFFECT_CHARACTERS = 600

ITEM_COLUMNS = {
    "name": ("Item Names", "Item Name", "Name", "Capsule", "Item"),
    "id": ("ID", "Item ID"),
    "type": ("Type", "Item Type"),
    "wearer": ("Exclusive To",),
    "cost": ("Cost", "Stars", "Points"),
    "effect": ("Effect", "Effects", "Description"),
}
NAME_COLUMNS = {
    "characters": {"name": ("Character Name",), "id": ("ID", "Character ID")},
    "maps": {"name": ("Map Name",), "id": ("Map ID", "ID")},
}


def read_reference(file: File) -> tuple[Catalogue, list[str]]:
    """What a table adds to the catalogue, told by its header, and what is wrong with its rows."""
    text = file.text()
    for field, columns in NAME_COLUMNS.items():
        try:
            rows = read_table(text, file.name, columns, ("name", "id"))
        except BadInput:
            continue
        names = {row.cells["id"]: _name(row) for row in rows if all(row.cells.values())}
        return within_limits(Catalogue.model_validate({field: names})), []
    return _items(read_table(text, file.name, ITEM_COLUMNS, ("name", "id", "cost", "effect")), file.name)


def read_forms(file: File) -> Catalogue:
    entries = read_json(file.text(), file.name)
    forms = {
        key: tuple(map(str, entry["transformsTo"]))
        for key, entry in (entries.items() if isinstance(entries, dict) else ())
        if isinstance(entry, dict) and isinstance(entry.get("transformsTo"), list)
    }
    if not forms:
        raise BadInput(f"{file.name} lists no transformations.")
    partners = {key: entries[key].get("fusionOf") for key in forms}
    fusions = {key: tuple(map(str, each)) for key, each in partners.items() if isinstance(each, list)}
    return Catalogue(forms=forms, fusions=fusions)


def within_limits(catalogue: Catalogue) -> Catalogue:
    for field, most in MOST_ITEMS.items():
        if len(getattr(catalogue, field)) > most:
            raise Refusal(f"A league can have at most {most:,} {field}.")
    return catalogue


def _items(rows: list[Row], name: str) -> tuple[Catalogue, list[str]]:
    capsules: dict[str, Capsule] = {}
    strategies: dict[str, str] = {}
    costumes: dict[str, tuple[str, ...]] = {}
    music: dict[str, str] = {}
    problems = []
    for row in rows:
        key = row.cells["id"]
        kind = fold(row.cells["type"]) or (
            "ai" if key.startswith("00_7_") else "capsule" * bool(row.cells["cost"])
        )
        if kind == "ai" and key and row.cells["name"]:
            strategies[key] = _name(row)
        elif kind == "costume":
            costumes[row.cells["wearer"]] = (*costumes.get(row.cells["wearer"], ()), _name(row))
        elif kind == "sparking bgm":
            music[key] = _name(row)
        elif kind in ("capsule", "capsules"):
            try:
                capsule = _capsule(row)
                if capsules.setdefault(key, capsule) != capsule:
                    raise BadInput(f"its ID is already {capsules[key].name}'s")
            except BadInput as error:
                problems.append(f"{name}, line {row.line}: skipped “{_name(row)}”, because {error}.")
    if not capsules and not strategies:
        raise BadInput(" ".join([f"{name} lists no capsules.", *problems[:3]]))
    added = Catalogue(capsules=capsules, strategies=strategies, costumes=costumes, music=music)
    return within_limits(added), problems


def _capsule(row: Row) -> Capsule:
    cells = row.cells
    if not (cells["id"] and cells["name"]):
        raise BadInput("it needs both a name and an ID")
    cost = re.fullmatch(r"([0-9]{1,2})(?:[.,]0+)?", cells["cost"])
    if not cost:
        raise BadInput(f"its cost, “{clipped(cells['cost'], 20)}”, is not a whole number up to {MOST_COST}")
    if len(cells["effect"]) > EFFECT_CHARACTERS:
        raise BadInput(f"its effect is over {EFFECT_CHARACTERS} characters long")
    effect = "\n".join(" ".join(line.split()) for line in cells["effect"].splitlines() if line.strip())
    return Capsule(id=cells["id"], name=_name(row), cost=int(cost[1]), effect=effect)


def _name(row: Row) -> str:
    return clipped(" ".join(row.cells["name"].split()), NAME_CHARACTERS)
