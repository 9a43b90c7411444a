"""Every card's profile as arrays, so that a whole pool is weighed in milliseconds.

A tag is one entry of a profile: `+tokens` enables a theme or tribe and `!tokens` rewards it. `makes:`,
`needs:`, `role:` and `does:` are the rest, and `is:` is a card type.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from rules.arrays import Floats, Ints, Mask, Rows
from rules.magic.cards.card import Card
from rules.magic.cards.similarity import Similarity
from rules.magic.cards.themes import is_theme
from rules.magic.cards.themes.theme import EVERY_TRIBE
from rules.magic.mana import effective_cost, pips
from rules.magic.mana.symbols import mask_of

FIGURES = ("identity", "cost", "pips", "rank", "price", "quality", "game_changer")


def maker_tag(key: str) -> str:
    """Of the cards with the key in their `makes`."""
    return f"+{key}" if is_theme(key) or key == EVERY_TRIBE else f"makes:{key}"


def tags_of(card: Card) -> set[str]:
    parts = {"!": card.rewards, "needs:": card.needs, "role:": card.roles, "does:": card.functions}
    plain = (prefix + key for prefix, keys in {**parts, "is:": card.types}.items() for key in keys)
    return {*map(maker_tag, card.makes), *plain}


@dataclass(frozen=True)
class Traits:
    """A row for each card. Reading 30,000 cards takes many seconds, so a sync does it."""

    similarity: Similarity
    """Of the same cards, in the same order."""
    vocabulary: Sequence[str]
    tags: scipy.sparse.csr_array[np.float64]
    """A column for each tag of the vocabulary."""
    figures: Floats
    """A column for each of `FIGURES`. What isn't known is NaN."""

    @classmethod
    def of(cls, similarity: Similarity) -> Traits:
        tags = [tags_of(card) for card in similarity.cards]
        vocabulary = sorted(set().union(*tags))
        figures = np.array([_figures(card) for card in similarity.cards], float).reshape(-1, len(FIGURES))
        return cls(similarity, vocabulary, _matrix(tags, vocabulary), figures)

    @property
    def row(self) -> dict[str, int]:
        return self.similarity.row

    @cached_property
    def _column(self) -> dict[str, int]:
        return {tag: column for column, tag in enumerate(self.vocabulary)}

    def rows(self, names: Iterable[str]) -> Rows:
        """Of those that it knows."""
        return np.array([self.row[name] for name in names if name in self.row], np.intp)

    def marked(self, names: Iterable[str]) -> Mask:
        mask = np.zeros(len(self.row), bool)
        mask[self.rows(names)] = True
        return mask

    def figure(self, name: str) -> Floats:
        return self.figures[:, FIGURES.index(name)]

    @cached_property
    def identities(self) -> Ints:
        return self.figure("identity").astype(np.int64)

    def within(self, colours: str) -> Mask:
        return np.asarray(self.identities & ~mask_of(colours) == 0)

    def weigh(self, weights: Mapping[str, float]) -> Floats:
        """For each card, the sum of its tags' weights."""
        vector = np.zeros(len(self.vocabulary))
        for tag in weights.keys() & self._column.keys():
            vector[self._column[tag]] = weights[tag]
        return np.asarray(self.tags @ vector)

    def has(self, *tags: str) -> Mask:
        """The cards with any of the tags."""
        return self.weigh(dict.fromkeys(tags, 1)) > 0


def _figures(card: Card) -> tuple[float | None, ...]:
    coloured = sum(count for letter, count in pips(card).items() if letter != "C")
    return (
        mask_of(card.identity),
        effective_cost(card),
        coloured - len(card.colours),
        card.edhrec_rank,
        card.price,
        card.quality,
        card.game_changer,
    )


def _matrix(rows: Sequence[Set[str]], vocabulary: Sequence[str]) -> scipy.sparse.csr_array[np.float64]:
    column = {word: place for place, word in enumerate(vocabulary)}
    kept = [sorted(column[word] for word in row if word in column) for row in rows]
    indices = np.array([place for row in kept for place in row], np.int32)
    starts = np.cumsum([0, *map(len, kept)], dtype=np.int32)
    return scipy.sparse.csr_array((np.ones(len(indices)), indices, starts), shape=(len(rows), len(column)))
