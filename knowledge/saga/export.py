"""A character as a sheet in YAML, with the mentor's memory, and that memory read back."""

from typing import Any

import yaml
from pydantic import ValidationError

from knowledge.files import File
from knowledge.names import fold
from knowledge.saga.sheets import LISTS, Imported
from rules.saga.character import Character
from rules.saga.mentor.memory import MEMORY_VERSION, MentorMemory
from rules.saga.sheet import Slot
from rules.saga.terms import ABILITIES, TOP_LEVEL

MOST_OWED = 100


def exported(name: str, character: Character) -> File:
    sheet, saved = character.sheet, character.model_dump(mode="json", exclude_defaults=True)
    rulings = {field: saved[field] for field in ("granted", "waived") if field in saved}
    fields = {
        "name": name,
        "species": sheet.species,
        "classes": dict(sheet.classes),
        "abilities": {ability[:3].lower(): sheet.scores.get(ability) for ability in ABILITIES},
        **{field: [pick.label for pick in sheet.of(kind)] for kind, field in LISTS.items()},
        "xp": sheet.xp,
        "hit_points": sheet.hit_points,
        "dark_side_score": sheet.dark_side,
        "owed": saved.get("owed"),
        "gm": rulings or None,
        "mentor": {"version": MEMORY_VERSION, **saved.get("mentor", {})},
    }
    given = {field: value for field, value in fields.items() if value is not None}
    text = yaml.safe_dump(given, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100)
    return File(name=f"{fold(name).replace(' ', '-') or 'character'}.yaml", data=text.encode())


def restored(found: Imported, *, by_gm: bool) -> Character:
    """With all that its export carried. Anyone can edit a file, so only a GM's brings rulings."""
    character = Character(sheet=found.sheet, mentor=_memory(found))
    rulings: Any = found.fields.get("gm") or {}
    if rulings and not by_gm:
        found.notes.append("The file's grants and waivers hold only once a GM here makes them again.")
    try:
        extra = Character.model_validate(
            {"owed": found.fields.get("owed") or (), **(rulings if by_gm else {})}
        )
    except (ValidationError, TypeError):
        found.problems.append("I can't read the file's owed picks or GM rulings, so I left them out.")
        return character
    owed = [
        slot for slot in extra.owed[:MOST_OWED] if _still_due(slot, character) and (by_gm or not slot.granted)
    ]
    return character.but(granted=extra.granted, waived=extra.waived).owing(owed)


def _still_due(slot: Slot, character: Character) -> bool:
    level = character.sheet.level
    return level < slot.level <= TOP_LEVEL if slot.kind == "class" else 0 < slot.level <= level


def _memory(found: Imported) -> MentorMemory:
    written = found.fields.get("mentor") or {}
    version = written.get("version") if isinstance(written, dict) else None
    if isinstance(version, int) and version > MEMORY_VERSION:
        found.problems.append(
            f"The mentor's memory in this file is version {version}, newer than I read. I left it out."
        )
        return MentorMemory()
    try:
        return MentorMemory.model_validate(written)
    except ValidationError:
        found.problems.append("I can't read the mentor's memory in this file, so it starts afresh.")
        return MentorMemory()
