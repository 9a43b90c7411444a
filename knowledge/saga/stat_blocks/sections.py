"""Sorting a stat block's lines under their labels."""

import re
from dataclasses import dataclass, field

from knowledge.names import fold
from knowledge.saga.entries import Entries
from knowledge.saga.equipment import gear_named
from knowledge.saga.glossary import Glossary
from knowledge.saga.sheets import LISTS
from knowledge.saga.stat_blocks.lines import ABILITY
from rules.saga.prerequisites import split

LABELS = {
    "force_powers": r"(?:force )?powers?(?: known| suite)?(?! attack| blast| of)|force (?:power )?suite",
    "force_techniques": r"(?:force )?techniques?(?: known)?",
    "force_secrets": r"(?:force )?secrets?(?: known)?",
    "starship_maneuvers": r"(?:starship )?man(?:eu|oeu)v(?:er|re)s?(?: known| suite)?",
    "talents": r"talents?(?: ?(?:&|and|/) ?feats)?",
    "feats": r"(?:(?:starting|bonus|class|general|species|racial) )?feats?(?: ?(?:&|and|/) ?talents)?",
    "trained_skills": r"(?:trained )?skills(?: trained)?|trained",
    "gear": r"poss?ess?ions|equipment|gear|inventory|items|weapons|armou?r(?=:)|weapon(?=:)"
    r"|(?:droid )?systems",
    "attacks": r"melee|ranged|attacks?(?=:)",
    "name": r"(?:(?:character )?name|character)(?=:)",
    "species": r"(?:species|race)(?! traits?| abilit)",
    "classes": r"class(?:es)?(?:[ /]levels?)?(?=:)",
    "level": r"(?:character )?level(?=:)",
    "numbers": rf"{ABILITY}|abilit(?:y scores|ies)|attributes|stats|init(?:iative)?|senses|perception"
    r"|defen[cs]es?|ref(?:lex)?|fort(?:itude)?|will|hp|hit points|(?:damage )?threshold|dt|base at\w+|bab"
    r"|dark side|dsp?|xp|experience|e?cl|force(?: points?)?(?=:? \d)|fp",
    "unkept": r"destiny|dp|languages?|speed|grp|grapple|(?:atk|attack) options|sq"
    r"|special(?: actions| qualities)?"
    r"|immune|fighting space|reach|species (?:traits?|abilities)|class features|offen[cs]e|base stats|dr|sr"
    r"|class skills|other skills|untrained(?: skills)?",
}
"""`numbers` are found by patterns of their own. What is `unkept` follows from the rest, or has no field."""
KINDS = {name: kind for kind, name in LISTS.items()}
_LABEL = re.compile(
    "(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in LABELS.items())
    + r")\b(?: ?[(\[][^:]{0,40}?[)\]](?=:| \w|$))?[ :=]*(?:- )?",
    re.IGNORECASE,
)
_PLANNED = re.compile(r"(?i)(?:planned|future|upcoming|next)\b[\w ]{0,20}(?::|$)")
_ROUND = str.maketrans("[]", "()")
_WITHIN = re.compile(
    r"(?<=[^\s,:&/])(?<! and)(?<!Class)(?<!Other)(?<!ntrained)(?<!lanned)(?<!uture) "
    r"(?=(?:Feats|Talents|Skills|Possessions|"
    r"Abilities|Force Powers(?: Known)?|Equipment)\b[: ])"
)


