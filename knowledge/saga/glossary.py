"""From names as people write them to picks."""

import re
from collections.abc import Iterator
from functools import cached_property

from rapidfuzz.distance import OSA

from knowledge.names import Found, Names, fold
from knowledge.saga.corrections import PROFICIENCIES
from rules.numerals import ORDINALS
from rules.saga.books import BOOKS, GAME_WORDS
from rules.saga.options import Item, Option, Pick, Species, Topic
from rules.saga.rulebook import Rulebook
from rules.saga.terms import ABILITIES, KINDS, KNOWLEDGE, NONHEROIC, Kind, weapon_group

SHEET_TYPO = 0.82  # stricter than for a request: a sheet may well hold options that the catalogue lacks
ALIASES: dict[Kind, dict[str, str]] = {
    "ability": {name[:3]: name for name in ABILITIES},
    "skill": {
        **dict.fromkeys(("UTF", "Use Force"), "Use the Force"),
        **dict.fromkeys(("Computers", "Computer Use"), "Use Computer"),
        **{f"{skill}ing": skill for skill in ("Pilot", "Climb", "Jump")},
        **{name[11:-1]: name for name in KNOWLEDGE},
    },
    "feat": {
        "PBS": "Point-Blank Shot",
        "Point Blank": "Point-Blank Shot",
        "Force Sensitive": "Force Sensitivity",
        "Vehicle Combat": "Vehicular Combat",
        "WP": "Weapon Proficiency",
        "Weapon Proficiencies": "Weapon Proficiency",
        "Weapon Profs": "Weapon Proficiency",
        "Armor Profs": "Armor Proficiency",
        "AP": "Armor Proficiency",
        "Armor Proficiencies": "Armor Proficiency",
        "WF": "Weapon Focus",
        "SF": "Skill Focus",
        "DWM": "Dual Weapon Mastery I",
        **dict.fromkeys(("IDT", "Improved DT"), "Improved Damage Threshold"),
        "EWP": "Exotic Weapon Proficiency",
        "Martial Arts": "Martial Arts I",
        "Dual Weapon Mastery": "Dual Weapon Mastery I",
    },
    "talent": {
        "DR 10": "Damage Reduction 10",
        "DR": "Damage Reduction 10",
        "Uncanny Dodge": "Uncanny Dodge I",
    },
}
ITEM_ALIASES = {
    "lightsabre": "Lightsaber",
    "vibroaxe": "Vibro-Ax",
    "vibro axe": "Vibro-Ax",
    "hold-out blaster": "Hold-Out Blaster Pistol",
    "holdout blaster": "Hold-Out Blaster Pistol",
    "heavy blaster": "Heavy Blaster Pistol",
    "blast vest": "Blast Helmet and Vest",
    "blast vest and helmet": "Blast Helmet and Vest",
    "shoto": "Short Lightsaber",
}
TOPIC_ALIASES = dict.fromkeys(("experience", "experience points"), "XP")
DROID_ALIASES = {
    spelling.format(nth): f"{short}-Degree Droid"
    for short, word in zip(("1st", "2nd", "3rd", "4th", "5th"), ORDINALS, strict=False)
    for nth in (short, word)
    for spelling in ("{} degree droid", "droid {} degree", "{} degree")
}
_CHOICE = re.compile(r"([^(]+?) ?(?:\((.*)\)|\[(.*)\]|(?::| -) (.+))")
_RANKS = {"1": "I", "2": "II", "3": "III"}


