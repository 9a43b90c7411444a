"""Reading a character sheet in YAML or JSON, as people really write one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from knowledge.names import Found, fold
from knowledge.saga.glossary import Entries, Glossary
from rules.errors import BadInput, Refusal
from rules.saga.options import Pick
from rules.saga.prerequisites import split
from rules.saga.sheet import Sheet
from rules.saga.terms import ABILITIES, NOUNS, TOP_LEVEL, Kind, ability_named
from rules.wording import clipped, listed

LISTS: dict[Kind, str] = {
    "skill": "trained_skills",
    "feat": "feats",
    "talent": "talents",
    "power": "force_powers",
    "technique": "force_techniques",
    "secret": "force_secrets",
}
NUMBERS = ("xp", "hit_points", "dark_side_score")
FIELDS = (
    "name",
    "species",
    "classes",
    "level",
    "abilities",
    *LISTS.values(),
    *NUMBERS,
    "mentor",
    "gm",
    "owed",
)
OTHER_NAMES = {
    "name": "character character_name",
    "species": "race",
    "classes": "class class_levels",
    "abilities": "ability_scores attributes stats scores",
    "trained_skills": "skills trained skills_trained",
    "feats": "feat",
    "talents": "talent",
    "force_powers": "powers",
    "force_techniques": "techniques",
    "force_secrets": "secrets",
    "xp": "experience",
    "hit_points": "hp",
    "dark_side_score": "dark_side dark_side_points",
}
SYNONYMS = {other: name for name, others in OTHER_NAMES.items() for other in others.split()}
NO_SCORE = ("none", "-", "—", "–", "0", "")
MOST_ENTRIES = 300  # a 20th-level Jedi has about 70
LONGEST_ENTRY = 100
MOST_LEVELS = 2 * TOP_LEVEL
HIGHEST_SCORE = 60
HIGHEST_NUMBER = 10**7


@dataclass
class Imported:
    name: str
    sheet: Sheet
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    fields: dict[str, Any] = field(default_factory=dict)
    """As written, by their usual names."""


def field_named(key: object) -> str:
    """The same for "Trained Skills" and "trainedSkills"."""
    name = fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(key))).replace(" ", "_")
    return SYNONYMS.get(name, name)


def read_sheet(written: Mapping[Any, Any], glossary: Glossary) -> Imported:
    fields = {field_named(key): value for key, value in written.items()}
    found = Imported(clipped(str(fields.get("name") or "").strip(), LONGEST_ENTRY), Sheet(), fields=fields)
    xp, hit_points, dark_side = (_number(name, found) for name in NUMBERS)
    found.sheet = Sheet(
        species=_species(fields.get("species"), glossary, found),
        levels=_levels(fields, glossary, found),
        scores=_scores(fields, found),
        picks=_picks(fields, glossary, found),
        xp=xp or 0,
        hit_points=hit_points,
        dark_side=dark_side,
    )
    if skipped := [clipped(name, 30) for name in fields if name not in FIELDS and not ability_named(name)]:
        found.notes.append(f"I don't keep {listed(skipped, most=8)}.")
    return found


def _whole(value: object) -> int | None:
    """From 14, 14.0, "14 (+2)" or "6,000"."""
    found = re.match(r"\s*(\d{1,3}(?:[,. ]\d{3})+|\d{1,9})(?:\.0+)?(?![\d.,])", str(value))
    return int(re.sub(r"\D", "", found[1])) if found else None


def _number(name: str, found: Imported) -> int | None:
    if (value := found.fields.get(name)) in (None, ""):
        return None
    if (number := _whole(value)) is None or number > HIGHEST_NUMBER:
        found.problems.append(f"I can't read {name} “{clipped(str(value), 30)}”, so I left it out.")
        return None
    return number


def _species(value: object, glossary: Glossary, found: Imported) -> str:
    written = clipped(str(value or "").strip(), LONGEST_ENTRY)
    lookup = glossary.species.lookup(written)
    if "droid" in written.lower() or not written:
        return glossary.species.exact(written) or written
    if not isinstance(lookup, Found):
        found.problems.append(f"I know no species called “{written}”. I kept it, with no traits.")
        return written
    found.notes += [f"I read “{written}” as {lookup.name}."] * (not lookup.exact)
    return lookup.name


def _pairs(value: object) -> Iterator[tuple[str, object]]:
    """Names and numbers from a mapping, a list or a line such as "Jedi 3 / Soldier 1"."""
    if isinstance(value, dict):
        named = {field_named(key): item for key, item in value.items()}
        if name := named.get("name") or named.get("classes"):
            yield str(name), named.get("level", named.get("levels"))
            return
        for key, item in value.items():
            yield from _pairs(key) if item is None and re.search(r"\d", str(key)) else [(str(key), item)]
    elif isinstance(value, list):
        yield from (pair for item in value for pair in _pairs(item))
    elif value is not None:
        text = re.sub(r"\([+-]\d+\)", "", str(value)[: 10 * LONGEST_ENTRY])
        for name, number in re.findall(r"([^\W\d][^\d,;/:=()]*)[:=( ]*(\d+)?", text):
            yield name.strip(), number or None


def _levels(fields: dict[str, Any], glossary: Glossary, found: Imported) -> tuple[str, ...]:
    pairs, stated = list(_pairs(fields.get("classes"))), _whole(fields.get("level"))
    levels: list[str] = []
    for written, value in pairs:
        count = _whole(value) if value is not None else stated if len(pairs) == 1 and stated else 1
        written = clipped(written, LONGEST_ENTRY)
        if value is None and not (stated and len(pairs) == 1):
            found.problems.append(f"The sheet gives no level for {written}, so I used 1.")
        if count is None:
            found.problems.append(f"I can't read the level of {written}, so I left that class out.")
            continue
        if len(levels) + count > MOST_LEVELS:
            raise Refusal(f"That sheet has over {MOST_LEVELS} levels, and the game stops at {TOP_LEVEL}.")
        if not (name := glossary.class_named(written)):
            found.problems.append(f"I know no class called “{written}”. Its levels count, but give no picks.")
        levels += [name or written] * count
    if not levels:
        raise BadInput("That sheet has no class levels. Add a line such as “classes: {Jedi: 3, Soldier: 1}”.")
    if len(levels) > TOP_LEVEL:
        found.problems.append(f"The sheet has {len(levels)} levels, and the game stops at {TOP_LEVEL}.")
    if stated and stated != len(levels):
        found.problems.append(f"The sheet says level {stated}, but its classes add up to {len(levels)}.")
    return tuple(levels)


def _scores(fields: dict[str, Any], found: Imported) -> dict[str, int]:
    given = fields.get("abilities")
    if isinstance(given, list) and len(given) == len(ABILITIES) and all(isinstance(n, int) for n in given):
        given = dict(zip(ABILITIES, given, strict=True))
    written = {ability_named(name): value for name, value in [*fields.items(), *_pairs(given)]}
    scores = {name: _whole(written.get(name)) for name in ABILITIES}
    blank = str(written.get("Constitution", "absent")).lower() in NO_SCORE
    if blank or ("droid" in str(fields.get("species")).lower() and not scores["Constitution"]):
        del scores["Constitution"]
    if unread := [name for name, score in scores.items() if not score or score > HIGHEST_SCORE]:
        found.problems.append(f"I found no usable score for {listed(unread)}, and used 10.")
    return {name: 10 if name in unread else score or 10 for name, score in scores.items()}


def _texts(value: object, *, whole: bool = True) -> Iterator[str]:
    if isinstance(value, list):
        yield from (text for item in value for text in _texts(item, whole=False))
    elif isinstance(value, dict):
        if "name" in value:
            value = {str(value["name"]): value.get("choice")}
        for name, choices in value.items():
            for choice in choices if isinstance(choices, list) else [choices]:
                if choice is not False:
                    yield f"{name} ({choice})" if choice and choice is not True else str(name)
    elif value is not None and fold(str(value)) != "none":
        yield from split(str(value)[: MOST_ENTRIES * 30], r"[,;\n]") if whole else [str(value)]


def _picks(fields: dict[str, Any], glossary: Glossary, found: Imported) -> tuple[Pick, ...]:
    entries = Entries()
    for kind, name in LISTS.items():
        texts = [clipped(text, LONGEST_ENTRY) for text in _texts(fields.get(name))]
        if len(entries.picks) + len(texts) > MOST_ENTRIES:
            raise Refusal(f"That sheet has over {MOST_ENTRIES} entries, which no character has.")
        glossary.read(kind, (each for text in texts for each in _spread(text)), entries)
    found.problems += [
        f"I know no {NOUNS[pick.kind]} called “{pick.label}”. I kept it as written."
        for pick in entries.unknown
    ]
    found.notes += [f"I read {listed(entries.corrected)}."] * bool(entries.corrected)
    return tuple(entries.picks)


def _spread(text: str) -> list[str]:
    """Two feats, from "Weapon Proficiency (pistols, rifles)"."""
    pick = Pick.labelled("feat", text)
    choices = split(pick.choice, ",")
    return [f"{pick.name} ({choice})" for choice in choices] if len(choices) > 1 else [text]


def scores_in(text: str) -> dict[str, int]:
    """From six numbers in the usual order, or from any of "Str 14, Dex 13"."""
    numbers = re.findall(r"\d+", text)
    pairs = (
        dict(zip(ABILITIES, numbers, strict=True))
        if len(numbers) == len(ABILITIES) and not re.search("[A-Za-z]", text)
        else text
    )
    scores = {
        ability: _whole(value) or 0 for name, value in _pairs(pairs) if (ability := ability_named(name))
    }
    if not scores or not all(0 < score <= HIGHEST_SCORE for score in scores.values()):
        raise BadInput(f"Give scores from 1 to {HIGHEST_SCORE}, as “15 14 13 12 10 8” or “Str 15, Dex 14”.")
    return scores
