"""From a stat block to the fields of a sheet, with the player's own sums and progression."""

import re
from collections import Counter
from typing import Any

from knowledge.names import fold
from knowledge.saga.entries import Entries
from knowledge.saga.equipment import gear_named
from knowledge.saga.glossary import Glossary
from knowledge.saga.sheets import LISTS, Imported, read_sheet
from knowledge.saga.stat_blocks.class_line import LONGEST_LINE, ClassLine, class_line, species_in, unwrapped
from knowledge.saga.stat_blocks.lines import ABILITY, MOST_CHARACTERS, SCORE, TABLE, plain_lines
from knowledge.saga.stat_blocks.progression import Progression, read_progression
from knowledge.saga.stat_blocks.sections import Sections
from rules.errors import BadInput, Refusal
from rules.saga.effects import THRESHOLD
from rules.saga.terms import ABILITIES, Kind, ability_named
from rules.wording import clipped, listed

LONGEST_NAME = 6
MOST_PARTS = 1500
NUMBERS = {
    "hit_points": r"\b(?:hp|hit points)[:= ]+(?:\d+ ?/ ?)?(\d+)\b(?!d)",
    "dark_side_score": r"\b(?:dark side(?: score| points?)?|dsp|dss?)[:= ]+(\d+)",
    "xp": r"\b(?:xp|experience)[:= ]+(\d[\d,]*)",
}
STATED = {
    "Reflex": r"\bref(?:lex)?(?: defen[cs]e)?[:= ]+(\d\d?)",
    "Fortitude": r"\bfort(?:itude)?(?: defen[cs]e)?[:= ]+(\d\d?)",
    "Will": r"\bwill(?: defen[cs]e)?[:= ]+(\d\d?)",
    THRESHOLD: r"\b(?:dt|threshold)[:= ]+(\d\d?)",
    "Base attack": r"\b(?:bab|base at\w+\.?(?: bonus)?)[:= ]+\+?(\d\d?)",
}
_BOUGHT = re.compile(r"(?i)point|bought|\bpb\b|rolled|array|starting|initial|\bbase\b(?! stats)|level 1\b")
_ATTACK = re.compile(r"([A-Za-z' -]+?):? ([+-]\d\d?) \(\d+d\d+ ?([+-]\d\d?)?[^)\d]*\)(?: or)?")
_CURRENT = re.compile(r"(?i)\b(?:current(?:ly)?|now) (?:at )?(?:level|lvl):? ?([1-9]\d?)")
_FORUM = re.compile(r"(?i)(originally posted|last edited|quote|posted)\b")
_CHALLENGE = re.compile(r"[ ,(\[-]*\b(?:E?CL|Level|Lvl):? ?\d+\b.*")


def read_stat_block(text: str, glossary: Glossary) -> Imported:
    if len(text) > MOST_CHARACTERS or len(re.findall(r"[,;]|(?m:^[ \t]*\S)", text)) > MOST_PARTS:
        raise Refusal(
            f"That is too long for one stat block: send at most {MOST_CHARACTERS:,} characters and "
            f"{MOST_PARTS:,} lines and entries."
        )
    lines = unwrapped(plain_lines(text), glossary)
    progression = read_progression(lines, glossary)
    lines = ["" if place in progression.lines else line for place, line in enumerate(lines)]
    place, classes, end = _find_block(lines, glossary)
    if progression.classes and not classes and (now := _CURRENT.search("\n".join(lines))):
        classes = ClassLine(dict(Counter(progression.classes[: int(now[1])])), "", "")
    lines, sections = lines[:end], Sections(glossary)
    for at, line in enumerate(lines):
        labelled = at != place or re.match(r"(?i)(name|species|race|class):", line)
        sections.add(line if labelled else line.partition(";")[2].strip() * (len(line) > LONGEST_LINE))
    block = "\n".join(lines)
    fields = {
        **_identity(lines, place, classes, sections),
        "classes": _classes(classes, sections, progression),
        "abilities": _scores(block),
        **{name: _listed(kind, sections, progression, classes) for kind, name in LISTS.items()},
        **{
            name: number[1]
            for name, form in NUMBERS.items()
            if (number := re.search(form, block, re.IGNORECASE))
        },
        "gear": _gear(sections) or None,
    }
    imported = read_sheet(fields, glossary)
    imported.stated |= {
        name: int(n[1]) for name, form in STATED.items() if (n := re.search(form, block, re.IGNORECASE))
    }
    imported.stated |= stated_attacks(sections.items("attacks"), glossary)
    imported.keep_progression(progression.steps)
    if unread := [f"“{clipped(line, 40)}”" for line in sections.unread if _says_more(line)]:
        imported.problems.append(f"I didn't read {listed(unread, most=6)}.")
    if end:
        imported.problems.append("That holds more than one stat block, and I read only the first.")
    return imported


