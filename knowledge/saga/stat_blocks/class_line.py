"""The line that gives size, species and classes: "Medium Female Near-Human (Zeltron) Noble 2/Scout 1"."""

import re
from dataclasses import dataclass

from knowledge.names import fold
from knowledge.saga.glossary import Glossary
from rules.saga.terms import NONHEROIC, SIZES

LONGEST_CLASS = 3
LONGEST_LINE = 200
_LEVELS = re.compile(r"(?i)(?<=[a-z)\]])[ :(-]*(?:(?:level|lvl|lv)\.? ?)?(\d\d?)\b\)?(?![-/]\d)")
_LEVEL_FIRST = re.compile(
    r"(?i)(?:\b(?:level|lvl|lv)\.? ?(\d\d?)|\b(\d\d?)(?:st|nd|rd|th)[- ]level)\b,? ([^/\d]+)"
)
SHORT_CLASSES = {
    **dict.fromkeys(("scd", "scn", "scnd"), "Scoundrel"),
    **dict.fromkeys(("sol", "sld", "sold"), "Soldier"),
    **dict.fromkeys(("nob", "nbl"), "Noble"),
    "sct": "Scout",
    "jed": "Jedi",
    "jk": "Jedi Knight",
    "bh": "Bounty Hunter",
    "nh": NONHEROIC,
}
_SHORT_CLASS = re.compile(
    rf"(?i)\b({'|'.join(SHORT_CLASSES)})\.?(?= ?\d\d? ?/)|(?<=/) ?({'|'.join(SHORT_CLASSES)})\.?(?= ?\d)"
)
_ASIDES = re.compile(r"(?i)\(?\b(?:E?CL|age|aged):? ?\d+\)?|\(?\b\d+[- ](?:years?|yrs?)(?:[- ]old)?\)?")
_NOT_SPECIES = re.compile(
    rf"(?i)\b(?:{'|'.join(SIZES)}|med|size|sized|(?:fe)?male|masculine|feminine|programming|"
    r"young adult|adult|"
    r"middle[- ]aged?|old|venerable|child|young|heroic|class(?:es)?|levels?|species|race|[mf]|\d+)\b"
)


@dataclass(frozen=True)
class ClassLine:
    classes: dict[str, int]
    opening: str
    """All that stands before the first class."""
    closing: str

    @property
    def size(self) -> str:
        return next((size for size in SIZES if size.lower() in fold(self.opening).split()), "")


def class_line(line: str, glossary: Glossary) -> ClassLine | None:
    """A whole block may stand on one line, with its classes near the start."""
    if len(line) > LONGEST_LINE:
        line = line[:LONGEST_LINE].rpartition(";")[0]
    line = _SHORT_CLASS.sub(lambda m: SHORT_CLASSES[(m[1] or m[2]).lower()], _ASIDES.sub("", line))
    return _read(line, glossary) or _read(
        _LEVEL_FIRST.sub(lambda m: f"{m[3]} {m[1] or m[2]}", line), glossary
    )


def unwrapped(lines: list[str], glossary: Glossary) -> list[str]:
    """With a class line that was wrapped on one line."""
    joined = lines[:1]
    for line in lines[1:]:
        cut = line.startswith("/") or re.search(r"\d ?/[A-Za-z ]{0,25}$", joined[-1])
        if cut and (before := class_line(joined[-1], glossary)):
            after = class_line(f"{joined[-1]} {line}", glossary)
            if after and after.classes != before.classes:
                joined[-1] += f" {line}"
                continue
        joined.append(line)
    return joined


def species_in(words: str, glossary: Glossary) -> tuple[str, str]:
    """The species, as written if it isn't known, and whatever stood before it and a comma, such as a name."""
    words = re.sub(r",(?=[^(]*\))", "", words) if words.count("(") == words.count(")") else words
    name, _, rest = re.sub(r" - |[;|]|\((?![^()]*\))", ",", words).rpartition(",")
    if not fold(rest := _NOT_SPECIES.sub(" ", rest)):
        name, _, rest = _NOT_SPECIES.sub(" ", name).strip(" ,").rpartition(",")
    parts = fold(rest).split()
    phrases = (" ".join(parts[at : at + size]) for size in (3, 2, 1) for at in range(len(parts) - size + 1))
    known = [found for phrase in phrases if (found := glossary.species_named(phrase))]
    telling = [species for species in known if species not in ("Near-Human", "Human")]
    written = " ".join(rest.replace("()", "").split()).strip(" :,(")
    return next(iter(telling or known), "Droid" if "droid" in parts else written), name.strip(" ,")


def _read(line: str, glossary: Glossary) -> ClassLine | None:
    classes: dict[str, int] = {}
    opening, start = "", 0
    for found in _LEVELS.finditer(line):
        chunk = line[start : found.start()]
        words = list(re.finditer(r"[^\s/,;:|()\[\]]+", chunk))[-LONGEST_CLASS:]
        named = ((word, glossary.class_named(chunk[word.start() :], whole=True)) for word in words)
        word, name = next(((word, name) for word, name in named if name), (None, None))
        if word and not classes:
            opening = line[: start + word.start()]
        if name or (classes and chunk.lstrip().startswith("/") and fold(chunk)):
            name = name or _by_last_word(chunk.strip(" /"), list(classes), glossary)
            classes[name] = classes.get(name, 0) + int(found[1])
        start = found.end()
    return ClassLine(classes, opening, line[start:]) if classes else None


def _by_last_word(written: str, earlier: list[str], glossary: Glossary) -> str:
    """The "Knight" of "Jedi 7/Knight 2". One that can't be told stays as it was written."""
    names = [name for name in glossary.book.classes if name.lower().endswith(f" {written.lower()}")]
    kindred = [name for name in names if name.split()[0] in " ".join(earlier).split()] or names
    return kindred[0] if len(kindred) == 1 else written
