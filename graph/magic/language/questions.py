"""Questions about a saved deck."""

from collections.abc import Callable, Iterator
from typing import Any

from graph.language.clauses import Clause
from graph.language.examples import REMARK
from graph.language.game import Builder
from graph.magic.cabinet import DECKS
from graph.magic.language import lookups
from graph.magic.language.edits import what_if
from graph.magic.language.mentions import card_named
from graph.magic.language.phrases import (
    CARDS,
    NO_DECK,
    cards_in,
    deck_of,
    format_in,
    format_in_passing,
    rivals,
    rivals_in,
    which_deck,
)
from graph.magic.language.pieces import kind_in, pieces
from graph.magic.league.requests import UseCollection
from graph.magic.requests import AskAboutDeck, CompareDecks, ComparePod, DrawOdds, Topic
from graph.requests import Ref, Request
from rules.magic.cards.filter import NO_FILTER, CardFilter

HAND = 7

Details = Callable[[Clause, Ref], dict[str, Any] | None]
"""A topic's fields, or None if the clause can't be about it."""


def asking(topic: Topic, details: Details = lambda clause, ref: {}, *, alone: bool = False) -> Builder:
    def ask(clause: Clause) -> Iterator[Request]:
        ref = which_deck(clause, alone=alone)
        if (fields := details(clause, ref)) is not None:
            yield AskAboutDeck(about=topic, ref=ref).filled(fields)
            clause.confidence *= 1 if topic == "stand_ins" or ref.name or deck_of(ref, clause) else 0.5

    return ask


def _subject(clause: Clause, ref: Ref) -> tuple[str, CardFilter]:
    """The card, or else the kind."""
    deck = deck_of(ref, clause)
    named = next((piece for piece in pieces(clause, "asked", deck) if piece.role == "named"), None)
    if not named:
        return "", kind_in(clause, deck)
    clause.claim(named.tokens)
    return card_named(named.tokens[0], deck or NO_DECK, clause, going=True), NO_FILTER


def _dollars(clause: Clause) -> float | None:
    found = clause.find("budget") or clause.labelled(REMARK).find("money")
    return found.number if found else None


def _on_the_play(clause: Clause) -> bool | None:
    return {"play": True, "draw": False}.get(clause.value("play"))


def _price(clause: Clause, ref: Ref) -> dict[str, Any]:
    for rule in ("budget", "side", "idle"):  # the reply gives the whole price and the sideboard's
        clause.find_all(rule)
    kind = kind_in(clause)
    return {"cards": kind} if kind.speaks_of("type", "does") else {}


def _cuts(clause: Clause, ref: Ref) -> dict[str, Any]:
    kind, count = kind_in(clause), clause.count("count")
    return {
        "cards": kind if kind.speaks_of("type", "does", "mv") else NO_FILTER,
        "count": min(count or 0, 20) or None,
    }


def _hand(clause: Clause, ref: Ref) -> dict[str, Any]:
    size = clause.count("mulligan")
    clause.claim(token for token in clause.tokens if token.number == HAND)
    return {"count": max(HAND - size, 0)} if size and size < HAND else {}


def _export(clause: Clause, ref: Ref) -> dict[str, Any]:
    styles = [found.value for found in clause.find_all("export_style")]
    return {"style": min(styles, key=["mtgo", "arena", "text"].index, default="arena")}


def _against(clause: Clause, ref: Ref) -> dict[str, Any]:
    clause.find_all("board")
    return {"against": next(iter(rivals(clause) or rivals(clause.labelled(REMARK))), "")}


def _whole_sideboard(clause: Clause, ref: Ref) -> dict[str, Any]:
    clause.find_all("board")
    return {}


def _stand_ins(clause: Clause, ref: Ref) -> dict[str, Any]:
    clause.find_all("except")
    return {
        "dollars": _dollars(clause),
        "format": format_in(clause),
        "card": next(iter(cards_in(clause) or clause.labelled(REMARK).names("card")), ""),
    }


def _bracket(clause: Clause, ref: Ref) -> dict[str, Any]:
    clause.claim(token for token in clause.tokens if token.number or token.text in ("commander", "cedh"))
    return {}


price = asking("price", _price, alone=True)
cuts = asking("cuts", _cuts)
export = asking("export", _export, alone=True)
hand = asking("hand", _hand, alone=True)
plan = asking("key_cards", alone=True)
matchups = asking("matchups", _against)
sideboarding = asking("sideboarding", _against)
stock = asking("stock", _against)
guide = asking("guide", _whole_sideboard, alone=True)
stand_ins = asking("stand_ins", _stand_ins)
bracket = asking("bracket", _bracket, alone=True)
upgrades = asking("upgrades", lambda clause, ref: {"dollars": _dollars(clause)})


