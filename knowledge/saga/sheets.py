"""Reading a character sheet in YAML or JSON, as people really write one."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from knowledge.names import Found
from knowledge.saga.entries import Entries
from knowledge.saga.equipment import gear_named
from knowledge.saga.glossary import Glossary, is_misspelling
from knowledge.saga.values import (
    HIGHEST_SCORE,
    LONGEST_ENTRY,
    MOST_ENTRIES,
    field_named,
    pairs_in,
    texts_in,
    whole_number,
)
from rules.errors import BadInput, Refusal
from rules.saga.levels import by_scores
from rules.saga.numbers import Numbers
from rules.saga.options import Pick
from rules.saga.sheet import Sheet, Step
from rules.saga.standing import Standing
from rules.saga.terms import ABILITIES, NOUNS, SIZES, TOP_LEVEL, Kind, ability_named, modifier
from rules.wording import clipped, listed

LISTS: dict[Kind, str] = {
    "skill": "trained_skills",
    "feat": "feats",
    "talent": "talents",
    "power": "force_powers",
    "technique": "force_techniques",
    "secret": "force_secrets",
    "maneuver": "starship_maneuvers",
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
    "gear",
    "size",
    "goal",
    "exported_as",
    "progression",
    "mentor",
    "gm",
    "owed",
)
NO_SCORE = ("none", "-", "—", "–", "0", "")
MOST_LEVELS = 2 * TOP_LEVEL
HIGHEST_NUMBER = 10**7


@dataclass
class Imported:
    name: str
    sheet: Sheet
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    fields: dict[str, Any] = field(default_factory=dict)
    """As written, by their usual names."""
    stated: dict[str, int] = field(default_factory=dict)
    """The player's own sums, by the name of the figure."""
    goal: Pick | None = None
    progression: tuple[Step, ...] = ()
    plan: tuple[Step, ...] = ()
    """The levels of its progression that are still to come."""

    def keep_progression(self, steps: Sequence[Step]) -> None:
        """As far as it agrees with the sheet. It gives the order of the levels too."""
        sheet = self.sheet
        past = [step for step in steps if step.level <= sheet.level]
        order = tuple(step.pick.name for step in past if step.pick.kind == "class")
        if Counter(order) == sheet.classes:
            self.sheet = sheet.but(levels=order)
        elif Counter(order) - sheet.classes:
            self.problems.append("Its progression has other classes than the sheet, so I left it out.")
            return
        held = [step for step in past if step.pick in sheet.picks or step.pick.kind in ("class", "ability")]
        if lacking := [step.pick.label for step in past if step not in held and step.pick.kind != "skill"]:
            self.problems.append(
                f"Only its progression names {listed(lacking)}, so I left that off the sheet."
            )
        self.progression, self.plan = tuple(held), tuple(step for step in steps if step.level > sheet.level)


def read_sheet(written: Mapping[Any, Any], glossary: Glossary) -> Imported:
    fields = {field_named(key): value for key, value in written.items()}
    found = Imported(clipped(str(fields.get("name") or "").strip(), LONGEST_ENTRY), Sheet(), fields=fields)
    xp, hit_points, dark_side = (_number(name, found) for name in NUMBERS)
    found.sheet = Sheet(
        species=_species(fields.get("species"), glossary, found),
        levels=_levels(fields, glossary, found),
        scores=_scores(fields, found),
        picks=_picks(fields, glossary, found),
        gear=_gear(fields, glossary),
        xp=xp or 0,
        hit_points=hit_points,
        dark_side=dark_side,
    )
    picks = tuple(
        glossary.book.namesake(pick, found.sheet.classes, found.sheet.picks) for pick in found.sheet.picks
    )
    found.sheet = found.sheet.but(picks=picks)
    size, standing = str(fields.get("size")).title(), Standing(found.sheet, glossary.book)
    if size in SIZES and size != standing.size:
        found.sheet = found.sheet.but(size=size)
    _drop_untrained(found, glossary)
    if skipped := [clipped(name, 30) for name in fields if name not in FIELDS and not ability_named(name)]:
        found.notes.append(f"I don't keep {listed(skipped, most=8)}.")
    return found


def _number(name: str, found: Imported) -> int | None:
    if (value := found.fields.get(name)) in (None, ""):
        return None
    if (number := whole_number(value)) is None or number > HIGHEST_NUMBER:
        found.problems.append(f"I can't read {name} “{clipped(str(value), 30)}”, so I left it out.")
        return None
    return number


