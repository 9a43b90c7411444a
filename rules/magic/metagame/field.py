"""One format's tournament lists, as arrays."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rules.magic.card import Card, Pile
from rules.magic.formats import Archetype, FormatKey
from rules.model import Frozen

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Vector: TypeAlias = NDArray[np.floating[Any]]
Rows: TypeAlias = NDArray[np.integer[Any]]
Lists: TypeAlias = "csr_array[np.float32]"
"""Copies, with a row for each list and a column for each card."""

HALF_LIFE_DAYS = 14  # about how long a metagame takes to answer a new deck
BANNED_WEIGHT = 0.02  # a list with a card that is now banned still shows what goes with what
ROGUE = -1


class MetaDeck(Frozen):
    """An archetype of the metagame."""

    name: str
    style: Archetype
    colours: str
    key_cards: tuple[str, ...]
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Field:
    format: FormatKey
    newest: date
    cards: tuple[Card, ...]
    main: Lists
    side: Lists
    age: Rows
    """Days from each list to the newest."""
    finish: Vector
    matches: Rows
    """A row for each match: the winner's list and the loser's."""
    archetype: Rows
    """Each list's place in `archetypes`, or `ROGUE`."""
    archetypes: tuple[MetaDeck, ...]

    @cached_property
    def columns(self) -> dict[Card, int]:
        return {card: column for column, card in enumerate(self.cards)}

    @cached_property
    def is_spell(self) -> Vector:
        return np.array([not card.is_land for card in self.cards], np.float32)

    @cached_property
    def legal(self) -> NDArray[np.bool_]:
        """Whether each main deck may still be played."""
        banned = np.array([not card.legal_in(self.format) for card in self.cards], np.float32)
        return np.asarray(self.main @ banned == 0)

    @cached_property
    def recency(self) -> Vector:
        return np.asarray(0.5 ** (self.age / HALF_LIFE_DAYS) * np.where(self.legal, 1, BANNED_WEIGHT))

    @cached_property
    def spell_counts(self) -> Vector:
        return np.maximum(self.main @ self.is_spell, 1)

    @cached_property
    def sizes(self) -> Vector:
        return np.asarray(self.main.sum(axis=1))

    @cached_property
    def by_card(self) -> Lists:
        """`main` with a row for each card, which makes a card's lists quick to find."""
        return self.main.T.tocsr()

    def copies(self, cards: list[Card]) -> Vector:
        """A row for each card, of its copies in each list. Every card must be in `columns`."""
        return np.asarray(self.by_card[[self.columns[card] for card in cards]].toarray())

    def overlap(self, spells: Pile) -> Vector:
        """The share of these spells that each list also plays."""
        known = [card for card in spells if card in self.columns]
        own = np.array([spells[card] for card in known], np.float32)
        shared = np.minimum(self.copies(known), own[:, None]).sum(axis=0)
        return np.asarray(shared / np.maximum(self.spell_counts, sum(spells.values())))

    def place_of(self, name: str | None) -> int | None:
        return next((place for place, deck in enumerate(self.archetypes) if deck.name == name), None)
