"""What a collection lacks: for one deck, and for the decks that are nearest to it."""

from collections.abc import Iterator
from typing import NamedTuple

from graph.cabinet import ref_to
from graph.controls import Button
from graph.facts import Facts
from graph.magic.cabinet import DECKS
from graph.magic.handlers.bracket import library_of
from graph.magic.league.limits import limits_for
from graph.magic.league.prices import deck_prices, prices_at, small_print
from graph.magic.league.records import house_rules, need_collection
from graph.magic.league.requests import UseCollection
from graph.magic.requests import BuildDeck, TweakDeck
from graph.naming import resolve
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.files import File
from knowledge.magic.dataset import DATASET, MagicData
from knowledge.magic.deckfiles.writing import short_name
from knowledge.magic.tournaments import archetypes_named, formats_playing
from rules.errors import BadInput, Refusal
from rules.magic.building.brief import Brief
from rules.magic.building.commander.choosing import suggestions
from rules.magic.cards.card import Card, Pile
from rules.magic.decks.allowance import pile_of
from rules.magic.decks.collection import Collection
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS, FormatKey
from rules.magic.decks.terms import Terms
from rules.magic.editing.budget.market import Market
from rules.magic.editing.budget.substitutes import fits_under
from rules.magic.metagame.standings import standings
from rules.magic.metagame.stock import Stock
from rules.wording import clipped, counted

MOST_STAND_INS, SHOWN, COMMANDERS_WEIGHED = 8, 6, 10
DECKS_A_FORMAT = 25  # the most played: beyond them an archetype is a handful of lists
SPELL_SHARE = 0.62  # of a commander deck
ANY_PRICE = 1e6


class Prospect(NamedTuple):
    name: str
    format: FormatKey
    size: int
    lacking: Pile
    request: BuildDeck | UseCollection

    @property
    def missing(self) -> int:
        return sum(self.lacking.values())


def missing(request: UseCollection, turn: Turn) -> Reply:
    collection, data = need_collection(turn), turn.data(DATASET)
    work = None if request.like else DECKS.find(request, turn)
    name, deck = (work.name, work.body) if work else _meta_deck(request, data)
    lacking, prices = collection.lacking(pile_of(deck, data.catalogue)), deck_prices(deck, turn)
    subject = DECKS.subject(work) if work else None
    if not lacking:
        return Reply(text=f"You own every card of {name}.", subject=subject)
    dearest = sorted(lacking, key=lambda card: -prices.each(card) * lacking[card])
    lines = tuple(f"{lacking[card]} {short_name(card)}" for card in dearest)
    swaps = tuple(_stand_ins(dearest, deck, collection, turn))
    cost = f", for {prices.show(prices.cost(lacking))}" if prices.cost(lacking) else ""
    own = Terms(owned=True)
    offer = (
        TweakDeck(ref=ref_to(work), terms=own)
        if work
        else BuildDeck(format=deck.format, like=name, terms=own)
    )
    return Reply(
        title=f"What you lack for {name}",
        text=f"{sum(lacking.values())} of its {counted(deck.copies.total(), 'card')}{cost}. "
        "Paste the list into a shop.",
        sections=(
            Section(lines=lines, verbatim=True),
            *([Section(title="Stand-ins that you own", lines=swaps)] if swaps else []),
        ),
        notes=(small_print(prices, lacking),) if cost else (),
        files=(File(name="missing.txt", data="\n".join([*lines, ""]).encode()),),
        controls=(Button(label="Use only my cards", request=offer, style="primary"),),
        facts=Facts(
            stats=tuple(
                {"name": card.name, "missing": lacking[card], f"price_{prices.currency}": prices.of(card)}
                for card in dearest
            )
        ),
        subject=subject,
        listed=tuple(card.name for card in dearest),
    )


