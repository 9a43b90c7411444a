"""Registered decks: entering one, and the organiser's table of them all."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial

from graph.controls import Button, Menu, Option
from graph.facts import Facts
from graph.magic.cabinet import DECKS
from graph.magic.league.limits import limits_for
from graph.magic.league.prices import UNITS, prices_at
from graph.magic.league.records import (
    ENTRY,
    REGISTRATION,
    Entry,
    Registration,
    currency_of,
    house_rules,
    league_scope,
    require_organiser,
)
from graph.magic.league.requests import RunLeague
from graph.organisers import is_organiser
from graph.paging import page_of
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.files import File
from knowledge.magic.dataset import DATASET
from knowledge.magic.deckfiles.writing import write_list
from knowledge.store.documents import Scope
from knowledge.tables import write_table
from rules.errors import BadInput, Refusal
from rules.magic.decks.allowance import pile_of
from rules.magic.decks.legality import faults
from rules.magic.decks.price import Prices
from rules.magic.decks.terms import Currency, Terms
from rules.wording import clipped, counted

PAGE, LONGEST_VERDICT = 15, 220
SWITCHES = {
    "lock": ({"locked": True}, "Registration is locked: nobody can enter, change or withdraw a deck."),
    "unlock": ({"locked": False}, "Registration is open."),
    "publish": ({"public": True}, "The registered lists are public: anyone here can see and export them."),
    "hide": ({"public": False}, "Only organisers can see the registered lists."),
}


def register(request: RunLeague, turn: Turn) -> Reply:
    scope, work, pool = _own_scope(turn), DECKS.find(request, turn), turn.data(DATASET).catalogue
    if work.owner != turn.actor.user:
        raise Refusal(f"{work.name} is someone else's. Register a deck of your own.")
    deck = work.body.but(format=house_rules(turn).format or work.body.format, brief=None, reasons={})
    today = {currency: prices_at(turn, currency) for currency in UNITS}
    entry = Entry(
        player=turn.actor.name or turn.actor.user,
        name=work.name,
        version=work.version,
        deck=deck,
        day=datetime.now(UTC).date(),
        prices={
            currency: {card.name: p for card in pile_of(deck, pool) if (p := prices.listed(card)) is not None}
            for currency, prices in today.items()
        },
    )
    if broken := _faults(entry, turn):
        opening = f"{work.name} is not registered, as it isn't legal for this league's {deck.rules.name}."
        return Reply(problems=(opening, *broken), failure="refusal", private=True)
    with turn.store.atomic():
        earlier = turn.store.documents.get(ENTRY, _own_scope(turn))
        turn.store.documents.put(ENTRY, scope, entry)
    instead = f" It replaces version {earlier.version} of {earlier.name}." if earlier else ""
    price = f" Its price is fixed at {cost}." if (cost := _price(entry, turn)) else ""
    return Reply(
        text=f"✅ Registered version {work.version} of {work.name}.{price}{instead}",
        notes=("Later changes to the deck count only if you register it again.",),
        facts=_facts({turn.actor.user: entry}, {turn.actor.user: ()}, turn),
        subject=DECKS.subject(work),
        private=not _state(turn).public,
    )


def withdraw(request: RunLeague, turn: Turn) -> Reply:
    scope = _own_scope(turn)
    if not turn.store.documents.get(ENTRY, scope):
        raise Refusal("You have no deck registered here.")
    turn.store.documents.remove(ENTRY, scope)
    return Reply(text="Your deck is withdrawn.")


def switch(request: RunLeague, turn: Turn) -> Reply:
    changes, text = SWITCHES[request.action]
    turn.store.documents.change(REGISTRATION, require_organiser(turn), lambda old: old.but(**changes))
    return Reply(text=text)


def show_entries(request: RunLeague, turn: Turn) -> Reply:
    (entries, total), state = _visible(turn), _state(turn)
    if request.picked:
        return _show_list(entries.get(request.picked), turn).but(private=not state.public)
    found = verdicts(entries, turn)
    page = page_of(
        sorted(entries, key=lambda user: (not found[user], entries[user].player.lower())), request, PAGE
    )

    def line(user: str) -> Line:
        entry, verdict = entries[user], clipped(" ".join(found[user]), LONGEST_VERDICT)
        parts = [entry.name, _price(entry, turn), f"{entry.day:%d %b}", verdict]
        return Line(
            lead=f"{'❌' if verdict else '✅'} {entry.player}", text=f"· {' · '.join(filter(None, parts))}"
        )

    options = tuple(Option(label=entries[user].player, value=user) for user in page.items)
    menu = Menu(placeholder="Show a list", request=request, field="picked", options=options, shows="private")
    export = Button(label="Export lists", request=RunLeague(action="export"), shows="private")
    lists = "public" if state.public else "hidden from other players"
    return Reply(
        title="Registered decks",
        text=f"{counted(total, 'deck')}. Registration is {'locked' if state.locked else 'open'}, and the "
        f"lists are {lists}.",
        sections=(Section(lines=tuple(map(line, page.items))),) if entries else (),
        notes=(
            "Each is checked against today's rules and bans, at the prices of the day it was registered.",
        ),
        controls=(menu, export, *page.buttons) if entries else (),
        facts=_facts(entries, found, turn),
        private=bool(entries) and not state.public,
    )


def export_entries(request: RunLeague, turn: Turn) -> Reply:
    (entries, _), pool = _visible(turn), turn.data(DATASET).catalogue
    if not entries:
        raise Refusal("There is no registered list that you may see.")
    found = verdicts(entries, turn)
    lists = (f"// {e.player}: {e.name}\n{write_list(e.deck, pool, 'text')}" for e in entries.values())
    rows = (
        (e.player, e.name, e.day.isoformat(), _price(e, turn), " ".join(found[user]) or "Legal")
        for user, e in entries.items()
    )
    return Reply(
        text=f"Here {'are' if len(entries) > 1 else 'is'} {counted(len(entries), 'registered list')}.",
        files=(
            File(name="lists.txt", data="\n\n".join(lists).encode()),
            File(
                name="entries.csv",
                data=write_table(("Player", "Deck", "Registered", "Price", "Verdict"), rows),
            ),
        ),
        private=not _state(turn).public,
    )


def verdicts(entries: Mapping[str, Entry], turn: Turn) -> dict[str, tuple[str, ...]]:
    """What each player's deck breaks today."""
    return {user: _faults(entry, turn) for user, entry in entries.items()}


