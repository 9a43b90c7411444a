"""One format's tournament lists, as arrays."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rules.magic.cards.card import Card, Pile
from rules.magic.cards.colours import WUBRG
from rules.magic.decks.formats import Archetype, FormatKey
from rules.model import Frozen

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Vector: TypeAlias = NDArray[np.floating[Any]]
Rows: TypeAlias = NDArray[np.integer[Any]]
Lists: TypeAlias = "csr_array[np.float32]"
"""Copies, with a row for each list and a column for each card."""

HALF_LIFE_DAYS = 14  # about how long a metagame takes to answer a new deck
BANNED_WEIGHT = 0.02  # a list with a card that is now banned still shows what goes with what
RARE_COPIES = 0.05
ROGUE = -1


class MetaDeck(Frozen):
    """An archetype of the metagame."""

    name: str
    style: Archetype
    colours: str
    key_cards: tuple[str, ...]
    aliases: tuple[str, ...] = ()


class Pedigree(NamedTuple):
    """How a format's main decks play a card."""

    rate: float
    """The share of recent lists with it."""
    homes: int
    """The archetypes that often play it: one for a combo piece, many for a staple."""
    copies: float
    """In a list that plays it."""
    styles: tuple[Archetype, ...] = ()
    """Of the decks that like it best."""


@dataclass(frozen=True, eq=False)
class Field:
    format: FormatKey
    newest: date
    cards: tuple[Card, ...]
    main: Lists
    side: Lists
    """In Duel Commander, the commanders, which are in `main` too."""
    age: Rows
    """Days from each list to the newest. The lists are in this order."""
    finish: Vector
    matches: Rows
    """A row for each match: the winner's list and the loser's."""
    archetype: Rows
    """Each list's place in `archetypes`, or `ROGUE`."""
    archetypes: tuple[MetaDeck, ...]
    half_life: int = HALF_LIFE_DAYS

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
        current = self.legal | (self.half_life > HALF_LIFE_DAYS)  # most of history holds some banned card
        return np.asarray(0.5 ** (self.age / self.half_life) * np.where(current, 1, BANNED_WEIGHT))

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

    @cached_property
    def presence(self) -> Lists:
        """`by_card` with 1 for any number of copies."""
        return self.by_card.sign()

    @cached_property
    def copies_in_colour(self) -> dict[str, Vector]:
        """For each colour, each list's spells of it."""
        return self._by_colour([card.colours for card in self.cards])

    @cached_property
    def copies_in_identity(self) -> dict[str, Vector]:
        return self._by_colour([card.identity for card in self.cards])

    def _by_colour(self, colours: list[str]) -> dict[str, Vector]:
        return {c: np.asarray(self.main @ (self.is_spell * [c in own for own in colours])) for c in WUBRG}

    def copies(self, cards: list[Card]) -> Vector:
        """A row for each card, of its copies in each list. Every card must be in `columns`."""
        return np.asarray(self.by_card[[self.columns[card] for card in cards]].toarray())

    def overlap(self, deck: Pile) -> Vector:
        """The share of a deck's spells that each list also plays."""
        spells = {card: copies for card, copies in deck.items() if not card.is_land}
        known = [card for card in spells if card in self.columns]
        own = np.array([spells[card] for card in known], np.float32)
        shared = np.minimum(self.copies(known), own[:, None]).sum(axis=0)
        return np.asarray(shared / np.maximum(self.spell_counts, sum(spells.values())))

    def mean_deck(self, rows: Rows, weights: Vector | None = None) -> dict[Card, float]:
        """The mean copies of each card in some lists, by default with the recent ones counting more."""
        weights = self.recency[rows] if weights is None else weights
        mean = weights @ self.main[rows] / weights.sum()
        return {self.cards[column]: float(mean[column]) for column in np.flatnonzero(mean > RARE_COPIES)}

    def pile(self, row: int, *, side: bool = False) -> dict[Card, int]:
        """One list's main deck, or its sideboard."""
        board = self.side if side else self.main
        span = slice(*board.indptr[row : row + 2])
        return {self.cards[c]: int(n) for c, n in zip(board.indices[span], board.data[span], strict=True)}

    def slots(self, board: Lists, rows: Rows, weights: Vector) -> dict[Card, list[float]]:
        """For each card, the share of some lists that play a first copy, a second, and so on."""
        chosen = board[rows]
        columns = np.unique(chosen.indices)
        copies = chosen[:, columns].toarray()
        shares = np.array([weights @ (copies > n) for n in range(int(copies.max(initial=1)))]) / weights.sum()
        return {self.cards[c]: own[own > 0].tolist() for c, own in zip(columns, shares.T, strict=True)}

    def marked(self, test: Callable[[Card], object]) -> Vector:
        """Each list's copies of the spells that pass a test."""
        marks = np.zeros(len(self.cards), np.float32)
        marks[self._spells] = [bool(test(self.cards[column])) for column in self._spells]
        return np.asarray(self.main @ marks)

    @cached_property
    def _spells(self) -> list[int]:
        return [self.columns[card] for card in self.main_cards if not card.is_land]

    @cached_property
    def main_cards(self) -> list[Card]:
        return [self.cards[column] for column in np.flatnonzero(np.diff(self.by_card.indptr))]

    def place_of(self, name: str | None) -> int | None:
        return next((place for place, deck in enumerate(self.archetypes) if deck.name == name), None)
