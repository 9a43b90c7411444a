"""Finding a character sheet in a file or a message, whichever form it has."""

import re
import textwrap
from contextlib import suppress

from knowledge import limits
from knowledge.files import File
from knowledge.saga import foundry
from knowledge.saga.export import read_extras
from knowledge.saga.glossary import Glossary
from knowledge.saga.sheets import FIELDS, Imported, read_sheet
from knowledge.saga.stat_blocks.lines import is_stat_block
from knowledge.saga.stat_blocks.reading import read_stat_block
from knowledge.saga.values import field_named
from knowledge.structured import read_json, read_yaml
from knowledge.typed_yaml import plainly_spaced
from rules.errors import BadInput, Refusal
from rules.saga.terms import ability_named
from rules.wording import clipped, listed

ACTOR_BYTES = 8 * 2**20  # a first-level Foundry export is already 277 KB
MOST_REMARKS = 3  # lines of a message around a sheet in YAML
SUFFIXES = (".yaml", ".yml", ".json", ".txt", ".md", "")
_MARKS = re.compile(
    r"""\b(class(?=es|["' ]*:)|species|feats|talents|abilities|skills|attributes)(?:es)?["' ]*:""",
    re.IGNORECASE,
)
_LEVELS = re.compile(r"""\bclasses["' ]*:[\s{\["'-]{0,20}[a-z ]{1,30}["':]{0,2} ?\d""", re.IGNORECASE)
_STRUCTURED = re.compile(r"""(?im)^[ \t]*(\{|(classes|feats)["' ]*: *[\[{])|\{\s*["'“]?\w+["'”]?\s*:""")
_CLASS_KEY = re.compile(r"(?im)^[ \t]*class(es)?\s*:")
_SUMS = re.compile(r"(?i)\bref(lex)?\W+\d|\*\*|\[b\]")
_KEY = re.compile(r"\s*([A-Za-z][\w ]{0,30}?) *:")


def is_character(given: str | File) -> bool:
    """Whether pasted text or a file is a sheet, a Foundry export or a stat block."""
    return looks_like_sheet(given) if isinstance(given, str) else holds_sheet(given)


def looks_like_sheet(text: str) -> bool:
    return _has_fields(text) or is_stat_block(text)


def _is_free_form(text: str) -> bool:
    """A stat block, and not YAML or JSON, though its labels may have colons too."""
    loose = [line for line in text.split("\n") if not (_KEY.match(line) or re.match(r"[\s`#-]|$", line))]
    plain_yaml = _CLASS_KEY.search(text) and not _SUMS.search(text) and len(loose) <= MOST_REMARKS
    structured = _STRUCTURED.search(text) or plain_yaml
    return not structured and is_stat_block(text)


def _has_fields(text: str) -> bool:
    marks = {mark.lower() for mark in _MARKS.findall(text)}
    if "class" in marks and _LEVELS.search(text):
        return True
    return len(marks) >= 2 and bool(marks - {"abilities", "attributes", "skills"} or '"system"' in text)


def holds_sheet(file: File) -> bool:
    with suppress(BadInput):
        return file.suffix in SUFFIXES and looks_like_sheet(file.text()[: 2**21])
    return False


def parted(text: str) -> tuple[str, str]:
    """The sheet in a message or a file, and the words around it."""
    if _is_free_form(text):
        lines = text.strip().split("\n")
        asked = [line for line in (lines[0], lines[-1]) if line.rstrip().endswith("?")]
        return "\n".join(line for line in lines if line not in asked), " ".join(asked)
    text = re.sub(r"```[a-z]*", "\n", text.replace("\r\n", "\n").replace("\r", "\n"))
    opening = re.search(r"""\{\s*["'“]?(\w+)["'”]?\s*:""", text)
    if opening and not _MARKS.search(text[: opening.start()]) and not _starts_field(text.lstrip()):
        end = text.rfind("}") + 1 or len(text)
        return text[opening.start() : end], f"{text[: opening.start()]} {text[end:]}".strip()
    lines = plainly_spaced(text).split("\n")
    first = next((place for place, line in enumerate(lines) if _starts_field(line)), 0)
    margin = len(lines[first]) - len(lines[first].lstrip())
    inside = [
        place >= first and bool(_KEY.match(line) or re.match(rf"\s*([-#\]}}]|$)|\s{{{margin + 1}}}", line))
        for place, line in enumerate(lines)
    ]
    sheet = "\n".join(line if kept else "" for line, kept in zip(lines, inside, strict=True))
    words = [
        line
        for line, kept in zip(lines, inside, strict=True)
        if not kept and not line.startswith(("#", "---"))
    ]
    return textwrap.dedent(sheet), " ".join(" ".join(words).split())


def import_sheet(file: File, glossary: Glossary) -> Imported:
    _check_size(file)
    if _is_free_form(file.text()):
        return read_stat_block(file.text(), glossary)
    text, words = parted(file.text())
    strict = file.suffix == ".json" and text.startswith("{")
    written = read_json(text, file.name) if strict else read_yaml(text, file.name)
    if not isinstance(written, dict):
        raise BadInput(
            f"{file.name} is not a character sheet. It should have lines such as “classes: {{Jedi: 3}}”."
        )
    if (
        len(written) == 1
        and isinstance(inner := next(iter(written.values())), dict)
        and "classes" in map(field_named, inner)
    ):
        written = inner
    found = read_sheet(foundry.sheet_fields(written) if foundry.is_actor(written) else written, glossary)
    read_extras(found, glossary)
    if words:
        found.notes.append(f"I skipped “{clipped(words, 100)}”.")
    keys = [
        field_named(key[1]) for line in text.split("\n") if line[:1].strip() and (key := _KEY.match(line))
    ]
    if twice := sorted({key for key in keys if key in FIELDS and keys.count(key) > 1}):
        raise BadInput(f"{file.name} gives {listed(twice)} twice. Keep one, or send one character at a time.")
    return found


def _check_size(file: File) -> None:
    most = ACTOR_BYTES if b"{" in file.data[:16] else limits.YAML_BYTES
    if len(file.data) > most:
        raise Refusal(f"{file.name} is over the limit of {most // 1024:,} KiB for a character.")


def _starts_field(line: str) -> bool:
    key = _KEY.match(line)
    return bool(key and (field_named(key[1]) in FIELDS or ability_named(key[1])))
