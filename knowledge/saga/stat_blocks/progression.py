"""The level-by-level list that often follows a stat block."""

import re
from collections import Counter
from dataclasses import dataclass, field

from knowledge.saga.entries import LISTED, Entries
from knowledge.saga.glossary import Glossary
from knowledge.saga.stat_blocks.lines import ABILITY
from rules.saga.options import Pick
from rules.saga.prerequisites import split
from rules.saga.sheet import Step
from rules.saga.terms import TOP_LEVEL, Kind, ability_named

HEADING = re.compile(
    r"(?i)(?:level[- ]by[- ]level |level |character |build )?(?:progression|advancement|breakdown|"
    r"build|plan):?"
)
_NUMBERED = re.compile(
    r"(?i)(?:(?:level|lvl|lv|cl|l)\.? ?)?(\d\d?)(?:st|nd|rd|th)?(?:[- ]level)?(?:[ :.)|/-]+|$)"
)
_CLASS = re.compile(r"\(?([A-Za-z][A-Za-z -]*?)\)?(?: ?\(?(\d\d?)\)?(?!\w))?\)?(?: ?[:;,|(]|\. | - |$)")
_ROLE = re.compile(
    r"(?i)\b(?:(?:starting|bonus|class|general|level|human|species|multiclass|force|trained|jedi|noble|scoundrel|"
    r"scout|soldier) )*(?:feats?|talents?|powers?|skills?|techniques?|secrets?|maneuvers?|"
    r"abilit(?:y|ies)(?: increases?)?|bonus)"
    r" ?(?::|- )"
)
_INCREASE = re.compile(
    rf"(?i)\+1 (?:to )?({ABILITY})\b(?:(?: and | ?[/&] ?)({ABILITY})\b(?! ?\+))?|\b({ABILITY}) ?\+1"
)
KINDS: tuple[Kind, ...] = (*LISTED, "skill")


@dataclass
class Level:
    number: int | None
    hero_class: str
    lines: list[int]
    text: str
    class_level: int = 0


@dataclass
class Progression:
    steps: list[Step] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)
    """The places of the lines that it took up."""

    @property
    def classes(self) -> list[str]:
        """For as long as no level is missing."""
        names = {step.level: step.pick.name for step in self.steps if step.pick.kind == "class"}
        count = next(level for level in range(1, TOP_LEVEL + 2) if level not in names) - 1
        return [names[level] for level in range(1, count + 1)]


def read_progression(lines: list[str], glossary: Glossary) -> Progression:
    levels: list[Level] = []
    for place, line in enumerate(lines):
        if level := _level(place, line.removeprefix("- "), glossary):
            levels.append(level)
        elif levels and levels[-1].lines[-1] == place - 1 and _is_part(line, levels[-1], glossary):
            levels[-1].lines.append(place)
            levels[-1].text += f", {line.removeprefix('- ')}"
    headed = any(map(HEADING.fullmatch, lines))
    runs: list[list[Level]] = [[]]
    for level in (level for level in levels if level.hero_class or level.text.strip(" ,")):
        if runs[-1] and (level.number or TOP_LEVEL + 1) <= (runs[-1][-1].number or 0):
            runs.append([])
        runs[-1].append(level)
    levels = max(runs, key=len)[:TOP_LEVEL]
    if len(levels) < 2 - headed:
        return Progression()
    found = Progression(lines={place for place, line in enumerate(lines) if HEADING.fullmatch(line)})
    reached = Counter[str]()
    for level in levels:
        reached[level.hero_class] = max(level.class_level, reached[level.hero_class] + 1)
        picks = [Pick("class", level.hero_class)] * bool(level.hero_class) + _picks(level.text, glossary)
        found.steps += [Step(level=level.number or reached.total(), pick=pick) for pick in picks]
        found.lines.update(level.lines)
    return found


def _level(place: int, line: str, glossary: Glossary) -> Level | None:
    """From "Level 3: Scout 2 - Evasion", "3. Evasion" or "Scout 2: Evasion"."""
    numbered = _NUMBERED.match(line := line.strip("| "))
    rest = line[numbered.end() :] if numbered else line
    named = _CLASS.match(rest)
    hero_class = (glossary.class_named(named[1], whole=True) if named else None) or ""
    rest = rest[named.end() - named[0].endswith("(") :] if named and hero_class else rest
    if not numbered:
        class_level = int(named[2] or 0) if named else 0
        return (
            Level(None, hero_class, [place], rest, class_level)
            if hero_class and _picks(rest, glossary)
            else None
        )
    bare = line[0].isalpha() and not rest
    if 0 < int(numbered[1]) <= TOP_LEVEL and (hero_class or bare or _picks(rest, glossary)):
        return Level(int(numbered[1]), hero_class, [place], rest)
    return None


def _is_part(line: str, level: Level, glossary: Glossary) -> bool:
    """A list's label with no colon, as in "Feats Dodge", belongs to the block itself."""
    line = line.removeprefix("- ")
    if not level.hero_class and (named := _CLASS.fullmatch(line.removeprefix("Class: "))):
        level.hero_class = glossary.class_named(named[1], whole=True) or ""
        if level.hero_class:
            return True
    return bool(_ROLE.match(line) or _INCREASE.match(line) or _picks("".join(split(line, ",")[:1]), glossary))


def _picks(text: str, glossary: Glossary) -> list[Pick]:
    raised = (ability_named(name) for names in _INCREASE.findall(text) for name in names if name)
    picks = [Pick("ability", name) for name in raised if name]
    text, entries = _ROLE.sub(",", _INCREASE.sub(",", text)).strip(), Entries(glossary)
    text = text[1:-1] if text.startswith("(") and text.endswith(")") else text
    for item in split(text, r"[,;|/]|(?<=\w{3})\. |(?<= I)\. |(?<= II)\. | - | \+ | <-.*"):
        exact = [kind for kind in KINDS if glossary.pick(kind, item.partition("(")[0])]
        picks += next(filter(None, (entries.known(kind, item) for kind in exact or KINDS[:2])), [])
    return picks