def _species(value: object, glossary: Glossary, found: Imported) -> str:
    written = clipped(str(value or "").strip(), LONGEST_ENTRY)
    lookup = glossary.species.lookup(written)
    if "droid" in written.lower() or not written:
        return glossary.species.exact(written) or written
    if not isinstance(lookup, Found) or not is_misspelling(written, lookup):
        found.problems.append(f"I know no species called “{written}”. I kept it, with no traits.")
        return written
    found.notes += [f"I read “{written}” as {lookup.name}."] * (not lookup.exact)
    return lookup.name


def _levels(fields: dict[str, Any], glossary: Glossary, found: Imported) -> tuple[str, ...]:
    pairs, stated = list(pairs_in(fields.get("classes"))), whole_number(fields.get("level"))
    levels: list[str] = []
    for written, value in pairs:
        count = whole_number(value) if value is not None else stated if len(pairs) == 1 and stated else 1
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


def _score(name: str, value: object, found: Imported) -> int | None:
    """ "12+2" is a sum, and "14 +2" a score with its modifier."""
    score, text = whole_number(value), str(value).strip()
    if (
        score is None
        or not re.fullmatch(r"\d+( ?[+-] ?\d\d?){1,6}", text)
        or text == f"{score} {modifier(score):+}"
    ):
        return score
    total = sum(map(int, re.findall(r"[+-]?\d+", text.replace(" ", ""))))
    found.notes.append(f"I read {name} “{text}” as {total}.")
    return max(total, 0)


def _scores(fields: dict[str, Any], found: Imported) -> dict[str, int]:
    given = fields.get("abilities")
    if isinstance(given, list) and len(given) == len(ABILITIES) and all(isinstance(n, int) for n in given):
        given = dict(zip(ABILITIES, given, strict=True))
    written = {ability_named(name): value for name, value in [*fields.items(), *pairs_in(given)]}
    scores = {name: _score(name, written.get(name), found) for name in ABILITIES}
    blank = str(written.get("Constitution", "absent")).lower() in NO_SCORE
    if blank or ("droid" in str(fields.get("species")).lower() and not scores["Constitution"]):
        del scores["Constitution"]
    if unread := [name for name, score in scores.items() if not score or score > HIGHEST_SCORE]:
        found.problems.append(f"I found no usable score for {listed(unread)}, and used 10.")
    return {name: 10 if name in unread else score or 10 for name, score in scores.items()}


def _picks(fields: dict[str, Any], glossary: Glossary, found: Imported) -> tuple[Pick, ...]:
    entries = Entries(glossary)
    for kind, name in LISTS.items():
        texts = [clipped(text, LONGEST_ENTRY) for text in texts_in(fields.get(name))]
        if len(entries.picks) + len(texts) > MOST_ENTRIES:
            raise Refusal(f"That sheet has over {MOST_ENTRIES} entries, which no character has.")
        entries.read(kind, texts)
    trained = (Pick("skill", p.choice) for p in entries.picks if p.name == "Skill Training" and p.choice)
    found.problems += [
        f"I know no {NOUNS[pick.kind]} called “{pick.label}”. I kept it as written."
        for pick in entries.unknown
    ]
    found.notes += [f"I read {listed(dict.fromkeys(entries.corrected))}."] * bool(entries.corrected)
    found.stated |= entries.bonuses
    return (*entries.picks, *(skill for skill in dict.fromkeys(trained) if skill not in entries.picks))


def _drop_untrained(found: Imported, glossary: Glossary) -> None:
    """Some list every skill with its total. Where there are too many, the totals tell which are trained."""
    sheet = found.sheet
    standing = Standing(sheet, glossary.book)
    if len(sheet.of("skill")) <= by_scores(standing)["skill"] + standing.copies(
        Pick("feat", "Skill Training")
    ):
        return
    untrained = Numbers(
        standing.on(sheet.but(picks=tuple(p for p in sheet.picks if p.kind != "skill")))
    ).skills
    idle = [name for name, total in untrained.items() if found.stated.get(name, 99) <= total.total + 2]
    found.sheet = sheet.but(picks=tuple(p for p in sheet.picks if p.kind != "skill" or p.name not in idle))
    found.notes += [f"By their totals, I took {listed(idle)} as untrained."] * bool(idle)


def _gear(fields: dict[str, Any], glossary: Glossary) -> tuple[str, ...]:
    """Whatever isn't known is kept as it was written."""
    texts = [clipped(text, 2 * LONGEST_ENTRY) for text in texts_in(fields.get("gear"))]
    if len(texts) > MOST_ENTRIES:
        raise Refusal(f"That sheet has over {MOST_ENTRIES} pieces of gear.")
    return tuple(gear_named(text, glossary) or clipped(text, LONGEST_ENTRY) for text in texts)