@dataclass
class Sections:
    glossary: Glossary
    texts: dict[str, list[str]] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    _open: str = ""
    _list: str = ""
    """The last list of picks that was opened, which may go on after a gap or under a heading of its own."""
    _labels: set[str] = field(default_factory=set)

    def items(self, label: str) -> list[str]:
        texts = map(_closed, self.texts.get(label, ()))
        parts = (item for text in texts for item in split(text, r",(?!\d{3})|;|(?<=\d) (?=[A-Z][a-z])"))
        return [item for item in parts if fold(item) not in ("none", "n a", "")]

    def add(self, line: str) -> None:
        if not line:
            self._open = self._open if self._last == "" or (self._last or "").endswith(",") else ""
            return
        parts = [line] if _LABEL.match(line) and " " not in line else _WITHIN.split(line)
        if len(parts) > 1 and (label := _LABEL.match(line)) and label.end() > len(parts[0]):
            parts[:2] = [f"{parts[0]} {parts[1]}"]  # "Trained Skills" is one label
        for number, text in enumerate(segment for part in parts for segment in split(part, r";|\|")):
            self._add(text, starts_line=not number)

    @property
    def _last(self) -> str | None:
        return self.texts[self._open][-1] if self._open else None

    def _add(self, text: str, *, starts_line: bool) -> None:
        last, bullet = self._last, text.startswith("- ")
        text = text.removeprefix("- ")
        label = _LABEL.match(text)
        listing = last is not None and (self._open in KINDS or self._open == "gear")
        opens_list = label is not None and label.lastgroup in (*KINDS, "gear")
        if _PLANNED.match(text):
            self.unread.append(text)
            self._open = self._list = ""
        elif last and listing and self._surely_completes(last, text):
            self.texts[self._open][-1] = f"{last} {text}"
        elif label and opens_list and self._is_remark(label, text):
            self.unread.append(text)
            self._open = ""
        elif last and listing and not opens_list and self._completes(last, text):
            self.texts[self._open][-1] = f"{last} {text}"
        elif listing and self._is_known(split(text, ",")[0]) and (not label or label.lastgroup not in KINDS):
            self.texts[self._open].append(self._without_description(text))
        elif not opens_list and (more := self._more_of_list(text)):
            self._open = self._list
            self.texts[self._open].append(more)
        elif label:
            self._open = label.lastgroup or ""
            self._list = self._open if self._open in KINDS else ""
            self.texts.setdefault(self._open, []).append(text[label.end() :])
        elif last is not None and (
            not starts_line or last.endswith((",", " or", " and")) or bullet or self._belongs(text)
        ):
            self.texts[self._open].append(text)
        else:
            self.unread.append(text)
            self._open = self._open if listing and len(text.split()) < 4 and ":" not in text else ""

    def _more_of_list(self, text: str) -> str:
        """The entries of "Bonus: Dodge, Toughness", or of a line that a gap has cut off."""
        if not self._list:
            return ""
        entries, kind = Entries(self.glossary), KINDS[self._list]
        for rest in (text, re.sub(r"^[\w ()]{1,25}(?::| -) ", "", text)):
            known = [bool(entries.known(kind, item)) for item in split(rest, ",")]
            if known and known[0] and 2 * sum(known) >= len(known) and not _LABEL.match(rest):
                return rest
        return ""

    def _is_remark(self, label: re.Match[str], text: str) -> bool:
        """A sentence that opens with a list's label, or that label again, as in notes on later levels."""
        name, rest = label.lastgroup or "", text[label.end() :]
        again = fold(label[name]) in self._labels and name != self._open and name in KINDS
        self._labels.update([fold(label[name])] * bool(rest))
        return again or bool(re.match(r"(are|is|were|was|will|can|should|of|for|to|that|and|I)\b", rest))

    def _surely_completes(self, last: str, text: str) -> bool:
        """Even though it opens like a label: it ends a bracket or a name that the last line began."""
        if re.match(r"[^(\[]{0,30}[)\]]", text) and _closed(last) != last.translate(_ROUND):
            return True
        joined = f"{last.rpartition(',')[2]} {text.partition(',')[0]}"
        whole = self._open in KINDS and self.glossary.names[KINDS[self._open]].exact(joined)
        return bool(whole) and not last.endswith(",")

    def _completes(self, last: str, text: str) -> bool:
        """Whether a line was wrapped in the middle of an entry."""
        if last.count("(") + last.count("[") > last.count(")") + last.count("]"):
            return True
        if last.endswith(","):
            return False
        if re.match(r"[(\[+]", text):
            return True
        before, after = split(last, ",")[-1:], split(text, ",")[0]
        if not before:
            return False
        joined = f"{before[0]} {after}"
        whole = self._is_known(before[0]) and self._is_known(after)
        return not whole and self._is_known(joined) and self._found(joined) != self._found(before[0])

    def _belongs(self, text: str) -> bool:
        items = split(text, ",")
        if self._open == "unkept":  # such as a wrapped list of attack options
            return bool(Entries(self.glossary).known("feat", items[-1]))
        return (not self._last and len(text.split()) < 6) or 2 * sum(map(self._is_known, items)) >= len(items)

    def _is_known(self, item: str) -> bool:
        return bool(self._found(item))

    def _found(self, item: str) -> object:
        if self._open == "gear":
            return gear_named(item, self.glossary)
        return self._open in KINDS and Entries(self.glossary).known(KINDS[self._open], item)

    def _without_description(self, text: str) -> str:
        """From "Block: negate a melee attack, once a round"."""
        found = re.fullmatch(r"([^,:]+?)(?::| -) (.{25,})", text)
        return found[1] if found and self._open != "trained_skills" and "rof" not in found[1] else text


def _closed(text: str) -> str:
    """A bracket that was left open ends at the next comma, and doesn't swallow the rest of its list."""
    text, opened = text.translate(_ROUND), []
    for place, character in enumerate(text):
        if character == "(":
            opened.append(place)
        elif character == ")" and opened:
            opened.pop()
    for place in reversed(opened):
        head, comma, rest = text[place:].partition(",")
        text = f"{text[:place]}{head}){comma}{rest}"
    return text
