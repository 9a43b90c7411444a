"""Cheaper cards that do a card's job."""

from heapq import nlargest
from math import inf, log10

from rules.magic.budget.likeness import likeness, outline_likeness
from rules.magic.budget.market import Market, dollars
from rules.magic.card import Card, Pool
from rules.magic.colours import within
from rules.magic.deck import Deck
from rules.magic.expert import Appraisal
from rules.magic.mana.exchange import does_more
from rules.magic.mana.lands import land_of
from rules.magic.mana.symbols import ANY_COLOUR, letters_of
from rules.magic.mana.worth import TIME_TAPPED, UNRELIABLE

WORTH_SAVING = 0.7  # of the price, at most
READ_CLOSELY = 60
QUALITY = 0.3  # what a card's strength counts for, beside its likeness
LEAST_LIKENESS = 0.3
LAST_RANK = 30_000


def stand_ins(
    card: Card, deck: Deck, appraisal: Appraisal | None, pool: Pool, under: float | None = None
) -> list[Card]:
    """The best first, each legal in the deck and at most `under` dollars, or else clearly cheaper."""
    fits = fits_for(card, Market(deck, pool), appraisal, under)
    return sorted(fits, key=lambda other: -fits[other])


def fits_for(
    card: Card, market: Market, appraisal: Appraisal | None, under: float | None = None
) -> dict[Card, float]:
    """For each stand-in, what the deck would gain by it: nearly always less than nothing."""
    limit = (card.price or inf) * WORTH_SAVING if under is None else min(under, (card.price or inf) - 0.01)
    if card.is_land and not does_more(card) and (gains := market.land_gains(card)):
        return {land: gain for land, gain in gains.items() if dollars(land) <= limit}
    cheaper = [
        other
        for other in market.cards
        if other.is_land == card.is_land
        and dollars(other) <= limit
        and (abs(other.mana_value - card.mana_value) < 2 or card.functions & other.functions)
    ]
    if card.is_land:
        return _lands_like(card, cheaper, market)
    near = nlargest(
        READ_CLOSELY, cheaper, key=lambda other: outline_likeness(card, other) + QUALITY * _renown(other)
    )

    def quality(other: Card) -> float:
        return (appraisal.worth(other) + _renown(other)) / 2 if appraisal else _renown(other)

    return {
        other: alike - 1 + QUALITY * (quality(other) - quality(card))
        for other in near
        if market.room(other) and (alike := likeness(card, other)) >= LEAST_LIKENESS
    }


def _lands_like(card: Card, lands: list[Card], market: Market) -> dict[Card, float]:
    """By their text, for a utility land or where there is no deck to try them in."""
    colours = _colours_of(card)
    allowed = market.colours or colours
    fits = {}
    for other in lands:
        land, made = land_of(other), _colours_of(other)
        if (
            land
            and land.abilities + (land.finds,) * bool(land.finds)
            and market.room(other)
            and within(other.identity, allowed)
        ):
            missing = (
                len(set(colours) & set(allowed) - set(made))
                + bool(land.finds and not within(made, allowed)) / 3
            )
            slow = TIME_TAPPED.get(land.entry, 0.3) + 10 * UNRELIABLE * land.drawback + land.life / 20
            alike = likeness(card, other) if does_more(card) else 0.7
            fits[other] = alike - 1 + QUALITY * _renown(other) / 2 - 0.3 * missing - 0.15 * slow
    return dict(nlargest(READ_CLOSELY, fits.items(), key=lambda pair: pair[1]))


def _colours_of(card: Card) -> str:
    land = land_of(card)
    return letters_of(land.colours & ANY_COLOUR) if land else ""


def _renown(card: Card) -> float:
    """From 0 to 1, by its rank on EDHREC."""
    return min(1, max(0, log10(LAST_RANK / (card.edhrec_rank or LAST_RANK)) / 2))
