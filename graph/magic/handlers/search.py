"""Answering `/card` and `/search`."""

from dataclasses import replace

from graph.controls import Button, Menu, Option
from graph.facts import Facts, Named
from graph.magic.cabinet import DECKS
from graph.magic.handlers.steps import colours_of, with_model_named
from graph.magic.league.limits import standing_here
from graph.magic.league.prices import UNITS, prices_at
from graph.magic.requests import SearchCards, ShowCard
from graph.magic.views import cards as showing
from graph.naming import resolve
from graph.paging import page_of
from graph.reply import Reply, Section
from graph.requests import Ref
from graph.turn import Turn
from knowledge.magic.dataset import DATASET, MagicData
from knowledge.magic.search.finding import PAGE, Results, playable, search
from rules.errors import BadInput, PlayerError
from rules.magic.cards.card import Card
from rules.magic.cards.conditions import MODEL, Condition
from rules.magic.cards.filter import CardFilter
from rules.magic.decks.price import Prices
from rules.wording import clipped, counted, listed

MOST_CARDS = 6
"""Shown from one message."""
LONGEST_TITLE = 200
SOURCE = "Card data and prices from Scryfall."


def show_card(request: ShowCard, turn: Turn) -> Reply:
    data = turn.data(DATASET)
    if request.others:
        return _several((request.name, *request.others), data, prices_at(turn))
    card = data.catalogue[
        resolve(data.catalogue.names, request.name, "card", lambda name: ShowCard(name=name))
    ]
    if data.catalogue.names.exact(request.name) is None:
        turn.notes.append(f"I read “{clipped(request.name, 80)}” as {card.name}.")
    like = SearchCards(cards=CardFilter(like=card.name))
    for_less = like.but(cards=like.cards.also(Condition("usd", MODEL, "<")))
    cheaper = [Button(label="Cheaper", request=for_less)] if card.price else []
    return _about([card], data).but(
        title=showing.heading(card),
        text=standing_here(card, turn),
        sections=(*showing.rules_text(card), *showing.particulars(card, prices_at(turn))),
        image_url=card.image_url,
        controls=(Button(label="Similar cards", request=like), *cheaper),
    )


def search_cards(request: SearchCards, turn: Turn) -> Reply:
    data = turn.data(DATASET)
    if not (request.cards or request.format or request.for_deck):
        raise BadInput("Say what to search for, such as “cheap green ramp” or “t:dragon c:r mv<=4”.")
    wanted = with_model_named(_bounded(request, turn), data, lambda cards: request.but(cards=cards))
    prices = prices_at(turn, next((key for key in ("eur", "tix") if wanted.speaks_of(key)), None))
    cheaper = Condition("usd", MODEL, "<")  # it names no currency
    wanted = wanted.mapped(lambda each: replace(each, trait=prices.currency) if each == cheaper else each)
    results = search(wanted, data)
    page = page_of(results.cards, request, PAGE)
    if wanted.meaning and data.index.embedder_name == "words":
        turn.notes.append("Searched by words and functions, without the search model.")
    # The title says how the search was read, so that a misreading can be seen and mended.
    asked = str(wanted)
    return _about(list(page.items), data).but(
        title=clipped(asked[0].upper() + asked[1:], LONGEST_TITLE),
        text=_outcome(wanted, results, data, prices),
        sections=tuple(
            showing.summary(card, number, prices) for number, card in enumerate(page.items, page.start + 1)
        ),
        controls=(*_picker(list(page.items)), *page.buttons),
    )


def _several(typed: tuple[str, ...], data: MagicData, prices: Prices) -> Reply:
    cards: list[Card] = []
    problems = [f"I show {MOST_CARDS} cards at a time."] if len(typed) > MOST_CARDS else []
    for name in typed[:MOST_CARDS]:
        try:
            cards.append(
                data.catalogue[resolve(data.catalogue.names, name, "card", lambda n: ShowCard(name=n))]
            )
        except PlayerError:
            near = listed(data.catalogue.names.complete(name, 3), "or")
            advice = f" Try {near}." if near else ""
            problems.append(f"“{clipped(name, 80)}” is not one card's name.{advice}")
    cards = list(dict.fromkeys(cards))
    sections = (
        Section(
            title=showing.heading(card), lines=(showing.type_and_price(card, prices), *card.text.splitlines())
        )
        for card in cards
    )
    return _about(cards, data).but(
        sections=tuple(sections), problems=tuple(problems), controls=_picker(cards)
    )


def _about(cards: list[Card], data: MagicData) -> Reply:
    names = tuple(card.name for card in cards)
    return Reply(
        facts=Facts(cards=tuple(Named(name=name) for name in names)),
        mentioned=names,
        listed=names if len(names) > 1 else (),
        notes=() if data.starter else (SOURCE,),
    )


def _picker(cards: list[Card]) -> tuple[Menu, ...]:
    options = tuple(Option(label=card.name, value=card.front_name) for card in cards)
    menu = Menu(
        placeholder="Show a card", request=ShowCard(name=""), field="name", options=options, shows="private"
    )
    return (menu,) if options else ()


def _bounded(request: SearchCards, turn: Turn) -> CardFilter:
    """With the format and colours of the command or the deck, where the filter names none."""
    cards, played, colours = request.cards, request.format, None
    if request.for_deck or request.ref != Ref():
        deck = DECKS.find(request, turn).body
        played, colours = played or deck.format, colours_of(deck, turn.data(DATASET))
    return playable(
        cards,
        None if cards.speaks_of("format", "banned", "restricted") else played,
        None if cards.speaks_of("hue", "color", "identity") else colours,
    )


def _outcome(wanted: CardFilter, results: Results, data: MagicData, prices: Prices) -> str:
    if not results.cards:
        unpriced = data.starter and wanted.speaks_of(*UNITS)
        advice = "The starter pack has no prices." if unpriced else "Try fewer conditions, or other words."
        return f"No card matches. {advice}"
    if wanted.like:
        model = data.catalogue[wanted.like]
        facts = ", ".join(filter(None, [model.mana_cost, showing.price(model, prices)]))
        return "The closest first." + f" {model.front_name} is {facts}." * bool(facts)
    if results.near:
        return f"{counted(len(results.exact), 'card')}. The rest only come close."
    if wanted.meaning:
        return "The best matches first."
    return f"{counted(len(results.cards), 'card')}, the most played first."
