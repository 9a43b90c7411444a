"""What a sync learns about Commander: real decks of three games, known combos, and every card's traits."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
import scipy

from rules.arrays import Floats
from rules.magic.building.commander.traits import Traits
from rules.magic.decks.combos import Combo, ComboBook
from rules.magic.metagame import Metagame

Game = Literal["precons", "duels", "cedh"]
IDENTITIES = np.arange(32)  # as `mask_of` numbers them


class RealDeck(NamedTuple):
    name: str
    commanders: tuple[str, ...]
    cards: dict[str, int]
    date: str = ""


@dataclass(frozen=True)
class Shelf:
    """One game's real decks, with a row for each commander, so that a popular one speaks only for itself."""

    traits: Traits
    leaders: Sequence[frozenset[str]]
    plays: scipy.sparse.csr_array[np.float64]
    """The share of its lists that play each card."""
    lists: Floats

    @classmethod
    def of(cls, traits: Traits, decks: Sequence[RealDeck]) -> Shelf:
        led: dict[frozenset[str], list[RealDeck]] = {}
        for deck in decks:
            led.setdefault(frozenset(deck.commanders), []).append(deck)
        plays = [scipy.sparse.csr_array((0, len(traits.row)))]
        for own in led.values():
            rows = traits.rows(name for deck in own for name in deck.cards)
            plays.append(scipy.sparse.csr_array([np.bincount(rows, minlength=len(traits.row)) / len(own)]))
        lists = np.array([len(own) for own in led.values()], float)
        return cls(traits, list(led), scipy.sparse.csr_array(scipy.sparse.vstack(plays)), lists)

    @cached_property
    def usual(self) -> Floats:
        """Of the commanders whose colours allow each card, the share that play it."""
        everyone = np.ones(len(self.leaders))
        playing: Floats = np.asarray(everyone @ self.plays, float)
        return playing / (self._able(everyone) + 3)

    def lift(self, weights: Floats, doubt: float) -> Floats:
        """How much more than usual the weighted rows play each card, shrunk by `doubt` usual ones."""
        able = self._able(weights)
        return np.asarray((weights @ self.plays - able * self.usual) / (able + doubt))

    def own_lift(self, commanders: Collection[str]) -> Floats:
        """In these commanders' own lists. One that shares only a partner counts for little."""
        overlap = [len(led.intersection(commanders)) / len(led.union(commanders)) for led in self.leaders]
        return self.lift(np.sqrt(self.lists) * np.array(overlap) ** 3, doubt=0.5)

    def near_lift(self, marks: Floats) -> Floats:
        """In the decks that stand out by how many of the marked cards they play."""
        closeness = self.plays @ marks - self._allows @ np.bincount(
            self.traits.identities, self.usual * marks, len(IDENTITIES)
        )
        standard = (closeness - closeness.mean()) / (closeness.std() or 1) if self.leaders else closeness
        return self.lift(np.clip(standard - 1, 0, 3) ** 2, doubt=4)

    def _able(self, weights: Floats) -> Floats:
        return np.asarray((weights @ self._allows)[self.traits.identities])

    @cached_property
    def _allows(self) -> Floats:
        """Whether each row's colours take in each identity."""
        own = [np.bitwise_or.reduce(self.traits.identities[self.traits.rows(led)]) for led in self.leaders]
        return np.asarray(IDENTITIES & ~np.array(own, int)[:, None] == 0, float)


@dataclass(frozen=True)
class Lore(ComboBook):
    """All but the traits may be empty, as on the starter pack."""

    traits: Traits
    precons: Sequence[RealDeck] = ()
    competitive: Sequence[RealDeck] = ()
    combos: Sequence[Combo] = ()
    metagame: Metagame = field(default_factory=Metagame)

    def duels(self) -> list[RealDeck]:
        """Duel Commander's lists, the newest first."""
        if not (lists := self.metagame.history("duel")):
            return []
        names, ninety_nine = np.array([card.name for card in lists.cards], object), lists.main - lists.side
        leaders, held = (np.split(names[b.indices], b.indptr[1:-1]) for b in (lists.side, ninety_nine))
        copies = np.split(ninety_nine.data.astype(int), ninety_nine.indptr[1:-1])
        return [
            RealDeck("", tuple(led), dict(zip(cards, counts.tolist(), strict=True)))
            for led, cards, counts in zip(leaders, held, copies, strict=True)
        ]

    @cached_property
    def shelves(self) -> dict[Game, Shelf]:
        decks: dict[Game, Sequence[RealDeck]]
        decks = {"precons": self.precons, "duels": self.duels(), "cedh": self.competitive}
        return {game: Shelf.of(self.traits, own) for game, own in decks.items()}
