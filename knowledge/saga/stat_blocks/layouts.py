"""Forms, columns and numbered lists, rewritten as the lines of “label: value” that a stat block has."""

import re

from rules.saga.terms import ABILITIES

_FIELD = rf"(?:character )?name|character|species|race|class(?:es)?|level|{'|'.join(ABILITIES)}"
_LEADER = re.compile(r"(?<=\w) ?\.{3,} ?(?=\w)")
_TABBED = re.compile(rf"(?im)^ *({_FIELD})\t+(?!(?:{_FIELD})\b)")
_VALUE_BELOW = re.compile(rf"(?im)^ *({_FIELD}):? *\n *(?!(?:{_FIELD})\b)(?=\w)")
_CLASSES_BELOW = re.compile(r"(?im)^class(?:es)?: .*\d(?: *\n[a-z ]{3,25} \d\d? *$)+")
_TWO_LISTS = re.compile(r"(?im)^ *(feats|talents)(?: {2,}|\t+)(feats|talents) *$((?:\n.+)*)")
_NEXT_FIELD = re.compile(r"(?<=[^\s:])(?:\t| {2})\s*?(?=(?:[A-Za-z]+ )?[A-Za-z]+:)")
_NUMBERED = re.compile(
    r"(?im)^([^\w\n]{0,9}(?:feats|talents|skills|(?:force )?powers)\b.{0,9})((?:\n *\d\d?[.)] .*)+)"
)
_ROW = re.compile(r"(?m)^\d\d?(?: {2,}|\t)[A-Za-z].*")
_UNTICKED = re.compile(r"\[ \] ?[A-Za-z ()]+")
_INITIALS = re.compile(r"\bS:? ?(\d+)\W+D:? ?(\d+)\W+Co?:? ?(\d+)\W+I:? ?(\d+)\W+W:? ?(\d+)\W+Ch?:? ?(\d+)")


def as_labelled(text: str) -> str:
    text = _LEADER.sub(": ", text)
    text = _VALUE_BELOW.sub(r"\1: ", _TABBED.sub(r"\1: ", text))
    text = _CLASSES_BELOW.sub(lambda found: re.sub(r" *\n *", "/", found[0]), text)
    text = _TWO_LISTS.sub(lambda m: "Feats & Talents" + re.sub(r"(?<=\S)(?: {2,}|\t+)", ", ", m[3]), text)
    text = _ROW.sub(lambda row: re.sub(r"(?: {2,}|\t+)(?:-$)?", " | ", row[0]), text)
    text = "\n".join(_NEXT_FIELD.sub("; ", line) for line in _NUMBERED.sub(_as_bullets, text).split("\n"))
    text = re.sub(r" {0,9}\[[xX✓]\] ?", ", ", _UNTICKED.sub("", text))
    return _INITIALS.sub(lambda m: " ".join(map(" ".join, zip(ABILITIES, m.groups(), strict=True))), text)


def _as_bullets(found: re.Match[str]) -> str:
    """Counting from 1 with no gap, the numbers are no levels."""
    numbers = [int(number) for number in re.findall(r"\n *(\d+)", found[2])]
    is_counted = numbers == [*range(1, len(numbers) + 1)]
    return found[1] + re.sub(r"\n *\d+[.)] ", "\n- ", found[2]) if is_counted else found[0]
