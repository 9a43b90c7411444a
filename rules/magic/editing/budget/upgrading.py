"""The next cards to buy, in order of gain per dollar."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from rules.magic.building.expert import Appraisal
from rules.magic.cards.card import Card, Pool
from rules.magic.cards.roles import STAPLE_JOBS, job_of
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
ON_PLAN = 0.5  # the least bond of a card that serves a commander deck's plan
STAPLE_RANK = 500  # on EDHREC: nobody cuts Arcane Signet or Swiftfoot Boots for one more card on theme
MOST_FOR_A_JOB = 3  # newcomers, so that an Elf deck is not sold ten mana Elves
PLAN_WORTH = 0.3  # of a full bond
DEAREST_SHARE = 0.35  # of the money for a commander deck, that one card of its hundred may take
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
    shopping = _Shopping(Market(deck, pool, similarity, appraisal), appraisal, keep)
    left = inf if spend is None else spend
    dearest = left * DEAREST_SHARE if deck.commanders else left
    bought: dict[tuple[Card, Card], Upgrade] = {}
    while True:
        room = len(bought) < MOST_CARDS
        offers = [
            o
            for o in shopping.offers(price)
            if o.price <= min(left, dearest) and (room or (o.out, o.into) in bought)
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

    def __init__(self, market: Market, appraisal: Appraisal, keep: Collection[str]) -> None:
        self.market, self._bond = market, cache(appraisal.bond)
        deck = market.deck
        kept = {*keep, *deck.locked, *(deck.brief.include if deck.brief else ())}
        self.copies = Counter(market.main)
        self.added, self.cut = Counter[Card](), set[Card]()
        movable = [card for card in market.main if card.name not in kept]
        self.lands = [card for card in movable if card.is_land and not does_more(card)]
        staples = {card for card in movable if deck.commanders and (card.edhrec_rank or inf) <= STAPLE_RANK}
        spells = (card for card in movable if not card.is_land and card not in staples)
        weakest = sorted(spells, key=lambda card: self._merit(card, self.copies[card]))[:WEAKEST]
        serving = [card for card in market.wanted if self._serves(card)]
        self.has_plan = bool(serving)
        self.unlike = {
            (out, into): (1 - like(into)) * (not self._serves(into))
            for out in weakest
            for like in [market.similarity.to(out)]
            for into in dict.fromkeys([*serving[:CANDIDATES], *market.wanted[:CANDIDATES]])
            if out != into and self._may_replace(out, into)
        }

    def offers(self, price: Callable[[Card], float | None]) -> Iterator[Upgrade]:
        for out, into, gain in (*self._spell_gains(), *self._land_gains()):
            fits = gain >= LEAST_GAIN and into not in self.cut and self.added[into] < self.market.room(into)
            if fits and (each := price(into)) is not None:
                yield Upgrade(out, into, gain, each)

    def for_the_plan(self, offers: list[Upgrade]) -> list[Upgrade]:
        """A commander deck is upgraded toward its plan. Where that runs out, one land or staple follows."""
        if not self.has_plan or not all(map(self._serves, self.added)):
            return [] if self.has_plan else offers
        jobs = Counter(map(job_of, self.added))
        filled = {job for job in STAPLE_JOBS if jobs[job] >= MOST_FOR_A_JOB}
        serving = [o for o in offers if self._serves(o.into) and job_of(o.into) not in filled]
        return serving or offers

    def take(self, upgrade: Upgrade) -> None:
        self.copies.update({upgrade.out: -1, upgrade.into: 1})
        self.added[upgrade.into] += 1
        self.cut.add(upgrade.out)
        if upgrade.out.is_land and self.market.exchange:
            self.market.exchange.swap(upgrade.out, upgrade.into)

    def _serves(self, card: Card) -> bool:
        return self._bond(card) >= ON_PLAN and not card.is_land

    def _merit(self, card: Card, copy: int) -> float:
        return self.market.merits.of(card, copy) + PLAN_WORTH * self._bond(card)

    def _may_replace(self, out: Card, into: Card) -> bool:
        """A card for the plan may take any place but that of a staple job which it doesn't do."""
        if self._serves(into):
            return job_of(out) not in STAPLE_JOBS - into.roles
        return self.market.merits.may_replace(out, into) and not self._serves(out)

    def _can_go(self, card: Card) -> bool:
        return self.copies[card] > 0 and not self.added[card]

    def _spell_gains(self) -> Iterator[tuple[Card, Card, float]]:
        outs, intos = ({pair[side] for pair in self.unlike} for side in (0, 1))
        last = {card: self._merit(card, self.copies[card]) for card in outs if self._can_go(card)}
        further = {card: self._merit(card, self.copies[card] + 1) for card in intos}
        for (out, into), unlike in self.unlike.items():
            if out in last:
                yield out, into, further[into] - last[out] - CHANGE_OF_ROLE * unlike

    def _land_gains(self) -> Iterator[tuple[Card, Card, float]]:
        for out in filter(self._can_go, self.lands):
            for into, gain in self.market.land_gains(out).items():
                # A dearer land is there for a reason that the odds miss.
                if gain >= LEAST_LAND_GAIN and dollars(into) >= dollars(out):
                    yield out, into, gain