def check(clause: Clause) -> Iterator[Request]:
    """After a card is named, "is it legal?" asks about the card."""
    earlier = clause.setting.tokens[: clause.setting.tokens.index(clause.tokens[0])]
    is_of_a_card = clause.peek("legal_where") and clause.peek("pointer") and not clause.peek("this_deck")
    if is_of_a_card and any(token.named("card") for token in earlier):
        yield from lookups.card(clause)
    else:
        key = format_in(clause) or (format_in_passing(clause) if clause.peek("there") else None)
        yield from asking("check", lambda clause, ref: {"format": key}, alone=True)(clause)


def why(clause: Clause) -> Iterator[Request]:
    ref = which_deck(clause)
    for rule in ("not", "count", "board"):
        clause.find_all(rule)
    names = cards_in(clause) or clause.antecedents(*CARDS)[:1]
    yield from (AskAboutDeck(about="why", ref=ref, card=name) for name in names[:3])


def additions(clause: Clause) -> Iterator[Request]:
    if rivals_in(clause) and clause.peek("side") and (previews := [*what_if(clause)]):
        yield from previews
    else:
        yield from asking("additions", lambda clause, ref: {"cards": kind_in(clause)})(clause)


def contents(clause: Clause) -> Iterator[Request]:
    ref = which_deck(clause)
    card, kind = _subject(clause, ref)
    kind = (
        NO_FILTER if kind.speaks_of("format") and not kind.clauses[1:] else kind
    )  # "which is my commander?"
    kind = NO_FILTER if clause.peek("averaging") else kind  # the curve leaves the lands out anyway
    if card and not deck_of(ref, clause) and ref == Ref() and clause.peek("having"):
        yield UseCollection(cards={card: None})
        return
    sideboard = clause.value("board") == "side"
    if not (card or kind) and (clause.peek("enough") or clause.tokens[-2:][0].text == "any"):
        kind = kind_in(clause.labelled(REMARK))
    if kind and clause.find("enough") and not sideboard:
        clause.find("count")
        yield AskAboutDeck(about="enough", ref=ref, cards=kind)
    else:
        yield AskAboutDeck(about="contents", ref=ref, card=card, cards=kind, sideboard=sideboard)


def mana(clause: Clause) -> Iterator[Request]:
    if clause.peek("enough_lands"):
        yield from contents(clause)
        return
    ref = which_deck(clause)
    for rule in ("colors", "turn", "count"):  # the report covers every colour, and the count
        clause.find_all(rule)
    yield AskAboutDeck(about="mana", ref=ref, card=clause.name("card"), on_the_play=_on_the_play(clause))


def odds(clause: Clause) -> Iterator[Request]:
    if isinstance(given := clause.setting.given, DrawOdds):
        card, kind = _subject(clause, given.ref)
        typed = "" if card or kind else clause.quote(clause.tokens)
        yield given.but(card=card or typed, cards=kind)
        return
    ref, on_the_play = which_deck(clause), _on_the_play(clause)
    clause.find_all("opening")
    turn = clause.count("turn") or 0
    (card, kind), drawn = _subject(clause, ref), clause.find("drawn")
    if not (card or kind) and clause.peek("pointer"):
        card = next(iter(cards_in(clause) or clause.labelled(REMARK).names("card")), "")
    count = int(drawn.value or drawn.count or 0) if drawn else 1
    yield DrawOdds(ref=ref, card=card, cards=kind, on_the_play=on_the_play).filled(
        {"turn": turn, "count": count, "exactly": bool(drawn and drawn.get("exactly"))}
    )


def compare(clause: Clause) -> Iterator[Request]:
    versions = [int(found.value or found.count or 0) for found in clause.find_all("earlier")]
    another = clause.find("another_deck")
    first = which_deck(clause, alone=True)
    second = which_deck(clause, alone=True)
    work = DECKS.current(clause.turn)
    if versions:
        ref = first.but(version=max(versions)) if versions[1:] else first
        yield CompareDecks(ref=ref, other=Ref(version=min(versions)))
    elif first != second != Ref():
        yield CompareDecks(ref=first, other=second)
    elif first.name and work not in DECKS.matching(first.name, clause.turn):
        yield CompareDecks(other=first)
    else:
        yield CompareDecks(ref=first, other=Ref() if another else None)


def pod(clause: Clause) -> Iterator[Request]:
    players = [token for token in clause.tokens if token.form == "player"]
    clause.claim([*players, *(token for token in clause.tokens if token.number or token.text == "commander")])
    decks: list[str] = []
    while name := which_deck(clause, alone=True).name:
        decks.append(name)
    yield ComparePod(decks=(*decks, *clause.names("card")), players=tuple(token.text for token in players))
