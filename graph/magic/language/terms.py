"""A player's own limits, which may come with any wish for a deck or a change: "from only my cards"."""

from collections.abc import Iterator
from typing import cast

from graph.language.clauses import Clause
from graph.language.examples import REMARK
from graph.language.game import Builder
from graph.magic.cabinet import DECKS
from graph.magic.language.phrases import need_deck, which_deck
from graph.magic.league.limits import terms_of
from graph.magic.league.records import currency_of
from graph.magic.requests import AskAboutDeck, BuildDeck, TweakDeck
from graph.requests import Request
from rules.errors import BadInput, PlayerError
from rules.magic.decks.terms import Currency, Rarity, Terms

SURE_ENOUGH = 0.8
SIGNS: dict[str, Currency] = {"$": "usd", "€": "eur"}


def currency_in(clause: Clause) -> Currency | None:
    """By a word or a sign. Nothing is claimed, since the word may be part of a budget."""
    said = [found.value for found in clause.setting.grammar.phrases("currency", clause.tokens)]
    said += [key for token in clause.tokens for sign, key in SIGNS.items() if sign in token.raw]
    if "other" in said or any("£" in token.raw for token in clause.tokens):
        raise BadInput("I have prices only in US dollars, euros and MTGO tickets.")
    return cast(Currency, said[-1]) if said else None


def with_terms(builder: Builder, *, changing: bool = False) -> Builder:
    """For a new deck or, `changing`, for a tweak, which may then be nothing but its terms."""

    def build(clause: Clause) -> Iterator[Request]:
        terms = _terms(clause, changing)
        try:
            requests = [*builder(clause)]
        except PlayerError:
            if terms is None or not changing:
                raise
            requests = []
        if terms is not None and changing and not requests:
            need_deck(ref := which_deck(clause), clause)
            requests = [TweakDeck(ref=ref)]
        if terms is not None and not (changing or clause.peek("anew") or DECKS.current(clause.turn)):
            clause.confidence = max(clause.confidence, SURE_ENOUGH)  # with no deck, terms can only be a wish
        for request in requests:
            yield _with(request, terms, clause)

    return build


def _with(request: Request, terms: Terms | None, clause: Clause) -> Request:
    steps = request.steps if isinstance(request, TweakDeck) else ()
    sums = [getattr(request, "budget", None), *(step.budget for step in steps if not step.card)]
    asks_price = isinstance(request, AskAboutDeck) and request.about in ("price", "upgrades", "stand_ins")
    if asks_price or any(amount is not None for amount in sums):
        currency = currency_in(clause) or (None if asks_price else currency_in(clause.labelled(REMARK)))
        if currency and (currency != "usd" or currency_of(clause.turn) != "usd"):
            terms = (terms or Terms()).but(currency=currency)
    if terms is None:
        return request
    if isinstance(request, AskAboutDeck):
        return request.but(currency=terms.currency) if asks_price else request
    return request.but(terms=terms.adding(request.terms) if isinstance(request, BuildDeck) else terms)


def with_currency(builder: Builder) -> Builder:
    return lambda clause: [_with(request, None, clause) for request in builder(clause)]


def _terms(clause: Clause, changing: bool) -> Terms | None:
    if changing and clause.find("no_terms"):
        return Terms()
    work = DECKS.current(clause.turn) if changing and clause.peek("inside") else None
    if work and terms_of(work.body) == Terms(casual=True) and clause.find("inside"):
        return Terms()
    stock = clause.labelled(REMARK)  # "I have 12 rare wildcards"
    stock = stock if stock.peek("wildcard") and not (changing or clause.peek("wildcards")) else clause
    counted = stock.peek("wildcards")
    is_limit = any(found.get("at_most", "or_less", "wildcard") for found in counted) or not changing
    wildcards: dict[Rarity, int] = {}
    if is_limit and any(found.count is not None for found in counted) and not clause.peek("at_least"):
        for found in stock.find_all("wildcards"):
            wildcards |= {cast(Rarity, rarity.value): found.count or 0 for rarity in found.all("rarity")}
    terms = Terms(
        owned=bool(clause.find_all("owned") or (changing and clause.find_all("unowned"))),
        wildcards=wildcards,
        casual=bool(clause.find_all("outside")),
    )
    return None if terms == Terms() else terms