class Glossary:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.names = {kind: self._names(kind) for kind in KINDS}
        self.species = _with_spellings([species.name for species in book.species.values()], DROID_ALIASES)
        self.trees = Names(book.trees)
        self.items = _with_spellings([item.name for item in book.items.values()], ITEM_ALIASES)
        self.conditions = _with_spellings([t.name for t in book.topics.values() if t.kind == "condition"], {})
        self._topics = _with_spellings(list(book.topics), TOPIC_ALIASES)
        shorts = {
            short: title for title, known in BOOKS.items() for short in known if short not in GAME_WORDS
        }
        self.books = Names(BOOKS, shorts)

    @cached_property
    def everything(self) -> Names:
        aliases = {alias: name for known in ALIASES.values() for alias, name in known.items()}
        return Names((name for kind in KINDS for name in self._spellings(kind)), aliases)

    @cached_property
    def anything(self) -> Names:
        """Every name that can be looked up."""
        book = self.book
        others = (*book.species.values(), *book.items.values(), *book.topics.values(), *self._traits.values())
        options = (name for kind in KINDS for name in self._spellings(kind))
        return Names([*options, *(entry.name for entry in others), *(f"{tree} tree" for tree in book.trees)])

    def entry(self, text: str) -> Species | Item | Topic | None:
        """What the text spells that is no option."""
        if self.everything.exact(text):
            return None
        book = self.book
        for spelling in (text, text.removesuffix("s"), fold(text).removesuffix(" condition")):
            if name := self.species.exact(spelling):
                return book.species[name.lower()]
            if name := self.items.exact(spelling):
                return book.items[name.lower()]
            if name := self._topics.exact(spelling):
                return book.topics[name]
        return self._traits.get(fold(text))

    def species_named(self, text: str) -> str | None:
        """In full, or with its last word cut short: "Mon Cal"."""
        cut = " " in text and len(text.rpartition(" ")[2]) > 2
        longer = [name for name in self.species.complete(text) if fold(name).startswith(text)] if cut else []
        return self.species.exact(text) or (longer[0] if len(longer) == 1 else None)

    def tree_named(self, text: str) -> str | None:
        """With the word "tree", or by a name that nothing else has."""
        bare = re.sub(r"( talents?)?( tree)$", "", fold(text))
        other = bare == fold(text) and (self.everything.exact(text) or self.entry(text))
        return None if other else self.trees.exact(bare)

    @cached_property
    def _traits(self) -> dict[str, Topic]:
        return {
            fold(name): Topic(
                kind="species trait", name=name, text=text, book=species.book, page=species.page
            )
            for species in reversed(self.book.species.values())
            for name, text in species.traits.items()
            if text and "Bonus" not in name
        }

    def pick(self, kind: Kind, text: str) -> Pick | None:
        """What the text spells, with any choice: "weapon focus: pistol" or "Weapon Focus pistols"."""
        text = tidy(text)
        text = next(
            (
                whole
                for name, whole in PROFICIENCIES.items()
                if fold(name) == fold(text) != "weapon proficiency"
            ),
            text,
        )
        for spelling in (text, re.sub(r"\b[123]$", lambda rank: _RANKS[rank[0]], text)):
            if name := self.names[kind].exact(spelling):
                return Pick.labelled(kind, name)
        if (found := _CHOICE.fullmatch(text)) and (name := self.names[kind].exact(found[1])):
            return self.choosing(Pick.labelled(kind, name), found[2] or found[3] or found[4] or "")
        words = text.split()[:8]
        for cut in range(len(words) - 1, 0, -1):
            if name := self.names[kind].exact(" ".join(words[:cut])):
                pick = self.choosing(Pick.labelled(kind, name), " ".join(text.split()[cut:]))
                return pick if self._is_listed(pick) else None
        return None

    def choosing(self, pick: Pick, choice: str) -> Pick:
        """With a choice in the catalogue's spelling, where it has one."""
        option = self.book.option(pick)
        choosing, choice = option.choosing if option else "", choice.strip()
        if pick.kind in ("class", "skill", "ability") or not choice:
            return pick
        variants = {fold(o.pick.choice): o.pick for o in self.book.variants(pick) if o.pick.choice}
        if matching := [v for name, v in variants.items() if name.split()[0].rstrip("s") in fold(choice)]:
            return matching[0]
        if "skill" in choosing or choosing == "power":
            found = self.names["power" if choosing == "power" else "skill"].lookup(choice)
            choice = found.name if isinstance(found, Found) else choice
        elif "weapon" in choosing:
            choice = weapon_group(choice)
        return Pick(pick.kind, pick.name, choice.title() if choice.islower() else choice)

    def class_named(self, text: str, *, whole: bool = False) -> str | None:
        """With `whole`, no other word may follow the name."""
        if fold(text).replace(" ", "") == NONHEROIC.lower():
            return NONHEROIC
        if name := self.names["class"].exact(text):
            return name
        pick = (None if whole else self.pick("class", text)) or self.despite_typo("class", text)
        return pick.name if pick else None

    def shortened(self, kind: Kind, text: str) -> Pick | None:
        """The one name whose words begin as these do: "Imp. Defenses", "Weapon Prof"."""
        words = fold(text).split()
        if len(words) < 1 + (kind != "skill") or min(map(len, words)) < 3 - (len(words) > 1):
            return None
        fitting = {
            name
            for name in self.names[kind].complete(text)
            if len(full := fold(name).split()) == len(words) and all(map(str.startswith, full, words))
        }
        return Pick.labelled(kind, fitting.pop()) if len(fitting) == 1 else None

    def despite_typo(self, kind: Kind, text: str) -> Pick | None:
        written = Pick.labelled(kind, text)
        found = self.names[kind].lookup(written.name)
        if not isinstance(found, Found):
            return None
        typed, meant = fold(written.name), fold(found.name)
        if OSA.normalized_similarity(typed, meant) < SHEET_TYPO or typed.rstrip("i ") == meant.rstrip("i "):
            return None
        pick = self.choosing(Pick.labelled(kind, found.name), written.choice)
        return None if (option := self.book.option(pick)) and option.doubtful else pick

    def _is_listed(self, pick: Pick) -> bool:
        """Whether words after a name are surely its choice, and not the rest of some other name."""
        option: Option | None = self.book.option(pick)
        if not option or not pick.choice:
            return False
        known = self.names["skill"].exact(pick.choice) or self.names["power"].exact(pick.choice)
        return bool(
            option.pick.choice
            or (option.choosing and (known or "weapon" in option.choosing or option.choosing == "exotic"))
        )

    def _names(self, kind: Kind) -> Names:
        return _with_spellings(list(self._spellings(kind)), ALIASES.get(kind, {}))

    def _spellings(self, kind: Kind) -> Iterator[str]:
        for option in self.book.options[kind]:
            yield from (option.name, option.pick.name)


def _with_spellings(names: list[str], aliases: dict[str, str]) -> Names:
    squashed = {fold(name).replace(" ", ""): name for name in names}  # Foundry's "useTheForce"
    british = {
        n.replace("Armor", "Armour").replace("ization", "isation").replace("Defense", "Defence"): n
        for n in names
    }
    return Names(names, {**squashed, **british, **{a: name for a, name in aliases.items() if name in names}})


def tidy(text: str) -> str:
    return re.sub(r"(?<=\() | (?=\))", "", " ".join(text.replace("\xad", "").split())).strip(" *.")


def is_misspelling(typed: str, found: Found) -> bool:
    """And not another name that only begins or sounds like it, as "Sith" and "Kiffu" do."""
    ours, theirs = fold(typed), fold(found.name)
    slip = OSA.distance(ours.removesuffix("s"), theirs.removesuffix("s")) <= 1 and ours[:1] == theirs[:1]
    return found.exact or slip or (" " in ours and theirs.startswith(ours))
