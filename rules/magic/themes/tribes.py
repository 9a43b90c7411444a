"""A theme for any creature type."""

import re
from collections.abc import Collection
from functools import lru_cache

from rules.magic.card import Card
from rules.magic.themes.theme import Sign, Theme, nameless_text

TRIBE_FEED = 0.3

_IRREGULAR = {
    "Elf": "Elves", "Dwarf": "Dwarves", "Wolf": "Wolves", "Werewolf": "Werewolves", "Mouse": "Mice",
    "Ox": "Oxen", "Fungus": "Fungi", "Homunculus": "Homunculi", "Cyclops": "Cyclopes", "Hero": "Heroes",
    "Pegasus": "Pegasi", "Child": "Children",
}  # fmt: skip
_UNCHANGED = re.compile(
    r".*(?:folk|fish|kin)|Eldrazi|Samurai|Myr|Kor|Kavu|Djinn|Efreet|Vedalken|Elk|Sheep|Zubera|Kirin|Bison"
)
_SINGULAR = {many: one for one, many in _IRREGULAR.items()}

_TOKEN = re.compile(r"(?:[\dX*]+/[\dX*]+|[Cc]reates? (?:a|an|two|three|X|that many)) [^.\n:]*?tokens?|[Aa]mass \w+")
_NOT_A_REWARD = re.compile(
    r"[Nn]on-\w+|[Pp]rotection from \w+|named [A-Z][\w' ,-]*|[Pp]artner with .*|Doctor's companion"
    r"|(?:[Ii]t's|[Tt]hey're|becomes?|is an?|are) [^.\n,]*?(?:in addition|creatures? with|with base|\.)"
    r"|[\dX]+/[\dX]+ [^.\n,]*?creature|(?:[Dd]estroy|[Ee]xile) (?:target|all) [A-Z]\w+|blocked by \w+|^.* —",
    re.MULTILINE,
)
_CAPITALISED = re.compile(r"[A-Z][a-z]+(?:-[A-Z][a-z]+| Lord)?")
_CLASSES = {
    "outlaw": ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"),
    " party": ("Cleric", "Rogue", "Warrior", "Wizard"),
}

ANY_TRIBE = Sign(
    r"you control of the chosen type|of the chosen (?:creature )?type (?:get|you|enters|cost|from)"
    r"|(?:spell|card)s? of the chosen type|you control of that type|aren't of the chosen type"
    r"|shares? (?:a|at least one) creature type with|creature type of your choice…(?:get|graveyard)"
)
"""Cards that reward whichever tribe a deck plays."""


def plural(creature_type: str) -> str:
    if creature_type in _IRREGULAR:
        return _IRREGULAR[creature_type]
    if _UNCHANGED.fullmatch(creature_type):
        return creature_type
    if re.search(r"[^aeiou]y$", creature_type):
        return creature_type[:-1] + "ies"
    return creature_type + ("es" if creature_type.endswith(("s", "x", "ch", "sh")) else "s")


def _types_in(text: str) -> frozenset[str]:
    """Every capitalised word, and each singular that it could be the plural of."""
    words = _CAPITALISED.findall(text)
    return frozenset(
        form
        for word in words
        for form in (word, _SINGULAR.get(word, ""), word[:-1], word[:-2], word[:-3] + "y")
        if form and word in (form, plural(form))
    )


@lru_cache(4096)
def _read(card: Card) -> tuple[frozenset[str], frozenset[str]]:
    """The words of the tokens that a card makes, and the other words that might be creature types."""
    text = nameless_text(card)
    made = _types_in(" ".join(_TOKEN.findall(text)))
    named = _types_in(_NOT_A_REWARD.sub("", _TOKEN.sub("", text)))
    return made, named.union(*(types for word, types in _CLASSES.items() if word in text.lower()))


def tribes_of(card: Card, creature_types: Collection[str]) -> tuple[frozenset[str], frozenset[str]]:
    """The creature types that a card is or makes, and those that it rewards by name."""
    made, named = _read(card)
    return (
        frozenset(word for word in made | card.subtypes if word in creature_types),
        frozenset(word for word in named if word in creature_types),
    )


@lru_cache(512)
def tribe_theme(creature_type: str) -> Theme:
    stem = creature_type[:-2] or creature_type

    def belongs(card: Card) -> bool:
        return (
            creature_type in card.subtypes
            or "Changeling" in card.keywords
            or (stem in card.text and creature_type in _read(card)[0])
        )

    def names_it(card: Card) -> bool:
        return stem[0] in card.text and creature_type in _read(card)[1]

    many = plural(creature_type)
    return Theme(
        key=creature_type,
        label=many,
        plan=f"fills the board with {many} and the cards that reward them",
        enabler=Sign(trait=belongs),
        payoff=Sign(ANY_TRIBE.phrases, trait=names_it),
        feed=TRIBE_FEED,
        tribe=creature_type,
    )