def _says_more(line: str) -> bool:
    """Than the numbers, which are found wherever they stand."""
    numbers = (re.search(form, line, re.IGNORECASE) for form in (*NUMBERS.values(), *STATED.values()))
    return any(map(str.isalpha, line)) and not SCORE.search(line) and not any(numbers)


def _find_block(lines: list[str], glossary: Glossary) -> tuple[int, ClassLine | None, int | None]:
    """The place and reading of its class line, and where a second block begins.

    A title or a remark may name a class and a level too, so a line with a size or a species comes first.
    """
    level = re.search(r"(?i)\b(?:E?CL|level):? ?(\d\d?)\b", "\n".join(lines))
    found = [(at, read) for at, line in enumerate(lines) if (read := class_line(line, glossary))]
    if not any(read.size for _, read in found):
        bare = (
            (at, f"{line} {level[1] if level else 1}") for at, line in enumerate(lines) if line[-1:].isalpha()
        )
        found += [(at, read) for at, line in bare if (read := class_line(line, glossary)) and read.size]
    if not found:
        return -1, None, None

    def weight(read: ClassLine) -> tuple[bool, bool]:
        return bool(read.size), bool(glossary.species.exact(species_in(read.opening, glossary)[0]))

    place, classes = max(found, key=lambda pair: weight(pair[1]))
    later = (at for at, read in found if at > place and weight(read) >= weight(classes))
    end = next(
        (at for at in later if _scores("\n".join(lines[:at])) and _scores("\n".join(lines[at:]))), None
    )
    return place, classes, end


def _identity(lines: list[str], place: int, classes: ClassLine | None, sections: Sections) -> dict[str, Any]:
    """The name is labelled, or has a CL beside it, or is the last short line above the classes."""
    species, name = species_in(classes.opening, sections.glossary) if classes else ("", "")
    if classes and not species:
        species = sections.glossary.species.exact(species_in(classes.closing, sections.glossary)[0]) or ""
    if written := "".join(sections.texts.get("species", ())[:1]):
        species = species_in(written, sections.glossary)[0]
    above = [line for line in lines[: max(place, 1)] if line in sections.unread and not _FORUM.match(line)]
    if above and not species:  # on a line of its own, perhaps after the name
        found, before = species_in(above[-1], sections.glossary)
        if sections.glossary.species.exact(found):
            species, name = found, before
            sections.unread.remove(above.pop())
    short = [
        line
        for line in above
        if len(_CHALLENGE.sub("", line).split()) <= LONGEST_NAME and line.rstrip('"”')[-1:] not in ":?!."
    ]
    titled = [line for line in sections.unread if re.search(r"\bE?CL:? ?\d", line)]
    titled += [line for line in lines[place : place + 1] if re.match(r"[^,;:]{1,40} E?CL:? ?\d+ \w", line)]
    names = [*sections.texts.get("name", ()), *titled, name, *reversed(short)]
    chosen = next((each for each in names if fold(_CHALLENGE.sub("", each))), "")
    name = _CHALLENGE.sub("", chosen)
    sections.unread = [line for line in sections.unread if line not in (chosen, name, *titled)]
    return {"name": name.rpartition(": ")[2], "species": species, "size": classes.size if classes else ""}


