"""A format's cards, and how strong each is by its results or, without any, by its text."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from math import log10
from typing import NamedTuple

import numpy as np

from rules.magic.building.constructed.reputations import ORDINARY, REPUTATIONS
from rules.magic.cards.card import Card, Pool
from rules.magic.cards.themes import Theme
from rules.magic.decks.formats import Archetype, Format, FormatKey
from rules.magic.decks.legality import copy_limit
from rules.magic.metagame import Metagame
from rules.magic.metagame.field import Field
from rules.magic.metagame.pairings import Pairings
from rules.magic.scoring import ramp

POWER_ORDER: tuple[FormatKey, ...] = ("pauper", "standard", "pioneer", "modern", "legacy", "vintage")
FAST_FORMATS = frozenset({"modern", "legacy", "vintage", "pauper"})
ABROAD, PER_WEAKER_FORMAT = 0.08, 0.05  # what results lose for coming from another format
FRINGE_RATE, STAPLE_RATE = -3.5, -1.0  # as powers of ten
FRINGE = 0.62  # the power of a card that just two lists play
UNPROVEN, UNTESTED = (0.12, 0.56), (0.15, 0.9)
"""The power of an ordinary card and of the best, by text alone: where tournaments have passed them over,
and where there are no results."""
RELIANCE = (0.3, 0.5, 0.75, 1.0)
"""By the number of archetypes that play a card: how far its results hold outside them."""
EVERYWHERE = 0.6  # of the lists of its colours, for a restricted card that any deck should play
ONCE_PLAYED = (0.5, 0.75)  # the power of a card that only older lists play
PLAYED_LISTS = 8


Combos = Callable[[], Iterable[Collection[str]]]
"""Gives the pieces of each known combo that wins without a commander. They are slow to load."""


class Strength(NamedTuple):
    alone: float
    """From 0 to 1, in any deck."""
    at_home: float
    """Beside the cards that tournament decks play it with."""
    styles: tuple[Archetype, ...] = ()


class Library:
    def __init__(self, rules: Format, pool: Pool, metagame: Metagame, combos: Combos = tuple) -> None:
        self.rules, self.pool, self.metagame, self.combos = rules, pool, metagame, combos
        self._strengths: dict[Card, Strength] = {}
        self._serving: dict[str, list[Card]] = {}

    @property
    def field(self) -> Field | None:
        return self.metagame.field(self.rules.key)

    def fields(self) -> Iterator[Field]:
        """The lists to learn from: the format's recent and older ones, then the nearest formats'."""
        own = POWER_ORDER.index(self.rules.key)
        keys = sorted(POWER_ORDER, key=lambda key: abs(POWER_ORDER.index(key) - own))
        sources = (self.metagame.field, self.metagame.history)
        return filter(None, (source(key) for key in keys for source in sources))

    @cached_property
    def pairings(self) -> Pairings:
        return self.metagame.pairings(False)

    def lists_playing(self, card: Card) -> float:
        place = self.pairings.place.get(card)
        return 0 if place is None else float(self.pairings.lists[place])

    def usual(self, card: Card) -> float:
        """The share of lists in its colours that play it, in the field where that is highest."""
        place = self.pairings.place.get(card)
        return 0 if place is None else float(self.pairings.usual[place])

    @cached_property
    def staples(self) -> list[Card]:
        """Vintage's Moxen and their like."""
        played = self.metagame.pedigrees.get(self.rules.key, {})
        restricted = (self.pool[name] for name in played if self.rules.key in self.pool[name].restricted)
        return [card for card in restricted if not card.is_land and self.usual(card) >= EVERYWHERE]

    @cached_property
    def _legal(self) -> list[Card]:
        return [card for card in self.pool.values() if self.rules.key in card.legal]

    @cached_property
    def spells(self) -> list[Card]:
        """The strongest first."""
        played = {
            card.name: self.strength(card).alone
            for card in self.pairings.cards
            if self.rules.key in card.legal
        }
        spells = (card for card in self._legal if not card.is_land)
        return sorted(spells, key=lambda card: -(played.get(card.name) or self._prior(card)))

    @cached_property
    def lands(self) -> list[Card]:
        return [card for card in self._legal if card.is_land]

    @cached_property
    def priced(self) -> bool:
        return any(card.price for card in self._legal)

    def limit(self, card: Card) -> int:
        return copy_limit(card, self.rules)

    def serving(self, theme: Theme) -> list[Card]:
        """The spells that enable or reward a theme, the strongest first."""
        if theme.key not in self._serving:
            self._serving[theme.key] = list(filter(theme.serves, self.spells))
        return self._serving[theme.key]

    def strength(self, card: Card) -> Strength:
        if card not in self._strengths:
            self._strengths[card] = (
                Strength(1, 1) if card.restricted and card in self.staples else self._weigh(card)
            )
        return self._strengths[card]

    def _prior(self, card: Card) -> float:
        """By its text alone."""
        floor, ceiling = UNPROVEN if self.metagame.pedigrees else UNTESTED if self.priced else ORDINARY
        prior = floor + (ceiling - floor) * ramp(card.quality, *self._quality_range)
        return prior if self.priced or self.metagame.pedigrees else REPUTATIONS.get(card.name, prior)

    def _weigh(self, card: Card) -> Strength:
        prior = self._prior(card)
        best = Strength(prior, prior)
        if self.lists_playing(card) >= PLAYED_LISTS and self.priced:
            best = Strength(max(prior, ONCE_PLAYED[0]), max(prior, ONCE_PLAYED[1]))
        for key, pedigrees in self.metagame.pedigrees.items():
            if record := pedigrees.get(card.name):
                steps = POWER_ORDER.index(self.rules.key) - POWER_ORDER.index(key)
                proven = FRINGE + (1 - FRINGE) * ramp(log10(record.rate + 1e-6), FRINGE_RATE, STAPLE_RATE)
                proven -= bool(steps) * (ABROAD + 0.3 * (proven - FRINGE)) + max(steps, 0) * PER_WEAKER_FORMAT
                reliance = RELIANCE[min(record.homes, len(RELIANCE) - 1)] * min(record.copies / 2, 1)
                best = max(best, Strength(prior + (proven - prior) * reliance, proven, record.styles))
        return best

    @cached_property
    def _quality_range(self) -> tuple[float, float]:
        """Of the pool's ordinary spell and of its best, so that a common is judged as Pauper would."""
        qualities = [card.quality for card in self._legal if not card.is_land] or [0]
        low, high = np.quantile(qualities, (0.4, 0.99))
        return float(low), float(high) + 0.01
