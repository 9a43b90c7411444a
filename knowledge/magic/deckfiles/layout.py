"""Undoing what copying and typing do to a list's lines, before they are read."""

import re
from collections.abc import Iterator

MOSTLY = 0.8
MANY = 8  # lines or cards, so that a short list or a sentence is never taken for one of these habits

_PREAMBLE = re.compile(
    r"^[^\w\n]{0,3}(?:about\s{1,9}name (.*)|about|\[(?:metadata|quest|duel|shop)\].*(?:\n[\w ]+=.*)*) *$",
    re.IGNORECASE | re.MULTILINE,
)
_NUMBERED = re.compile(r"^ {0,9}(\d{1,3})[.)] +", re.MULTILINE)
_COUNT = r"\d{1,2}x? +[^\W\d]"
_OPENING_WORDS = re.compile(rf"([^\d/#]{{1,200}} [^\d/#]{{1,200}}:) +(?={_COUNT})")
_SIDEBOARD = re.compile(rf"\bsideboard:? +(?={_COUNT})", re.IGNORECASE)
_BETWEEN_CARDS = re.compile(rf"[,;] +(?:and )?(?={_COUNT})")
_RUN_ON = re.compile(r"(?<=[^\s:]) +(?=\d{1,2}x? +[A-Z])")


def lines_of(text: str) -> list[str]:
    text = _PREAMBLE.sub(_as_facts, "\n".join(line.rstrip() for line in text.splitlines()))
    if _NUMBERED.findall(text)[:3] == ["1", "2", "3"]:
        text = _NUMBERED.sub("", text)
    return [part for line in _single_spaced(text).split("\n") for part in _spread(line.strip())]


def _as_facts(preamble: re.Match[str]) -> str:
    """Arena's "About" and Forge's "[metadata]" as lines that each state a fact."""
    if preamble[1]:
        return f"Name: {preamble[1]}"
    return "\n".join(re.findall(r"^(?:name|deck type)=.*", preamble[0], re.IGNORECASE | re.MULTILINE))


def _single_spaced(text: str) -> str:
    """A list copied from a web page may have a blank line after every line."""
    gaps = sorted(map(len, re.findall(r"\n+", text.strip())))
    if len(gaps) < MANY - 1 or sum(gap > 1 for gap in gaps) < MOSTLY * len(gaps):
        return text
    return re.sub(r"\n+", lambda gap: "\n\n" if len(gap[0]) > gaps[len(gaps) // 2] else "\n", text)


def _spread(line: str) -> Iterator[str]:
    """Several cards on one line, but not a sentence such as "cut 2 Shock, 2 Opt"."""
    if opening := _OPENING_WORDS.match(line):
        yield opening[1]
        line = line[opening.end() :]
    if not (line[:1].isdecimal() or _SIDEBOARD.match(line) or len(_RUN_ON.findall(line)) >= MANY):
        yield line
        return
    for place, board in enumerate(_SIDEBOARD.split(line)):
        yield from ["Sideboard"] if place else []
        for part in filter(None, _BETWEEN_CARDS.split(board.strip(" ,;"))):
            run_on = _RUN_ON.split(part)
            yield from run_on if len(run_on) > 2 or line != board else [part]
