"""Which cards real decks play each card with."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np
import scipy

from rules.magic.cards.card import Card
from rules.magic.cards.colours import WUBRG
from rules.magic.metagame.field import Field, Lists, Vector

CHANCE_LISTS = 2  # added to a card's lists, so that one odd list proves no partnership
RARELY = 0.08  # a smaller chance is not kept


@dataclass(frozen=True, eq=False)
class Pairings:
    cards: Sequence[Card]
    chance: Lists
    """Of the lists with the row's card, the share that play the column's: the highest of any field's."""
    usual: Vector
    """Of the lists whose colours allow a card, the share that play it."""
    lists: Vector
    """How many play each card."""

    @classmethod
    def of(cls, fields: Sequence[Field]) -> Pairings:
        cards = sorted({card for field in fields for card in field.main_cards}, key=lambda card: card.name)
        place = {card: place for place, card in enumerate(cards)}
        chance = cast("Lists", scipy.sparse.csr_array((len(cards), len(cards)), dtype=np.float32))
        usual, lists = np.zeros(len(cards)), np.zeros(len(cards))
        for field in fields:
            places = np.array([place.get(card, 0) for card in field.cards])
            counts: Vector = field.presence.sum(axis=1)
            pairs = (field.presence @ field.presence.T).tocoo()
            shares = (pairs.data / (counts[pairs.row] + CHANCE_LISTS)).astype(np.float32)
            kept = (shares >= RARELY) & (pairs.row != pairs.col)
            spots = places[pairs.row[kept]], places[pairs.col[kept]]
            chance = chance.maximum(scipy.sparse.csr_array((shares[kept], spots), shape=chance.shape))
            np.maximum.at(usual, places, counts / np.maximum(_lists_allowing(field), counts + CHANCE_LISTS))
            np.add.at(lists, places, counts)
        return cls(cards, chance, usual, lists)

    @cached_property
    def place(self) -> dict[Card, int]:
        return {card: place for place, card in enumerate(self.cards)}

    def played_with(self, card: Card) -> dict[Card, float]:
        """Each partner's chance beside the card, less its usual one: the most telling first."""
        if card not in self.place:
            return {}
        lifts = self.chance[[self.place[card]]].toarray()[0] - self.usual
        return {self.cards[n]: float(lifts[n]) for n in np.argsort(-lifts)[: np.count_nonzero(lifts > 0)]}

    def company(self, pile: Mapping[Card, float], least: float = 0) -> dict[Card, float]:
        """Any card's mean closeness to the pile's others: 1 where one of each pair implies the other."""
        known = [card for card in pile if card in self.place]
        places, copies = [self.place[card] for card in known], np.array([pile[c] for c in known], float)
        total = copies @ self.chance[places].maximum(self._beside[places])
        others = np.full(len(self.cards), float(sum(pile.values())))
        others[places] -= copies
        closeness = total / np.maximum(others, 1)
        return {self.cards[n]: float(closeness[n]) for n in np.flatnonzero(closeness > least).tolist()}

    @cached_property
    def _beside(self) -> Lists:
        return self.chance.T.tocsr()


def _lists_allowing(field: Field) -> Vector:
    plays = np.array([field.copies_in_identity[colour] > 0 for colour in WUBRG])
    identities = {card.identity for card in field.cards}
    allowing = {own: plays[[WUBRG.index(colour) for colour in own]].all(axis=0).sum() for own in identities}
    return np.array([allowing[card.identity] for card in field.cards], float)
