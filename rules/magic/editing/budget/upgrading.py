"""The next cards to buy, in order of gain per dollar."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from math import inf
from typing import NamedTuple

from rules.magic.building.expert import Appraisal
from rules.magic.cards.card import Card, Pool
from rules.magic.cards.similarity import Similarity
from rules.magic.decks.deck import Deck
from rules.magic.decks.price import dollars
from rules.magic.editing.budget.market import Market
from rules.magic.mana.exchange import does_more

MOST_CARDS = 10
CANDIDATES, WEAKEST = 80, 20
LEAST_GAIN = 0.05  # in a card's worth, from 0 to 1: less is within the appraisal's noise
LEAST_LAND_GAIN = 0.09  # about a third of a point of on-time casting in 60 cards
CHANGE_OF_ROLE = 0.3  # lost by replacing a card with one that is nothing like it
PLAN_FOR_ONE_OTHER = 4
LEAST_PRICE = 0.25  # no card costs less to get hold of


class Upgrade(NamedTuple):
    out: Card
    into: Card
    gain: float
    each: float
    """The price of a copy."""
    copies: int = 1

    @property
    def price(self) -> float:
        return self.each * self.copies

    @property
    def per_dollar(self) -> float:
        return self.gain / max(self.price, LEAST_PRICE * self.copies)


def upgrades(
    deck: Deck,
    appraisal: Appraisal,
    pool: Pool,
    similarity: Similarity,
    spend: float | None = None,
    keep: Collection[str] = (),
    price: Callable[[Card], float | None] = dollars,
) -> list[Upgrade]:
    """They can all be made together, for no more than `spend`. Locked cards stay, and so do `keep`."""
    shopping = _Shopping(Market(deck, pool, similarity, appraisal), keep)
    left = inf if spend is None else spend
    bought: dict[tuple[Card, Card], Upgrade] = {}
    while True:
        room = len(bought) < MOST_CARDS
        offers = [
            o for o in shopping.offers(price) if o.price <= left and (room or (o.out, o.into) in bought)
        ]
        offers = shopping.for_the_plan(offers)
        if not offers:
            return sorted(bought.values(), key=lambda upgrade: -upgrade.per_dollar)
        # With money to spend, a dollar is scarce only as far as the places left would use it up.
        fair = 0 if spend is None else left / max(MOST_CARDS - len(bought), 1)
        best = max(offers, key=lambda offer: offer.gain / max(offer.price, LEAST_PRICE, fair))
        shopping.take(best)
        left -= best.price
        earlier = bought.get((best.out, best.into), best._replace(gain=0, copies=0))
        bought[best.out, best.into] = earlier._replace(
            gain=earlier.gain + best.gain, copies=earlier.copies + 1
        )


class _Shopping:
    """A deck as its upgrades are made, one copy at a time. No card is both added and cut."""

    def __init__(self, market: Market, keep: Collection[str]) -> None:
        self.market = market
        deck = market.deck
        kept = {*keep, *deck.locked, *(deck.brief.include if deck.brief else ())}
        self.copies = Counter(market.main)
        self.added, self.cut = Counter[Card](), set[Card]()
        movable = [card for card in market.main if card.name not in kept]
        self.lands = [card for card in movable if card.is_land and not does_more(card)]
        spells = (card for card in movable if not card.is_land)
        weakest = sorted(spells, key=lambda card: market.merits.of(card, self.copies[card]))[:WEAKEST]
        self.unlike = {
            (out, into): 1 - like(into)
            for out in weakest
            for like in [market.similarity.to(out)]
            for into in market.wanted[:CANDIDATES]
            if out != into and market.merits.may_replace(out, into)
        }

    def offers(self, price: Callable[[Card], float | None]) -> Iterator[Upgrade]:
        for out, into, gain in (*self._spell_gains(), *self._land_gains()):
            fits = gain >= LEAST_GAIN and into not in self.cut and self.added[into] < self.market.room(into)
            if fits and (each := price(into)) is not None:
                yield Upgrade(out, into, gain, each)

    def for_the_plan(self, offers: list[Upgrade]) -> list[Upgrade]:
        """A commander deck is upgraded toward its plan, so lands and staples take few of the places."""
        support = self.market.merits.support
        if not (self.market.leaders and support.wanted):
            return offers
        serving = [offer for offer in offers if support.in_engine(offer.into)]
        others = sum(not support.in_engine(card) for card in self.added)
        has_room = (others + 1) * PLAN_FOR_ONE_OTHER <= len(self.added) - others
        return offers if has_room or not (serving or len(self.added) - others) else serving

    def take(self, upgrade: Upgrade) -> None:
        self.copies.update({upgrade.out: -1, upgrade.into: 1})
        self.added[upgrade.into] += 1
        self.cut.add(upgrade.out)
        if upgrade.out.is_land and self.market.exchange:
            self.market.exchange.swap(upgrade.out, upgrade.into)

    def _can_go(self, card: Card) -> bool:
        return self.copies[card] > 0 and not self.added[card]

    def _spell_gains(self) -> Iterator[tuple[Card, Card, float]]:
        outs, intos = ({pair[side] for pair in self.unlike} for side in (0, 1))
        last = {card: self.market.merits.of(card, self.copies[card]) for card in outs if self._can_go(card)}
        further = {card: self.market.merits.of(card, self.copies[card] + 1) for card in intos}
        for (out, into), unlike in self.unlike.items():
            if out in last:
                yield out, into, further[into] - last[out] - CHANGE_OF_ROLE * unlike

    def _land_gains(self) -> Iterator[tuple[Card, Card, float]]:
        for out in filter(self._can_go, self.lands):
            for into, gain in self.market.land_gains(out).items():
                # A dearer land is there for a reason that the odds miss.
                if gain >= LEAST_LAND_GAIN and dollars(into) >= dollars(out):
                    yield out, into, gain
