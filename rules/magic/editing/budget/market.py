"""The cards that one deck could buy."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from rules.arrays import Floats
from rules.magic.building.expert import Appraisal
from rules.magic.cards.card import Card, CardTest, Pool
from rules.magic.cards.colours import in_order, within
from rules.magic.cards.needs import is_idle
from rules.magic.cards.similarity import Similarity
from rules.magic.decks.companions import CONDITIONS
from rules.magic.decks.deck import Deck
from rules.magic.decks.legality import copy_limit
from rules.magic.decks.price import DOLLARS, Prices
from rules.magic.editing.replacement import Merits
from rules.magic.editing.steps import Board
from rules.magic.mana.cost import effective_cost, paid_cost, parse_cost
from rules.magic.mana.exchange import LandExchange
from rules.magic.mana.symbols import COLOURLESS, letters_of, mask_of

HIGH_BRACKETS_ONLY = frozenset({"mass-land-denial", "extra-turn"})
MOST_LANDS = 48  # different ones: more than any real deck has, and the work grows with their cube
ON_TIME_AS_WORTH = 0.75  # of a spell's worth, that it loses by coming late


class Swap(NamedTuple):
    out: Card
    into: Card
    copies: int = 1
    board: Board = "main"


class Market:
    def __init__(
        self,
        deck: Deck,
        pool: Pool,
        similarity: Similarity,
        appraisal: Appraisal | None,
        colours: str = "",
        allows: CardTest | None = None,
        prices: Prices = DOLLARS,
    ) -> None:
        """`colours` are allowed besides the deck's own, and `allows` is a further test of a card."""
        self._allows, self.prices, self.price = allows, prices, prices.each
        self._admitted: dict[Card, bool] = {}
        self.deck, self.pool, self.appraisal = deck, pool, appraisal
        self.similarity, self.merits = similarity, Merits(deck, pool, appraisal)
        self.main, self.leaders, self.held = deck.main(pool), deck.leaders(pool), deck.copies
        paid = (letters_of(pip) for card in self.main for pip in paid_cost(card).pips if pip.bit_count() == 1)
        own = (card.identity for card in self.leaders) if self.leaders else paid
        self.colours = in_order([*own, colours])
        self._payable = mask_of(self.colours) | COLOURLESS * any(
            "{C}" in card.mana_cost for card in self.main
        )

    @cached_property
    def spell_prices(self) -> Floats:
        """For each row of `similarity`: infinite but for legal spells in the deck's colours."""
        key, colours, at_hand = self.deck.format, self.colours, self.deck.brief and self.deck.brief.at_hand
        return np.array(
            [
                self.price(c) or np.inf
                if key in c.legal
                and within(c.colours, colours)
                and not c.is_land
                and (not at_hand or at_hand(c))
                else np.inf
                for c in self.similarity.cards
            ]
        )

    @cached_property
    def lands(self) -> list[Card]:
        """Of any colour."""
        return [card for card in self._legal if card.is_land and self.admits(card)]

    @cached_property
    def _legal(self) -> list[Card]:
        return [card for card in self.pool.values() if self.deck.format in card.legal]

    @cached_property
    def wanted(self) -> list[Card]:
        """The appraisal's candidates that the deck could take, best first."""
        candidates = self.appraisal.candidates() if self.appraisal else ()
        return [card for card in candidates if self.admits(card) and self.room(card)]

    def admits(self, card: Card) -> bool:
        if card not in self._admitted:
            self._admitted[card] = self._admits(card)
        return self._admitted[card]

    def _admits(self, card: Card) -> bool:
        if self.prices.of(card) is None or not (card.is_land or self._castable(card)):
            return False
        if is_idle(card, self.deck.rules) or (self._allows and not self._allows(card)):
            return False
        brief, companion = self.deck.brief, CONDITIONS.get(self.deck.companion or "")
        if companion and companion.breakers({card: 1}):
            return False
        if not brief:
            return True
        strong = card.game_changer or card.functions & HIGH_BRACKETS_ONLY
        too_strong = strong and self.deck.format == "commander" and (brief.bracket or 5) < 4
        return not (too_strong or brief.shuns(card))

    def room(self, card: Card) -> int:
        """How many more copies the deck may hold."""
        most, brief = copy_limit(card, self.deck.rules), self.deck.brief
        return max(0, (brief.within_reach(card, most) if brief else most) - self.held[card.name])

    @cached_property
    def exchange(self) -> LandExchange | None:
        """None for a deck with no lands, too many to weigh, or nothing to cast."""
        if not 0 < sum(card.is_land for card in self.main) <= MOST_LANDS or not any(
            map(effective_cost, self.main)
        ):
            return None
        return LandExchange(self.main, self.leaders, self.deck.rules, self.lands)

    def land_gains(self, out: Card) -> dict[Card, float]:
        """In the units of a spell's worth, for each land on sale that could replace a copy."""
        if not self.exchange or not self.exchange.holds(out):
            return {}
        scale = ON_TIME_AS_WORTH * sum(copies for card, copies in self.main.items() if not card.is_land)
        gains = self.exchange.gains(out).items()
        return {
            land: gain * scale
            for land, gain in gains
            if self.admits(land) and self.exchange.added(land) < self.room(land)
        }

    def _castable(self, card: Card) -> bool:
        if not within(card.identity if self.deck.rules.has_commander else card.colours, self.colours):
            return False
        return all(pip & self._payable for pip in parse_cost(card.mana_cost).pips)