def _faults(entry: Entry, turn: Turn) -> tuple[str, ...]:
    deck = entry.deck.but(format=house_rules(turn).format or entry.deck.format)
    limits = limits_for(deck.format, Terms(), turn, partial(_fixed_prices, entry))
    return (*(fault.text for fault in faults(deck, limits.data.catalogue)), *limits.breaches(deck))


def _fixed_prices(entry: Entry, currency: Currency) -> Prices:
    return Prices(currency, lambda card: entry.prices[currency].get(card.name))


def _league_prices(entry: Entry, turn: Turn) -> Prices:
    cap = house_rules(turn).deck_cap
    return _fixed_prices(entry, cap.currency if cap else currency_of(turn))


def _price(entry: Entry, turn: Turn) -> str:
    prices = _league_prices(entry, turn)
    total = prices.total(entry.deck, turn.data(DATASET).catalogue)
    return "" if total is None else prices.show(total)


def _show_list(entry: Entry | None, turn: Turn) -> Reply:
    if entry is None:
        raise BadInput("That list is withdrawn, or not public.")
    lines = write_list(entry.deck, turn.data(DATASET).catalogue, "text").splitlines()
    return Reply(
        title=f"{entry.player}: {entry.name}",
        sections=(Section(lines=tuple(lines), verbatim=True),),
        problems=_faults(entry, turn),
    )


def _state(turn: Turn) -> Registration:
    return turn.store.documents.get(REGISTRATION, league_scope(turn)) or Registration()


def _own_scope(turn: Turn) -> Scope:
    if _state(turn).locked:
        raise Refusal("Registration is locked, so nothing has changed. An organiser can unlock it.")
    return Scope(turn.actor.server, turn.actor.user)


def _visible(turn: Turn) -> tuple[dict[str, Entry], int]:
    """The entries that the asker may see, and how many there are in all."""
    entries = turn.store.documents.of_members(ENTRY, league_scope(turn).server)
    sees_all = _state(turn).public or is_organiser(turn)
    return {user: e for user, e in entries.items() if sees_all or user == turn.actor.user}, len(entries)


def _facts(entries: Mapping[str, Entry], found: Mapping[str, tuple[str, ...]], turn: Turn) -> Facts:
    pool = turn.data(DATASET).catalogue
    return Facts(
        stats=tuple(
            {
                "player": entry.player,
                "deck": entry.name,
                "version": entry.version,
                "registered": entry.day.isoformat(),
                f"price_{prices.currency}": prices.total(entry.deck, pool),
                "legal": not found[user],
                "faults": [*found[user]],
            }
            for user, entry in entries.items()
            for prices in [_league_prices(entry, turn)]
        )
    )
