"""The names that a Saga message may hold."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from graph.language.lexicon import Entry, Fame, Lexicon
from graph.saga.cabinet import in_view
from graph.saga.campaign import glossary_of
from graph.turn import Turn
from knowledge.names import Names, fold
from knowledge.saga.glossary import Glossary

INITIALS = {"SF": "Skill Focus", "WF": "Weapon Focus", "ST": "Skill Training", "JK": "Jedi Knight"}
INITIALS["jedi night"] = "Jedi Knight"  # as dictation spells it
RANKS = {"i": ("1", "one"), "ii": ("2", "two"), "iii": ("3", "three")}

_LEXICONS: WeakKeyDictionary[Glossary, Lexicon] = WeakKeyDictionary()


def lexicons(turn: Turn) -> list[Lexicon]:
    glossary = glossary_of(turn)
    if glossary not in _LEXICONS:
        _LEXICONS[glossary] = Lexicon(_catalogue(glossary))
    return [_LEXICONS[glossary], Lexicon(_at_hand(glossary, turn))]


def _catalogue(glossary: Glossary) -> Iterator[Entry]:
    options = [names for kind, names in glossary.names.items() if kind not in ("class", "ability")]
    for names in (*options, glossary.trees, glossary.items, glossary.conditions):
        yield from _entries("option", names)
    yield from _entries("class", glossary.names["class"])
    yield from _entries("species", glossary.species)
    yield from _entries("book", glossary.books)
    yield from (Entry(_kind(name, glossary), name, alias=short) for short, name in INITIALS.items())


def _entries(kind: str, names: Names) -> Iterator[Entry]:
    """A name's choice is left to the grammar, so that "Weapon Proficiency" is one name and not six."""
    for spelling, name in names.spellings.items():
        if spelling != fold(name):
            yield Entry(kind, name, alias=spelling)
        elif not names.exact(name.partition(" (")[0]) or "(" not in name:
            yield Entry(kind, name)
            stem, _, rank = spelling.rpartition(" ")
            yield from (Entry(kind, name, alias=f"{stem} {said}") for said in RANKS.get(rank, ()))


def _at_hand(glossary: Glossary, turn: Turn) -> Iterator[Entry]:
    for label in (*turn.memory.listed, *turn.memory.mentioned):
        if name := glossary.everything.exact(label.partition(" (")[0]):
            yield Entry(_kind(name, glossary), name, Fame.AT_HAND)
    for hero in in_view(turn):
        # A character called Jedi Master or Human Scout must not swallow those words.
        if not all(glossary.everything.exact(n) or glossary.species.exact(n) for n in hero.name.split()):
            yield Entry(
                "who", hero.name, Fame.KNOWN if glossary.everything.exact(hero.name) else Fame.AT_HAND
            )


def _kind(name: str, glossary: Glossary) -> str:
    return "class" if glossary.names["class"].exact(name) else "option"
