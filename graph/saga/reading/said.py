"""One clause of a message, and the names in it."""

import re
from dataclasses import dataclass
from functools import cached_property

from graph.reading.words import word_set
from graph.requests import Ref
from graph.saga.cabinet import CHARACTERS
from graph.turn import Turn
from knowledge.names import Found, fold
from knowledge.saga.dataset import DATASET
from knowledge.saga.glossary import Glossary
from rules.numerals import ORDINALS
from rules.saga.terms import KINDS, WEAPON_GROUPS, Kind, weapon_group

KIND_WORDS: dict[Kind, str] = {
    "technique": r"techniques?",
    "secret": r"force secrets?",
    "power": r"force powers?|powers|a power",
    "feat": r"feats?|a feet",
    "talent": r"tall?ents?",
    "class": r"class(es)?|multiclass\w*|prestige|prc|dip",
    "ability": r"abilit(y|ies)( scores?| increases?)?|stats?|attributes?|scores?|asi",
    "skill": r"skills?(?! focus| training| monkey)",
}
THEME_WORDS = {
    "force": "force|jedi|space magic",
    "melee": "melee|lightsab[er]+s?|sabers?|close combat|unarmed|brawling",
    "ranged": "ranged|shooting|shooty|guns?|blasters?|pistols?|rifles?|sniping",
    "stealth": r"stealth\w*|sneak\w*",
    "social": "social|talking|talky|face|diplomacy",
    "tech": "tech|slicing|hacking|mechanics?",
    "leadership": "leader(ship)?|command",
    "support": "support|healing|healer|medic(al)?",
    "exploration": "exploration|survival|wilderness",
    "vehicle": "vehicles?|pilot(ing)?|(star)?ships?|flying",
    "tracking": "tracking|hunting",
    "control": "control|grappling",
    "defensive": r"defen[cs]\w+|tank\w*|armou?r",
    "combat": "combat|damage|offen[cs]\\w+",
}
FILLER = word_set(
    """a an the my me i im ive ill id it its this that of for to in into with as at on and or vs versus over
    please pls plz thanks thx ty then now next also too both just yet instead again anymore ever any more
    feat feats talent talents class power skill pick one level lvl prestige bonus is are be am do does can
    should shud would could take get go stay dip stick multiclass what which why not better best between
    ok okay yeah yes so think guess lol man dude bot prerequisite prerequisites prereq prereqs from sheet
    character want like have need you u how work good worth taking first keep"""
)
POLITE_ORDER = r"(can|could|would|will) (you|u)\b(?!.*\b(recommend|suggest|say|think)\b)"
QUESTION = r"(should|shud|shall|can|could|would|do|does|did|is|am|are|may|what\w*|which|why|how|when|if)\b"
MAYBE = (
    r"should|shud|maybe|might|thinking|considering|wondering|about to|soon|almost|nearly"
    r"|next (sesh|session|week|time)|(if|when|once|before) (i|we)"
)
GRADES = frozenset({"improved", "greater", "superior", "great", "advanced", "master", "extra", "iii", "ii"})
LONGEST_NAME = 7


