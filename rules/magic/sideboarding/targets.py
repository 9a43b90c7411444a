"""Which of an opponent's cards an answer can really hit, by the limits in its text."""

import re
from functools import lru_cache
from math import inf
from typing import NamedTuple

from rules.magic.cards.card import CARDS_REMEMBERED, Card, stat
from rules.magic.cards.colours import BASIC_LANDS, WORDS
from rules.magic.cards.themes.theme import text_of

TYPES = frozenset({"artifact", "creature", "enchantment", "instant", "sorcery", "planeswalker"})
COLOUR_WORDS = frozenset({*WORDS.values(), "colorless", "multicolored"})
_AIMED = re.compile(
    r"(?P<verb>counter|destroy|exile|return|choose|sacrifices|(?P<damage>\d+) damage to|damage to|)"
    r" ?(?:up to \w+ )?(?:other )?\b(?:target|each|all|(?<=choose )an?|(?<=sacrifices )an?) "
    r"(?P<what>(?!player|opponent|of |card )[^.\n•]*)"
)
_OF_A_COLOUR = re.compile(
    r"(?:if it targets an?|if it's|protection from|(?:opponent|player) (?:has )?casts? an?) ((?:\w+(?: or"
    r"| and from) )?\w+)"
    r"|(\w+)s don't untap"
)
_LIMIT = re.compile(r"(mana value|power|toughness) (\d+)(?: or (less|greater))?")
_CAGE = re.compile(r"graveyards(?: and libraries)? can't enter")
_CAGED = re.compile(r"(?s)(?:graveyard|library).*to the battlefield|cast[^.]*from (?:your|a) graveyard")
RECAST = frozenset({"Flashback", "Escape", "Unearth", "Harmonize", "Disturb", "Retrace", "Jump-start"})
_SHRINKS = re.compile(r"gets? -\d+/-(\d+)")


class Aim(NamedTuple):
    """One clause of an answer: "target noncreature spell with mana value 2 or less"."""

    words: frozenset[str]
    limits: tuple[tuple[str, float, float], ...]
    """A figure of the target's, with its least and most."""

    def hits(self, target: Card) -> bool:
        types, colours, barred, figures = _outline(target)
        if not self.words.isdisjoint(barred) or ("flying" in self.words and "Flying" not in target.keywords):
            return False
        if "permanent" in self.words and "spell" not in self.words and types & {"instant", "sorcery"}:
            return False
        for kinds, own in ((TYPES, types), (COLOUR_WORDS, colours)):
            if self.words.isdisjoint(own) and not self.words.isdisjoint(kinds):
                return False
        return all(least <= figures[name] <= most for name, least, most in self.limits)


@lru_cache(CARDS_REMEMBERED)
def _outline(card: Card) -> tuple[set[str], set[str], set[str], dict[str, float]]:
    """The words for its types and for its colours, those that rule it out, and its figures."""
    types, many = {kind.lower() for kind in card.types}, {"multicolored"} if card.colours[1:] else set()
    colours = {WORDS[letter] for letter in card.colours} | many or {"colorless"}
    figures = {"mana value": card.mana_value, "power": stat(card.power), "toughness": stat(card.toughness)}
    return types, colours, {f"non{word}" for word in types | colours}, figures


@lru_cache(CARDS_REMEMBERED)
def colours_aimed_at(card: Card) -> frozenset[str]:
    """Those that all of it is for, as Mystical Dispute is for blue. Empty for most cards."""
    said = " ".join(map(" ".join, _OF_A_COLOUR.findall(text_of(card)))).split()
    named = {word for c, word in WORDS.items() if word in said or BASIC_LANDS[c].lower().rstrip("s") in said}
    clauses = [aim.words & COLOUR_WORDS for aim in _aims(card)]
    return frozenset(named.union(*clauses) if all(clauses) or "colour-hate" in card.hurts else named)


@lru_cache(CARDS_REMEMBERED)
def is_narrow(card: Card) -> bool:
    """Whether it is only for a colour, or only for artifacts and enchantments."""
    kinds = [aim.words.intersection(TYPES) for aim in _aims(card)]
    return bool(
        colours_aimed_at(card) or (kinds and all(own and own <= {"artifact", "enchantment"} for own in kinds))
    )


def gets_round(card: Card, target: Card) -> bool:
    """A cage only keeps cards in graveyards and libraries. Delve and Show and Tell don't mind it."""
    return bool(_CAGE.search(text_of(card))) and not (
        _CAGED.search(text_of(target)) or not RECAST.isdisjoint(target.keywords)
    )


def can_hit(card: Card, target: Card) -> bool:
    if (colours := colours_aimed_at(card)) and colours.isdisjoint(_outline(target)[1]):
        return False
    return not _aims(card) or any(aim.hits(target) for aim in _aims(card))


@lru_cache(CARDS_REMEMBERED)
def _aims(card: Card) -> tuple[Aim, ...]:
    aims = []
    for found in _AIMED.finditer(text_of(card)):
        what = re.split(
            r" unless | until | and (?:you|it|gain|draw)|;|, then| if (?!it has)| except", found["what"]
        )[0]
        shrink = _SHRINKS.search(what)
        if not (found["verb"] or shrink) or re.search(r"you control|graveyard", what):
            continue
        limits = [
            (name, 0 if way == "less" else int(figure), inf if way == "greater" else int(figure))
            for name, figure, way in _LIMIT.findall(what)
        ]
        if most := found["damage"] or (shrink and shrink[1]):
            more = re.findall(r"(\d+) damage[^.]* instead", text_of(card))
            limits.append(("toughness", 0, max(map(int, [most, *more]))))
        words = set(re.findall(r"[a-z]+", what.replace("without flying", "").replace("isn't a ", "non")))
        aims.append(Aim(frozenset(words | {word.removesuffix("s") for word in words}), tuple(limits)))
    return tuple(aims)
