"""Cheaper cards that do a card's job."""

from heapq import nlargest
from itertools import islice
from math import inf

import numpy as np

from rules.magic.building.expert import Appraisal
from rules.magic.cards.card import Card, Pool
from rules.magic.cards.colours import within
from rules.magic.cards.similarity import Similarity
from rules.magic.cards.standing import commander_standing
from rules.magic.decks.deck import Deck
from rules.magic.decks.price import DOLLARS, Prices
from rules.magic.editing.budget.market import Market
from rules.magic.mana.exchange import does_more
from rules.magic.mana.lands import Entry, Land, land_of
from rules.magic.mana.symbols import ANY_COLOUR, letters_of
from rules.magic.mana.worth import TIME_TAPPED

WORTH_SAVING = 0.7  # of the price, at most
READ_CLOSELY = 30
PER_PLACE = 0.2 / 30_000  # the pool is in order of fame, which sifts it along with likeness
QUALITY, FIT = 0.25, 0.35  # beside likeness: what a card's strength counts for, alone and in this deck
KNOWN_LANDS = 300
STARVED = 0.2  # lost by one that works with a kind of card that the deck lacks
PLAIN_LAND = 0.7  # the likeness of any two lands that only make mana
OTHER_KIND = 0.1  # lost where one of the two is a creature
LEAST_LIKENESS, SAME_ANSWER = 0.36, 0.15  # and that much more for a sideboard card
LAND_FAULTS = {
    "colour": 0.3,
    "stray": 0.1,
    "kind": 0.15,
    "tapped": 0.12,
    "unreliable": 0.5,
    "life": 0.01,
    "narrow": 0.4,
}
BASIC_LAST = 0.2  # a player who asks has thought of a basic land already


def stand_ins(
    card: Card,
    deck: Deck,
    appraisal: Appraisal | None,
    pool: Pool,
    similarity: Similarity,
    under: float | None = None,
    prices: Prices = DOLLARS,
) -> list[Card]:
    """The best first, each legal in the deck and at most `under`, or else clearly cheaper."""
    market = Market(deck, pool, similarity, appraisal, "" if deck.size else card.identity, prices=prices)
    fits = fits_for(card, market, under)
    return sorted(fits, key=lambda other: BASIC_LAST * other.is_basic - fits[other])


def fits_for(card: Card, market: Market, under: float | None) -> dict[Card, float]:
    """For each stand-in, what the deck would gain by it."""
    price = market.prices.listed(card) or inf
    limit = price * WORTH_SAVING if under is None else min(under, price - 0.01)
    return fits_under(card, market, limit)


def fits_under(card: Card, market: Market, limit: float) -> dict[Card, float]:
    if not card.is_land:
        return _spells_like(card, market, limit)
    if not does_more(card) and (gains := market.land_gains(card)):
        return {land: gain for land, gain in gains.items() if market.price(land) <= limit}
    return _lands_like(card, [land for land in market.lands if market.price(land) <= limit], market)


def _spells_like(card: Card, market: Market, limit: float) -> dict[Card, float]:
    """Likeness and strength. Only the likest, and the deck's own candidates, are weighed for the deck."""
    similarity = market.similarity
    likeness, rows = similarity.likeness(card), np.flatnonzero(market.spell_prices <= limit)
    likest = rows[np.argsort(PER_PLACE * rows - likeness[rows], kind="stable")[:READ_CLOSELY]]
    benched = bool(market.held[card.name]) and card not in market.main  # it is there for its job alone
    wanted = [
        similarity.row[other.name] for other in market.wanted if market.price(other) <= limit and not benched
    ]

    def strength(other: Card) -> float:
        alone = commander_standing(other) if market.deck.rules.has_commander else other.quality
        unfed = bool(other.rewards - card.rewards) and market.merits.support.lack(other).share > 0
        return QUALITY * alone + FIT * market.merits.of(other) * (not benched) - STARVED * unfed

    own, least = strength(card), LEAST_LIKENESS + SAME_ANSWER * benched
    return {
        other: likeness[row]
        - 1
        + strength(other)
        - own
        - OTHER_KIND * (card.is_creature != other.is_creature)
        for row in [*likest.tolist(), *nlargest(READ_CLOSELY // 2, wanted, key=likeness.item)]
        if likeness[row] >= least and market.admits(other := similarity.cards[row]) and market.room(other)
    }


def _lands_like(card: Card, lands: list[Card], market: Market) -> dict[Card, float]:
    """By their text, for a utility land or where there is no deck to try them in."""
    allowed = market.colours or _colours_of(card)
    usable = (other for other in lands if market.room(other) and within(other.identity, allowed))
    like = market.similarity.to(card) if does_more(card) else lambda other: PLAIN_LAND
    fits = {other: like(other) + _land_fit(card, other, allowed) for other in islice(usable, KNOWN_LANDS)}
    return dict(nlargest(READ_CLOSELY, fits.items(), key=lambda pair: pair[1]))


def _land_fit(card: Card, other: Card, allowed: str) -> float:
    old, new = land_of(card) or Land(), land_of(other) or Land()
    faults = {
        "colour": len(set(_colours_of(card)) & set(allowed) - set(_colours_of(other))),
        "stray": new.finds != ANY_COLOUR and not within(letters_of(new.finds), allowed),
        "kind": (bool(old.finds), bool(old.types)) != (bool(new.finds), bool(new.types)),
        "tapped": TIME_TAPPED.get(new.entry, new.entry is Entry.REVEALING_TRIBE),
        "unreliable": new.drawback or not (new.abilities or new.finds),
        "life": new.life,
        "narrow": _is_narrow(other) and not _is_narrow(card),
    }
    return (
        QUALITY * commander_standing(other) / 2 - 1 - sum(LAND_FAULTS[name] * n for name, n in faults.items())
    )


def _is_narrow(card: Card) -> bool:
    """Whether it needs a deck built for it, as Cloudpost and Eldrazi Temple do."""
    land = land_of(card)
    return "Locus" in card.subtypes or bool(land and any(ability.only_for for ability in land.abilities))


def _colours_of(card: Card) -> str:
    land = land_of(card)
    return letters_of(land.colours & ANY_COLOUR) if land else ""
