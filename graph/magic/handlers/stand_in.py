"""Cheaper stand-ins for one card, or for a deck's dearest."""

from graph.facts import Facts, Named
from graph.magic.cabinet import DECKS
from graph.magic.league.limits import limits_on
from graph.magic.league.prices import deck_prices
from graph.magic.requests import AskAboutDeck
from graph.magic.views.prices import check_prices
from graph.naming import resolve
from graph.reply import Line, Reply, Section
from graph.requests import Ref
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from knowledge.store.works import Work
from rules.errors import Refusal
from rules.magic.cards.card import Card
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS, FormatKey
from rules.magic.decks.price import Prices
from rules.magic.editing.budget import stand_ins
from rules.wording import clipped

SHOWN, DEAREST = 10, 6
DESCRIBED = 5


def show_stand_ins(request: AskAboutDeck, turn: Turn) -> Reply:
    data = turn.data(DATASET)
    check_prices(data)
    if not request.card:
        return _for_deck(DECKS.find(request, turn), request, turn)
    name = resolve(data.catalogue.names, request.card, "card", lambda choice: request.but(card=choice))
    card = data.catalogue[name]
    work = DECKS.current(turn) if request.ref == Ref() else DECKS.find(request, turn)
    if work and work.body.copies[name] and request.format in (None, work.body.format):
        deck, place = work.body, work.name
        appraisal = data.expert(deck.format).appraise(deck)
    else:
        key = request.format or _format_for(card, work)
        deck, place, appraisal, work = Deck(format=key), FORMATS[key].name, None, None
    deck, prices = limits_on(deck, turn).bound(deck), deck_prices(deck, turn, request.currency)
    found = stand_ins(card, deck, appraisal, data.catalogue, data.similarity, request.dollars, prices)[:SHOWN]
    if not found:
        limit = "cheaper" if request.dollars is None else f"for {prices.show(request.dollars)} or less"
        raise Refusal(f"I found nothing {limit} that does the job of {name} in {place}.")
    price = f"It costs {prices.show(prices.each(card))}. " if prices.each(card) else ""
    return Reply(
        intent="search_cards",
        title=f"Stand-ins for {name}",
        text=f"{price}For {place}, the closest first:",
        sections=(
            Section(
                lines=tuple(_described(other, prices, place < DESCRIBED) for place, other in enumerate(found))
            ),
        ),
        notes=("Say “swap it for the first one” to make the change.",) if work else (),
        facts=Facts(cards=tuple(Named(name=other.name) for other in found)),
        subject=DECKS.subject(work) if work else None,
        mentioned=(name,),
        listed=tuple(other.name for other in found),
    )


def _format_for(card: Card, work: Work[Deck] | None) -> FormatKey:
    """That of the player's deck if the card is legal there, or else Commander, with the widest pool."""
    return work.body.format if work and card.legal_in(work.body.format) else "commander"


def _described(card: Card, prices: Prices, with_text: bool) -> Line:
    text = clipped(" ".join(card.text.split()), 110) if with_text else ""
    return Line(
        lead=card.front_name,
        text=" · ".join(filter(None, [prices.show(prices.each(card)), card.mana_cost, text])),
    )


def _for_deck(work: Work[Deck], request: AskAboutDeck, turn: Turn) -> Reply:
    data, prices = turn.data(DATASET), deck_prices(work.body, turn, request.currency)
    deck, pool = limits_on(work.body, turn).bound(work.body), data.catalogue
    appraisal, main = data.expert(deck.format).appraise(deck), deck.main(pool)
    dearest = sorted((c for c in main if c.name not in deck.locked), key=lambda c: -prices.each(c) * main[c])
    picks: dict[Card, Card] = {}
    for card in filter(prices.each, dearest[:DEAREST]):
        if fresh := [
            c
            for c in stand_ins(card, deck, appraisal, pool, data.similarity, request.dollars, prices)
            if c not in picks.values()
        ]:
            picks[card] = fresh[0]
    if not picks:
        raise Refusal(f"I found nothing cheaper for the cards of {work.name}.")
    lines = (
        Line(
            lead=into.front_name,
            text=f"{prices.show(prices.each(into))}, for {out.front_name} at {prices.show(prices.each(out))}",
        )
        for out, into in picks.items()
    )
    return Reply(
        title=f"Stand-ins for the dearest cards of {work.name}",
        sections=(Section(lines=tuple(lines)),),
        notes=("Prices are for one copy. Say “make it cheaper” or “get it under $100” to change the deck.",),
        facts=Facts(cards=tuple(Named(name=card.name) for card in picks.values())),
        subject=DECKS.subject(work),
        listed=tuple(card.name for card in picks.values()),
    )