@dataclass(frozen=True)
class Said:
    raw: str
    text: str
    """Folded, and without the name of the character that it is about."""
    turn: Turn
    ref: Ref
    in_context: bool
    """The mentor was the last to be talked to."""

    @property
    def glossary(self) -> Glossary:
        return self.turn.data(DATASET).glossary

    @property
    def owed(self) -> list[Kind]:
        hero = CHARACTERS.current(self.turn)
        return [slot.kind for slot in hero.body.owed] if hero else []

    @cached_property
    def asks(self) -> bool:
        """A question, a maybe or a plan, none of which may change anything."""
        raw = self.raw.strip()
        if re.match(POLITE_ORDER, self.text):
            return False
        return bool(raw.endswith("?") or re.match(QUESTION, fold(raw)) or self.search(MAYBE))

    @property
    def kind(self) -> Kind | None:
        found = [(match.start(), kind) for kind, words in KIND_WORDS.items() if (match := self.search(words))]
        return min(found)[1] if found else None

    def search(self, pattern: str) -> re.Match[str] | None:
        return re.search(rf"\b(?:{pattern})\b", self.text)

    def without(self, found: re.Match[str]) -> str:
        return f"{self.text[: found.start()]} or {self.text[found.end() :]}"

    def themes(self, text: str) -> tuple[str, ...]:
        return tuple(theme for theme, words in THEME_WORDS.items() if re.search(rf"\b({words})\b", text))

    def names(self, text: str) -> tuple[str, ...]:
        """The options that some of its words name, spelled right or nearly."""
        words = text.split()
        names: list[str] = []
        loose: list[str] = []
        place = 0
        while place <= len(words):
            length = self._name_at(words, place)
            if not length and place < len(words) and words[place] not in FILLER:
                loose.append(words[place])
            elif length:
                name, length = self._with_choice(words, place, length)
                joined = " ".join([*loose[-1:], name])
                graded = loose and (loose[-1] in GRADES or self._resembles(joined))
                names += [joined] if graded else [*self._guessed(loose), name]
                loose = []
            else:
                names, loose = names + self._guessed(loose), []
            place += length or 1
        return tuple(dict.fromkeys(names))

    def pointed_at(self, text: str) -> tuple[str, ...]:
        """What "it" or "the second one" means."""
        memory = self.turn.memory
        if not self.in_context:
            return ()
        words = set(text.split()) - (FILLER - {"it", "that", "this", "first", "best"})
        for place, label in enumerate(memory.listed):
            counts = {
                str(place + 1),
                *(f"{place + 1}{end}" for end in ("st", "nd", "rd", "th")),
                *ORDINALS[place : place + 1],
            }
            tops = {"top", "best", "suggestion", "your"} if place == 0 else set()
            if words & (counts | tops) and words <= counts | tops | {
                "number",
                "option",
                "suggestion",
                "that",
            }:
                return (label,)
        return memory.mentioned if words and words <= {"it", "that", "this"} else ()

    def is_only(self, text: str, names: tuple[str, ...]) -> bool:
        """Whether the names account for all that is said."""
        return not set(text.split()) - FILLER - set(fold(" ".join(names)).split())

    def is_class(self, name: str) -> bool:
        return bool(self.glossary.names["class"].exact(name))

    def _name_at(self, words: list[str], place: int) -> int:
        for length in range(min(LONGEST_NAME, len(words) - place), 0, -1):
            name = " ".join(words[place : place + length])
            if (
                name not in FILLER
                and name != "mentor"
                and any(self.glossary.names[kind].exact(name) for kind in KINDS)
            ):
                return length
        return 0

    def _with_choice(self, words: list[str], place: int, length: int) -> tuple[str, int]:
        """A name, with the skill, weapon or rest of a misspelled longer name that follows it."""
        name, end = " ".join(words[place : place + length]), place + length
        picks = filter(None, (self.glossary.pick(kind, name) for kind in ("feat", "talent", "technique")))
        takes_one = any(not (o := self.glossary.book.option(pick)) or o.choosing for pick in picks)
        start = end + (words[end : end + 1] in (["in"], ["with"], ["for"], ["on"]))
        for size in range(min(4, len(words) - start), 0, -1) if takes_one else ():
            choice = " ".join(words[start : start + size])
            known = self.glossary.names["skill"].exact(choice) or self.glossary.names["power"].exact(choice)
            plain = FILLER.isdisjoint(choice.split())
            if known or (plain and (size == 1 or weapon_group(choice) in WEAPON_GROUPS)):
                return f"{name} ({choice})", start + size - place
        longer = " ".join(words[place : end + 1])
        if end < len(words) and words[end] not in FILLER and self._resembles(longer):
            return longer, length + 1
        return name, length

    def _resembles(self, text: str) -> bool:
        found = self.glossary.everything.lookup(text)
        return isinstance(found, Found) and abs(len(found.name) - len(text)) <= 2

    def _guessed(self, words: list[str]) -> list[str]:
        text = " ".join(words)
        return [text] if len(text) > 4 and text != "mentor" and self._resembles(text) else []


def bare(text: str) -> str:
    return " ".join(word for word in text.split() if word not in FILLER)
