"""Showing and changing a server's house rules, and choosing a currency."""

from graph.controls import Button
from graph.facts import Facts
from graph.magic.handlers.steps import any_card
from graph.magic.league.limits import rules_in_words
from graph.magic.league.prices import UNITS
from graph.magic.league.records import (
    ENTRY,
    HOUSE_RULES,
    PREFERENCES,
    Preferences,
    currency_of,
    house_rules,
    league_scope,
    require_organiser,
)
from graph.magic.league.registration import verdicts
from graph.magic.league.requests import ChooseCurrency, RunLeague
from graph.naming import resolve
from graph.reply import Reply, Section
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from knowledge.store.documents import Scope
from rules.errors import BadInput
from rules.magic.decks.terms import HouseRules, Money
from rules.wording import counted


def show_rules(request: RunLeague, turn: Turn) -> Reply:
    league_scope(turn)
    house = house_rules(turn)
    lines = tuple(f"• {rule[0].upper()}{rule[1:]}" for rule in rules_in_words(house, turn.data(DATASET)))
    return Reply(
        title="House rules",
        text="Builds, tweaks, checks and upgrades here keep to these, unless you ask for a deck “outside the "
        "house rules”."
        if lines
        else "There are none. An organiser can set some, as in “ban Sol Ring in our league”.",
        sections=(Section(lines=lines),) if lines else (),
        facts=Facts(stats=(house.model_dump(mode="json"),)),
    )


def set_rules(request: RunLeague, turn: Turn) -> Reply:
    scope = require_organiser(turn)
    ban, unban = (_cards(request, field, turn) for field in ("ban", "unban"))
    sets, currency = _sets(request, turn), request.currency or currency_of(turn)
    pool = turn.data(DATASET).catalogue

    def changed(old: HouseRules) -> HouseRules:
        house = HouseRules.model_validate(
            {} if "all" in request.lift else old.model_dump(exclude=set[str](request.lift))
        )
        key = request.format or house.format
        # Lifting a house ban leaves a card as its format has it.
        freed = [n for n in unban if n not in house.banned and not (key and pool[n].legal_in(key))]
        deck_cap, card_cap = (
            None if cap is None else Money(cap, currency) for cap in (request.deck_cap, request.card_cap)
        )
        return HouseRules(
            format=key,
            banned=tuple(name for name in dict.fromkeys([*house.banned, *ban]) if name not in unban),
            unbanned=tuple(name for name in dict.fromkeys([*house.unbanned, *freed]) if name not in ban),
            deck_cap=deck_cap or house.deck_cap,
            card_cap=card_cap or house.card_cap,
            bracket=request.bracket or house.bracket,
            sets=tuple(dict.fromkeys([*house.sets, *sets])),
        )

    before = house_rules(turn)
    is_new = turn.store.documents.change(HOUSE_RULES, scope, changed) != before
    reply, data = show_rules(request, turn), turn.data(DATASET)
    kept = set(rules_in_words(house_rules(turn), data))
    gone = [rule for rule in rules_in_words(before, data) if rule not in kept]
    turn.notes += [f"Before this: {'; '.join(gone)}."] * bool(gone and request.lift)
    entries = turn.store.documents.of_members(ENTRY, scope.server)
    broken = sum(bool(faults) for faults in verdicts(entries, turn).values())
    table = Button(label="Registered decks", request=RunLeague(action="entries"), shows="private")
    return reply.but(
        text=f"{'Changed.' if is_new else 'Nothing changed.'} {reply.text}",
        problems=(f"The rules now fail {counted(broken, 'registered deck')}.",) if broken else (),
        controls=(table,) if entries else (),
    )


def choose_currency(request: ChooseCurrency, turn: Turn) -> Reply:
    scope = require_organiser(turn) if request.for_server else Scope(user=turn.actor.user)
    turn.store.documents.put(PREFERENCES, scope, Preferences(currency=request.currency))
    whose = "This server's" if request.for_server else "Your"
    own = " A player's own choice comes first." * request.for_server
    return Reply(text=f"{whose} prices and budgets are now in {UNITS[request.currency]}.{own}")


def _cards(request: RunLeague, field: str, turn: Turn) -> list[str]:
    said: tuple[str, ...] = getattr(request, field)

    def full_name(typed: str) -> str:
        def retry(name: str) -> RunLeague:
            return request.but(**{field: tuple(name if each == typed else each for each in said)})

        return any_card(typed, turn.data(DATASET), lambda card: True, retry)

    return [*map(full_name, said)]


def _sets(request: RunLeague, turn: Turn) -> list[str]:
    def code(typed: str) -> str:
        def retry(name: str) -> RunLeague:
            return request.but(sets=tuple(name if each == typed else each for each in request.sets))

        editions = turn.data(DATASET).editions
        if not editions.cards_in:
            raise BadInput("I know no sets until “theorycraft sync magic” has run.")
        return editions.code_of(resolve(editions.sets, typed, "set", retry))

    return [*map(code, request.sets)]
