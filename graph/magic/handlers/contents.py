"""What a deck holds, and what that costs."""

from collections import Counter

from graph.magic.handlers.asked_deck import AskedDeck
from graph.magic.handlers.steps import held_card, kind_test
from graph.magic.league.prices import deck_prices, small_print
from graph.magic.requests import AskAboutDeck
from graph.magic.views.sections import GROUPS, MOST_ADVICE
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from rules.magic.cards.card import Card
from rules.magic.cards.colours import NAMES
from rules.magic.cards.filter import LANDS, CardFilter
from rules.magic.decks.commanders import identity_of
from rules.wording import counted, listed

DEAREST_SHOWN = 8


def price(request: AskAboutDeck, turn: Turn) -> Reply:
    asked = AskedDeck.by(request, turn)
    deck, pool = asked.deck, asked.data.catalogue
    prices = deck_prices(deck, turn, request.currency)
    total, price_of, money = prices.total(deck, pool), prices.of, prices.show
    if total is None:
        return asked.answered(Reply(text="These cards have no prices."))
    costs = {
        pool[name]: count * (price_of(pool[name]) or 0) for name, count in deck.copies.items() if name in pool
    }
    aside = sum(count * (price_of(pool[name]) or 0) for name, count in deck.sideboard.items() if name in pool)
    text = f"{asked.work.name} costs {money(total)}" + (
        f", of which the sideboard is {money(aside)}." if aside else "."
    )
    if request.cards:
        covered = kind_test(request.cards, deck, asked.data)
        costs = {card: cost for card, cost in costs.items() if covered(card)}
        text += f" Its {request.cards} come to {money(sum(costs.values()))}."
    dearest = [card for card in sorted(costs, key=lambda card: -costs[card])[:DEAREST_SHOWN] if costs[card]]
    lines = tuple(
        Line(lead=money(costs[card]), text=f"{deck.copies[card.name]} {card.name}") for card in dearest
    )
    return asked.answered(
        Reply(
            text=text,
            sections=(Section(title="Dearest", lines=lines),) if lines else (),
            notes=(small_print(prices, costs),),
            listed=tuple(card.name for card in dearest),
            mentioned=tuple(card.name for card in dearest[:1]),
        )
    )


def contents(request: AskAboutDeck, turn: Turn) -> Reply:
    asked = AskedDeck.by(request, turn)
    if request.card:
        name = held_card(request.card, asked.deck, asked.data, lambda name: request.but(card=name))
        return asked.answered(Reply(text=copies_held(name, asked), mentioned=(name,)))
    return asked.answered(_of_kind(request, asked) if request.cards or request.sideboard else _make_up(asked))


def copies_held(name: str, asked: AskedDeck) -> str:
    deck = asked.deck
    if name in deck.commanders:
        return f"{name} is the commander."
    boards = (("main deck", deck.cards), ("sideboard", deck.sideboard))
    places = [f"{pile[name]} in the {board}" for board, pile in boards if name in pile]
    return f"{name}: {listed(places)}." if places else f"{name} isn't in the deck."


def _of_kind(request: AskAboutDeck, asked: AskedDeck) -> Reply:
    deck, pool = asked.deck, asked.data.catalogue
    covered = kind_test(request.cards, deck, asked.data) if request.cards else lambda card: True
    pile = deck.sideboard if request.sideboard else deck.cards
    held = {name: count for name, count in pile.items() if name in pool and covered(pool[name])}
    place = "sideboard" if request.sideboard else "main deck"
    lines = tuple(f"{count} {name}" for name, count in held.items())
    what = str(request.cards)
    count = f"{what[0].upper()}{what[1:]} in the {place}: {sum(held.values())}."
    return Reply(
        text=f"{count} {_opinion(request.cards, asked)}" if request.about == "enough" else count,
        sections=(Section(lines=lines),) if lines else (),
        listed=tuple(held),
        mentioned=tuple(held),
    )


def _opinion(kind: CardFilter, asked: AskedDeck) -> str:
    verdict = asked.verdict
    score = f"Its land count scores {verdict.scores['land_ratio']:.2f} of 1. " if kind == LANDS else ""
    return score + (
        " ".join(verdict.issues[:MOST_ADVICE]) or "The scores find no fault with the deck's balance."
    )


def _make_up(asked: AskedDeck) -> Reply:
    deck, pool = asked.deck, asked.data.catalogue
    spells = Counter(deck.spells(pool))
    types = Counter(_type_of(card) for card in Counter(deck.main(pool)).elements())
    curve = Counter(int(card.mana_value) for card in spells.elements())
    mean = sum(card.mana_value for card in spells.elements()) / max(spells.total(), 1)
    colours = NAMES[identity_of(deck.leaders(pool) or spells)]
    facts = {
        "Commander": listed(deck.commanders),
        "Types": ", ".join(f"{count} {title.lower()}" for title, count in types.most_common()),
        "Curve": ", ".join(f"{curve[cost]} at {cost}" for cost in sorted(curve)) + f" (mean {mean:.2f})",
        "Locked": listed(deck.locked),
    }
    return Reply(
        title=asked.work.name,
        text=f"{colours} · {deck.rules.name} · {counted(deck.size, 'card')}",
        sections=(Section(lines=tuple(Line(lead=lead, text=text) for lead, text in facts.items() if text)),),
    )


def _type_of(card: Card) -> str:
    return (
        "Lands"
        if card.is_land
        else next((title for kind, title in GROUPS.items() if kind in card.types), "Other")
    )