def _classes(classes: ClassLine | None, sections: Sections, progression: Progression) -> Any:
    if classes:
        return classes.classes
    if (names := sections.items("classes")) and (level := sections.items("level")):
        return f"{names[0]} {level[0]}"
    if not (names or progression.classes):
        raise BadInput("I found no classes in that stat block. Add a line such as “Human Scout 2/Soldier 1”.")
    return names or dict(Counter(progression.classes))


def _listed(kind: Kind, sections: Sections, progression: Progression, classes: ClassLine | None) -> list[str]:
    """A block may leave a list to its progression, or go on with one level by level: "3rd: Dodge"."""
    items = sections.items(LISTS[kind])
    level = sum(classes.classes.values()) if classes else len(progression.classes)
    entries = Entries(sections.glossary)
    entries.read(kind, items)
    picks = Counter(step.pick for step in progression.steps if step.pick.kind == kind and step.level <= level)
    if progression.classes and not picks.keys().isdisjoint(entries.picks):
        return items  # the list is whole, and may be newer
    return items + [pick.label for pick in (picks - Counter(entries.picks)).elements()]


def _scores(block: str) -> dict[str, str]:
    """The first of each. How they were bought often follows, as a second set."""
    if table := TABLE.search(block):
        heads = re.findall(rf"(?i)\b(?:{ABILITY})\b", table[0])
        return dict(zip(heads, re.findall(r"(?<![+\d-])\d+|-(?!\d)", table[1]), strict=False))
    full = [line for line in block.split("\n") if len(SCORE.findall(line)) >= len(ABILITIES) // 2]
    full.sort(
        key=lambda line: (bool(_BOUGHT.search(SCORE.split(line)[0])), not re.match(r"(?i)abilit", line))
    )
    backwards = re.search(rf"(?i)(?:\b\d\d? (?:{ABILITY})\b[ ,;/]*){{6}}", block)
    if backwards and not (full and len(SCORE.findall(full[0])) >= len(ABILITIES)):
        return {name: score for score, name in re.findall(r"(\d+) (\w+)", backwards[0])}
    scores: dict[str, str] = {}
    for name, score, dashed in SCORE.findall(block[block.index(full[0]) :] if full else block):
        scores.setdefault(ability_named(name) or "", dashed or score.replace("--", "-"))
    if not scores and (
        six := re.search(r"(?i)(?:abilit|attributes|stats)\D*((?:\d\d?[ ,/]+){5}\d\d?)", block)
    ):
        return dict(zip(ABILITIES, re.findall(r"\d+", six[1]), strict=True))
    return scores


def stated_attacks(lines: list[str], glossary: Glossary) -> dict[str, int]:
    """Each weapon's first line, if it is plain: no second attack, and no "with Rapid Shot"."""
    stated: dict[str, int] = {}
    for found in filter(None, map(_ATTACK.fullmatch, lines)):
        weapon = "Unarmed" if fold(found[1]) == "unarmed" else gear_named(found[1], glossary)
        stated.setdefault(f"{weapon} attack", int(found[2]))
        stated.setdefault(f"{weapon} damage", int(found[3] or 0))
    return stated


def _gear(sections: Sections) -> list[str]:
    """With the weapons that only its attack lines name."""
    gear, glossary = sections.items("gear"), sections.glossary
    named = {label.partition(" (+")[0] for item in gear if (label := gear_named(item, glossary))}
    wielded = (gear_named(re.split(r" ?[+(]", attack)[0], glossary) for attack in sections.items("attacks"))
    return gear + [weapon for weapon in dict.fromkeys(wielded) if weapon and weapon not in named]