def buildable(request: UseCollection, turn: Turn) -> Reply:
    collection, data, prices = need_collection(turn), turn.data(DATASET), prices_at(turn)
    key = request.format or house_rules(turn).format
    keys: tuple[FormatKey, ...] = (key,) if key else (*data.metagame.formats, "commander")
    decks = [p for k in keys if not FORMATS[k].has_commander for p in _tournament_decks(k, collection, turn)]
    led = [p for k in keys if FORMATS[k].has_commander for p in _commanders(k, collection, turn)]
    groups = {
        title: sorted(found, key=lambda p: (p.missing, prices.cost(p.lacking)))[:SHOWN]
        for title, found in (
            ("Tournament decks", decks),
            ("Commanders that you own, with their best spells", led),
        )
        if found
    }
    shown = [prospect for group in groups.values() for prospect in group]
    if not shown:
        ruled = " within the house rules" * any(map(house_rules(turn).covers, keys))
        raise Refusal(f"I know no deck{ruled} to compare with. Ask for “a deck from only the cards I own”.")

    def line(prospect: Prospect) -> Line:
        cost = prices.cost(prospect.lacking)
        rest = f"; the rest cost {prices.show(cost)}" if cost else ""
        owned = f"you own {prospect.size - prospect.missing} of {prospect.size}"
        return Line(lead=prospect.name, text=f"· {FORMATS[prospect.format].name} · {owned}{rest}")

    return Reply(
        title="What you can build",
        text="The fewest missing cards first. I can fill any gap with stand-ins from your cards.",
        sections=tuple(
            Section(title=title, lines=tuple(map(line, group))) for title, group in groups.items()
        ),
        controls=tuple(
            Button(label=clipped(f"{'Build' if p in led else 'Price'} {p.name}", 40), request=p.request)
            for group in groups.values()
            for p in group[:3]
        ),
        facts=Facts(
            stats=tuple(
                {"name": p.name, "format": p.format, "cards": p.size, "missing": p.missing}
                | {f"price_{prices.currency}": round(prices.cost(p.lacking), 2)}
                for p in shown
            )
        ),
        listed=tuple(prospect.name for prospect in shown),
    )


def _tournament_decks(key: FormatKey, collection: Collection, turn: Turn) -> Iterator[Prospect]:
    limits = limits_for(key, Terms(), turn)
    if field := limits.data.metagame.field(key):
        for row in standings(field)[:DECKS_A_FORMAT]:
            deck, name = _typical(Stock(field, row.place)), row.archetype.name
            if not limits.breaches(deck):
                lacking = collection.lacking(pile_of(deck, limits.data.catalogue))
                request = UseCollection(action="missing", like=name, format=key)
                yield Prospect(name, key, deck.copies.total(), lacking, request)


def _commanders(key: FormatKey, collection: Collection, turn: Turn) -> Iterator[Prospect]:
    own = limits_for(key, Terms(owned=True), turn)
    allowance, expert = limits_for(key, Terms(), turn).allowance, own.data.expert(key)
    brief = own.allowance.binding(Brief(format=key))
    for leaders in suggestions(library_of(own.data, key), brief, COMMANDERS_WEIGHED):
        names = tuple(card.name for card in leaders)
        candidates = expert.appraise(Deck(format=key, commanders=names)).candidates()
        best = [*filter(allowance.most, candidates)][: round(SPELL_SHARE * FORMATS[key].size)]
        request = BuildDeck(format=key, commanders=names, terms=Terms(owned=True))
        name = " and ".join(card.front_name for card in leaders)
        yield Prospect(name, key, len(best), collection.lacking(dict.fromkeys(best, 1)), request)


def _typical(stock: Stock) -> Deck:
    main, side = ({card.name: int(copies) for card, copies in pile.items()} for pile in stock.typical)
    return Deck(format=stock.field.format, cards=main, sideboard=side)


def _meta_deck(request: UseCollection, data: MagicData) -> tuple[str, Deck]:
    key = request.format or next(iter(formats_playing(data.metagame, request.like)), None)
    if not (key and (field := data.metagame.field(key))):
        raise BadInput(f"I have no tournament lists of a deck called “{clipped(request.like, 80)}”.")
    names = archetypes_named(data.metagame, key)
    name = resolve(names, request.like, "deck", lambda name: request.but(like=name, format=key))
    place = next(place for place, deck in enumerate(field.archetypes) if deck.name == name)
    return name, _typical(Stock(field, place))


def _stand_ins(dearest: list[Card], deck: Deck, collection: Collection, turn: Turn) -> Iterator[Line]:
    limits = limits_for(deck.format, Terms(owned=True), turn)
    data, bound, taken = limits.data, limits.bound(deck), set[Card]()
    market = Market(bound, data.catalogue, data.similarity, data.expert(deck.format).appraise(bound))
    for card in [card for card in dearest if card.name not in deck.commanders][:MOST_STAND_INS]:
        fits = {
            other: fit for other, fit in fits_under(card, market, ANY_PRICE).items() if other not in taken
        }
        if best := max(fits, key=fits.__getitem__, default=None):
            taken.add(best)
            yield Line(lead=best.front_name, text=f"for {card.front_name}")
