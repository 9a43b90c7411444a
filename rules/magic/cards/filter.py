"""Which cards are meant: the one filter that searches, tweaks and briefs share."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from pydantic_core import CoreSchema, core_schema

from rules.errors import PlayerError
from rules.magic.cards.card import Card
from rules.magic.cards.conditions import CARD_TYPES, LISTED, MODEL, Clause, Condition, Group, Trait, all_of
from rules.magic.cards.describing import described
from rules.magic.cards.functions import FUNCTIONS, function_named
from rules.magic.cards.syntax import FORMAT_NAMES, parse_query, quoted, written
from rules.magic.cards.themes import plural
from rules.magic.decks.formats import FormatKey

_TYPES = {word.lower(): name for name in CARD_TYPES for word in (name, plural(name))}
_OF_ANY_CARD: tuple[Trait, ...] = (
    "type", "usd", "eur", "tix", "rarity", "name", "among", "produces", "banned", "answers",
)  # fmt: skip


@dataclass(frozen=True)
class CardFilter:
    """In JSON, and to a language model, it is one string in Scryfall's syntax. The empty one is false."""

    clauses: tuple[Clause, ...] = ()
    """All must hold."""
    like: str = ""
    """A card to resemble, named as it was typed."""
    meaning: str = ""
    """What the cards do, where no condition can say it. It ranks them."""
    preferred: tuple[Clause, ...] = ()
    """What puts a card ahead in a search, but rules none out."""

    @classmethod
    def of(cls, *clauses: Clause) -> Self:
        return cls(clauses)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Plain words among the terms are a card type, the name of a function, or else the meaning."""
        query = parse_query(text)
        words = " ".join(query.words)
        if name := _TYPES.get(words.lower()):
            query.clauses.append(Condition("type", name))
        elif slug := function_named(words):
            query.clauses.append(Condition("does", slug))
        else:
            query.about = f"{query.about} {words}".strip()
        return cls(tuple(query.clauses), query.like, query.about, tuple(query.preferred))

    @classmethod
    def meaning_of(cls, words: str) -> Self:
        slug = function_named(words)
        return cls.of(Condition("does", slug)) if slug else cls(meaning=words)

    @property
    def query(self) -> str:
        """The text that `parse` reads back as this filter."""
        named = [
            f"{key}:{quoted(text)}" for key, text in (("like", self.like), ("about", self.meaning)) if text
        ]
        return " ".join([*map(written, self.clauses), *named, *(f"~{written(c)}" for c in self.preferred)])

    def __str__(self) -> str:
        """In words: "red instants under $2"."""
        words = described(self.clauses, self.like)
        return f"{words}{',' * (' ' in words)} close to “{self.meaning}”" if self.meaning else words

    def __bool__(self) -> bool:
        return bool(self.clauses or self.like or self.meaning)

    def __invert__(self) -> "CardFilter":
        """Every other card, by the conditions alone."""
        return CardFilter.of(~all_of(*self.clauses))

    def also(self, *clauses: Clause) -> Self:
        return replace(self, clauses=tuple(dict.fromkeys((*self.clauses, *clauses))))

    def without(self, trait: Trait) -> Self:
        """With no demand of this trait. What is ruled out stays so."""
        return replace(self, clauses=tuple(c for c in self.clauses if not CardFilter.of(c).values(trait)))

    def mapped(self, change: Callable[[Condition], Condition]) -> Self:
        def changed(clause: Clause) -> Clause:
            if isinstance(clause, Group):
                return replace(clause, parts=tuple(map(changed, clause.parts)))
            return change(clause)

        return replace(self, clauses=tuple(map(changed, self.clauses)))

    def values(self, trait: Trait) -> list[str]:
        """What is asked for, and not ruled out: `values("does")` gives the slugs of functions."""
        return [found.value for found in _conditions(self.clauses, negated=False) if found.trait == trait]

    def speaks_of(self, *traits: Trait) -> bool:
        return any(found.trait in traits for found in _conditions(self.clauses))

    @property
    def format(self) -> FormatKey | None:
        return next((FORMAT_NAMES[key] for key in self.values("format")), None)

    @cached_property
    def is_plain(self) -> bool:
        """Whether a card alone decides it. Any other is first made plain by `knowledge.magic.search`."""
        waiting = any(found.trait in LISTED or found.value == MODEL for found in _conditions(self.clauses))
        return not (self.like or self.meaning or waiting)

    def matches(self, card: Card) -> bool:
        """By the conditions alone."""
        return all(clause.test(card) for clause in self.clauses)

    def among(self, cards: Iterable[Card]) -> list[Card]:
        # A function rules out most of the pool at the least cost, so it goes first.
        for clause in sorted(self.clauses, key=lambda clause: not CardFilter.of(clause).values("does")):
            cards = filter(clause.test, cards)
        return list(cards)

    def covers(self, card: Card) -> bool:
        """As it is meant of a deck, where "everything under 2 mana" and "red cards" leave the lands be."""
        return (self.counts_lands or not card.is_land) and self.matches(card)

    @cached_property
    def counts_lands(self) -> bool:
        of_lands = any("land" in f"{slug} {FUNCTIONS[slug].label}" for slug in self.values("does"))
        of_any = not {"card", "gamechanger"}.isdisjoint(self.values("is"))
        return of_lands or of_any or any(map(self.values, _OF_ANY_CARD))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls._validated,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda cards: cards.query, return_schema=core_schema.str_schema()
            ),
        )

    @classmethod
    def _validated(cls, value: object) -> Self:
        if isinstance(value, cls):
            return value
        if not isinstance(value, str):
            raise ValueError("A card filter is a string, such as “t:creature mv<=2”")
        try:
            return cls.parse(value)
        except PlayerError as error:
            raise ValueError(str(error)) from error


def _conditions(clauses: Iterable[Clause], negated: bool | None = None) -> Iterator[Condition]:
    for clause in clauses:
        if negated in (None, clause.negated):
            yield from _conditions(clause.parts, negated) if isinstance(clause, Group) else [clause]


NO_FILTER = CardFilter()
EVERYTHING = CardFilter.of(Condition("is", "card"))
SPELLS = CardFilter.of(Condition("is", "spell"))
LANDS = CardFilter.of(Condition("type", "Land"))
"""In a tweak, the land count, whichever lands suit."""
