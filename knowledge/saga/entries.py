"""Reading the lists of a sheet: feats, talents, skills and powers, however players shorten and group them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rapidfuzz.distance import OSA

from knowledge.names import Found, Names, fold
from knowledge.saga.glossary import Glossary, tidy
from rules.saga.options import Pick
from rules.saga.prerequisites import split
from rules.saga.terms import KNOWLEDGE, WEAPON_GROUPS, Kind, weapon_group

MOST_REPEATS = 20
LISTED: tuple[Kind, ...] = ("feat", "talent", "power", "technique", "secret", "maneuver")
RANKS = ("I", "II", "III")
GROUPS = Names(WEAPON_GROUPS, {group.split()[0].rstrip("s"): group for group in WEAPON_GROUPS})
SHORT_CHOICES = {
    "l": "light",
    "m": "medium",
    "med": "medium",
    "h": "heavy",
    "amw": "advanced",
    "ls": "lightsabers",
}
_GROUP = re.compile(r"\(((?:[^()]|\([^()]*\))*)\)?")
_COUNT = re.compile(r"^(?:[x×] ?)?(\d\d?)(?: ?[x×]|/(?:day|enc\w*))?$|^\+(\d\d?)(?:d\d+)?$", re.IGNORECASE)
_TRAILING_COUNT = re.compile(
    r" ?(?:\b[x×] ?\d\d?|×\d\d?|\b\d\d?[x×]|\+\d\d?(?:d\d+)?|\b\d/(?:day|enc\w*))$", re.IGNORECASE
)
_PAGE = re.compile(r" (?:(?:[A-Z]\w{0,3}[A-Z] )?(?:p|pg|page)\.? ?\d+|[A-Z]\w{1,3}[A-Z](?<!UtF|UTF) \d\d+)$")
_SKILL_BONUS = re.compile(r"[:= ]*\(?(?:([+-]) ?|(?<=[:= ]))(\d\d?)\b.*")
_SERIES = re.compile(r"(.+?) ?\(?\b((?:I{1,3}|[123])(?:(?: ?[-,/&] ?| and )(?:I{1,3}|[123]))+)\)?")
_PROFICIENCY = re.compile(
    r"(\w+)(?: melee)?(?= )( weapons?| armou?r)?(?: prof(?:\.|icienc(?:y|ies))?)?", re.IGNORECASE
)


@dataclass
class Entries:
    """The picks of a sheet, as far as they could be read."""

    glossary: Glossary
    picks: list[Pick] = field(default_factory=list)
    unknown: list[Pick] = field(default_factory=list)
    corrected: list[str] = field(default_factory=list)
    bonuses: dict[str, int] = field(default_factory=dict)
    """The totals that stand beside skills."""

    def read(self, kind: Kind, texts: Iterable[str]) -> None:
        """Add one list. An entry that isn't known is kept as it was written."""
        last: list[Pick] = []
        for text in filter(fold, map(_plain, texts)):
            picks = self.known(kind, text) or self._continuing(last, text) or self._loosely(kind, text)
            if not picks:
                picks = [Pick.labelled(kind, _SKILL_BONUS.sub("", text) if kind == "skill" else text)]
                self.unknown += picks
            self.picks += [pick for pick in picks if pick.kind != "skill" or pick not in self.picks]
            last = picks

    def known(self, kind: Kind, text: str) -> list[Pick]:
        """What one entry names: several picks if it groups or repeats them, and none if it isn't known."""
        text = _plain(text)
        if kind == "skill":
            return self._skills(text)
        if (exact := self.glossary.names[kind].exact(text)) and "(" in exact:
            return [Pick.labelled(kind, exact)]
        if (series := _SERIES.fullmatch(text)) and (picks := self._series(kind, series)):
            return picks
        if re.search(r"\) [A-Za-z]{3}", text) and (picks := self._run_together(kind, text)):
            return picks
        head, notes = _parted(text)
        numbered = re.fullmatch(r"(.+) (\d|I{1,3})", head)
        if (
            numbered
            and not self.glossary.pick(kind, head)
            and (pick := self.glossary.pick(kind, numbered[1]))
        ):
            if pick.name.endswith(" I"):  # "DWM II" is a rank, and "Force Training II" a count
                head = f"{pick.name.removesuffix(' I')} {numbered[2]}"
            else:
                head = numbered[1]
                notes.append(numbered[2] if numbered[2].isdecimal() else str(len(numbered[2])))
        pick = self._named(kind, head) or self._misfiled(kind, head)
        if not pick and (found := re.fullmatch(r"(.+?)(?::| -+) ?(.+)", head)):
            pick, notes = self._named(kind, found[1]), [found[2], *notes]
        return self._with_notes(pick, notes) if pick else []

    def _loosely(self, kind: Kind, text: str) -> list[Pick]:
        """Several in one, a proficiency by its bare weapon or weight, or one after its tree and a colon."""
        noun = "armor" if text.lower() in ("light", "medium") else "weapons"
        bare = self.known(kind, f"{text} {noun}") if kind == "feat" and text.isalpha() else []
        return bare or self._run_together(kind, text) or self.known(kind, text.partition(": ")[2])

    def _named(self, kind: Kind, text: str) -> Pick | None:
        glossary = self.glossary
        if pick := glossary.pick(kind, text):
            option = glossary.book.option(pick)
            if not option or option.pick.choice or not pick.choice:
                return pick
            return (
                next(iter(self._chosen(option.pick, pick.choice)), None) if option.choosing else option.pick
            )
        if kind == "feat" and (found := _PROFICIENCY.fullmatch(text)):
            feat = "Armor Proficiency" if "armo" in (found[2] or "").lower() else "Weapon Proficiency"
            if picks := self._chosen(Pick("feat", feat), found[1]):
                return picks[0]
        if pick := glossary.shortened(kind, text) or glossary.despite_typo(kind, text):
            self.corrected.append(f"“{text}” as {pick.label}")
        return pick

    def _misfiled(self, kind: Kind, text: str) -> Pick | None:
        """A talent among the feats, say."""
        found = ((other, self.glossary.names[other].exact(text)) for other in LISTED if other != kind)
        return next((Pick.labelled(other, name) for other, name in found if name), None)

    def _with_notes(self, pick: Pick, notes: list[str]) -> list[Pick]:
        """Brackets hold choices or a count. Whatever else they hold, such as a book, is passed over."""
        picks, copies, option = [pick], 1, self.glossary.book.option(pick)
        for note in notes:
            if count := _COUNT.match(note.strip()):
                copies = int(count[1] or (count[2] if option and option.repeatable else 1))
            elif picks == [pick] and not pick.choice:
                picks = self._chosen(pick, note) or picks
        return picks * min(max(copies, 1), MOST_REPEATS)

    def _chosen(self, pick: Pick, note: str) -> list[Pick]:
        glossary, option = self.glossary, self.glossary.book.option(pick)
        choosing = option.choosing if option else ""
        if glossary.books.exact(note):
            return []
        if "skill" in choosing:
            skills = (skill for part in split(note, r",|/|&| and ") for skill in self._skills(part))
            return [Pick(pick.kind, pick.name, skill.name) for skill in skills]
        parts = [SHORT_CHOICES.get(part.lower(), part) for part in split(note, r"[,;/&]| and ")]
        if "weapon" in choosing or pick.name == "Weapon Proficiency":
            groups = [_weapon_group(part) for part in parts]
            items = [part.title() for part in parts if glossary.items.exact(part)]
            known = [group or part for group, part in zip(groups, parts, strict=True)] * any(groups)
            names = known or (items if choosing != "new weapon" else [])
            names = [name for name in names if not glossary.books.exact(name)]
            return [glossary.choosing(pick, name) for name in names]
        chosen = [glossary.choosing(pick, part) for part in parts]
        return chosen if choosing else [p for p in chosen if (o := glossary.book.option(p)) and o.pick.choice]

    def _continuing(self, last: list[Pick], text: str) -> list[Pick]:
        """What a comma cut off: "Martial Arts I, II", "Weapon Proficiency: pistols, rifles" or "(2)"."""
        if not last or last[-1] in self.unknown:
            return []
        pick = last[-1]
        if count := _COUNT.match(text.strip("()")):
            return [pick] * (min(int(count[1] or count[2]), MOST_REPEATS) - 1 or 1)
        if text in RANKS:
            return self.known(pick.kind, f"{pick.name.rstrip('I ')} {text}")
        option = self.glossary.book.option(pick)
        chooses = pick.choice or (option and option.choosing in ("weapon", "skill"))
        picks = self._chosen(Pick(pick.kind, pick.name), text) if chooses and len(text.split()) < 4 else []
        if picks and not pick.choice:
            self.picks.pop()
        return picks

    def _run_together(self, kind: Kind, text: str) -> list[Pick]:
        """Entries with "and", a slash or a full stop between them, or with no comma after a bracket."""
        parts = split(text, r" and | & |/|\. |(?<=\)) (?=\w)")
        found = [self.known(kind, part) or self._loosely(kind, part) for part in parts if len(parts) > 1]
        return [pick for picks in found for pick in picks] if all(found) else []

    def _series(self, kind: Kind, found: re.Match[str]) -> list[Pick]:
        ranks = [int(rank) if rank.isdecimal() else len(rank) for rank in re.findall(r"I+|\d", found[2])]
        picks = (
            self._named(kind, f"{found[1]} {RANKS[rank - 1]}") for rank in range(ranks[0], ranks[-1] + 1)
        )
        return [pick for pick in picks if pick]

    def _skills(self, text: str) -> list[Pick]:
        bonus = _SKILL_BONUS.search(text)
        name = text[: bonus.start()] if bonus else text
        skills = list(self._knowledge(text)) if re.match(r"(?i)kn(ow\w*)?\b", name) else []
        if not skills and (pick := self._named("skill", _parted(name)[0])):
            skills = [pick]
        self.bonuses |= {skill.name: int((bonus[1] or "") + bonus[2]) for skill in skills if bonus}
        return skills

    def _knowledge(self, text: str) -> Iterator[Pick]:
        fields = re.sub(r"(?i)^kn\w*\W*|[+-] ?\d+", "", text).partition(")")[0]
        if re.match(r"(?i)all\b", fields):
            yield from (Pick("skill", name) for name in KNOWLEDGE)
        for part in split(fields.replace("(", ""), r",|/|&| and "):
            if isinstance(found := FIELDS.lookup(part), Found):
                yield Pick("skill", f"Knowledge ({found.name})")


FIELDS = Names(name[11:-1] for name in KNOWLEDGE)


def _plain(text: str) -> str:
    text = _PAGE.sub("", text.translate(str.maketrans("[]{}", "()()", "*†‡¹²³^")))
    return tidy(text).removeprefix("and ")


def _parted(text: str) -> tuple[str, list[str]]:
    """A name, and what stands in brackets or as a count beside it."""
    notes = [note.strip() for note in _GROUP.findall(text)]
    head = " ".join(_GROUP.sub(" ", text).split())
    if count := _TRAILING_COUNT.search(head) or re.match(r"\d ?[x×] ", head):
        return head.replace(count[0], "").strip(), [*notes, count[0].strip()]
    return head, notes


def _weapon_group(text: str) -> str:
    squashed = fold(text).replace("light s", "lights")
    if (group := weapon_group(squashed)) in WEAPON_GROUPS:
        return group
    found = GROUPS.lookup(squashed)
    if isinstance(found, Found):
        return found.name
    first = squashed.partition(" ")[0]
    return next(
        (g for g in WEAPON_GROUPS if OSA.distance(first, g.split()[0].lower()) <= len(first) // 3), ""
    )
