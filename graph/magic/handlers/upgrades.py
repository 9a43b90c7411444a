"""The next cards to buy for a deck."""

from collections import Counter
from collections.abc import Iterator, Sequence

from graph.cabinet import ref_to
from graph.controls import Button
from graph.facts import Facts, Named
from graph.magic.cabinet import DECKS
from graph.magic.league.limits import Limits, limits_for, terms_of
from graph.magic.league.prices import deck_prices
from graph.magic.requests import AskAboutDeck, TweakDeck
from graph.magic.views.prices import check_prices
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from rules.magic.building.expert import Appraisal
from rules.magic.decks.deck import Deck
from rules.magic.decks.price import Prices
from rules.magic.editing.budget import Upgrade, upgrades
from rules.magic.editing.steps import Step
from rules.wording import counted, listed


def show_upgrades(request: AskAboutDeck, turn: Turn) -> Reply:
    work, data = DECKS.find(request, turn), turn.data(DATASET)
    check_prices(data)
    terms = terms_of(work.body)
    prices = deck_prices(work.body, turn, None if terms.owned and terms.spend else request.currency)
    if terms.owned and request.dollars:  # to spend on top of the collection
        terms = terms.but(spend=(terms.spend or 0) + request.dollars, currency=prices.currency)
    limits, money = limits_for(work.body.format, terms, turn), prices.show
    turn.notes += limits.notes
    deck, data = limits.bound(work.body), limits.data
    appraisal = data.expert(deck.format).appraise(deck)
    combos = (
        data.commander.combos_among(work.body.copies, work.body.commanders) if work.body.commanders else ()
    )
    pieces = {name for combo in combos for name in combo.cards}
    found = upgrades(deck, appraisal, data.catalogue, data.similarity, request.dollars, pieces, prices.of)
    found = [*_within(found, deck, limits)]
    title, subject = f"Upgrades for {work.name}", DECKS.subject(work)
    if not found:
        limit = "" if request.dollars is None else f" for {money(request.dollars)}"
        return Reply(
            title=title, text=f"I know of no card that would clearly improve it{limit}.", subject=subject
        )
    purchases = {each.into.name: [other for other in found if other.into == each.into] for each in found}
    steps = (
        Step(do="swap", card=each.out.name, count=each.copies, new_card=each.into.name) for each in found
    )
    make = TweakDeck(ref=ref_to(work), steps=tuple(steps), terms=None if terms == terms_of(deck) else terms)
    cards, total = sum(each.copies for each in found), sum(each.price for each in found)
    return Reply(
        title=title,
        text=f"{counted(cards, 'card')} for {money(total)}, with the most gain for the money first.",
        sections=(
            Section(lines=tuple(_described(group, appraisal, prices) for group in purchases.values())),
        ),
        controls=(Button(label="Make these changes", request=make, style="primary"),),
        notes=("A gain of 1 is a blank card replaced by the best for this deck. Nothing has been changed.",),
        facts=Facts(
            cards=tuple(Named(name=name) for name in purchases),
            stats=tuple(
                {"add": each.into.name, "cut": each.out.name, "quantity": each.copies}
                | {
                    f"price_{prices.currency}": round(each.price, 2),
                    "gain": round(each.gain, 3),
                    "gain_per_dollar": round(each.per_dollar, 4),
                }
                for each in found
            ),
        ),
        subject=subject,
        listed=tuple(purchases),
    )


def _within(found: Sequence[Upgrade], deck: Deck, limits: Limits) -> Iterator[Upgrade]:
    """Those that break no further limit when they are all made."""
    for each in found:
        cards = (
            Counter(deck.cards)
            - Counter({each.out.name: each.copies})
            + Counter({each.into.name: each.copies})
        )
        after = deck.but(cards=dict(cards))
        if set(limits.breaches(after)) <= set(limits.breaches(deck)):
            deck = after
            yield each


def _described(group: list[Upgrade], appraisal: Appraisal, prices: Prices) -> Line:
    """All the copies of one card, whatever they replace."""
    into, copies = group[0].into, sum(each.copies for each in group)
    why = "Casts more of your spells on time." if into.is_land else appraisal.reason(into)
    outs = listed(
        f"{each.copies} {each.out.front_name}" if group[1:] else each.out.front_name for each in group
    )
    price, gain = sum(each.price for each in group), sum(each.gain for each in group)
    return Line(
        lead=f"{copies} {into.front_name}",
        text=f"for {outs} · {prices.show(price)} · gain {gain:.2f} · {why}",
    )
