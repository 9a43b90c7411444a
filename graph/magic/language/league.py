"""Words about a collection, house rules and registration."""

from collections.abc import Iterator
from typing import cast

from graph.language.clauses import Clause
from graph.language.examples import REMARK
from graph.language.grammar import name_of
from graph.magic.language.phrases import CARDS, GUESS, cards_in, data_of, format_in, rivals_in, which_deck
from graph.magic.language.pieces import kind_in
from graph.magic.language.terms import currency_in
from graph.magic.league import requests as ask
from graph.magic.league.records import house_rules as in_force
from graph.requests import Request
from knowledge.names import fold
from rules.errors import BadInput
from rules.magic.decks.formats import FORMATS
from rules.wording import listed

LONGEST_SET_NAME = 8  # words
GLOSSES = {
    "show": "show your collection", "clear": "empty your collection",
    "missing": "list the cards that you lack", "buildable": "show what you can build",
    "rules": "show the house rules", "register": "register the deck", "withdraw": "withdraw your deck",
    "entries": "show the registered decks", "lock": "lock registration", "unlock": "open registration",
    "publish": "make the registered lists public", "hide": "hide the registered lists",
}  # fmt: skip


def collection(clause: Clause) -> Iterator[Request]:
    clause.find_all("mine")
    if clause.find("exporting"):
        yield ask.UseCollection(action="export")
    elif names := clause.names(*CARDS):
        yield ask.UseCollection(cards=dict.fromkeys(names))
    else:
        clause.find_all("browsing")
        kind = kind_in(clause)
        clause.claim(clause.tokens if kind.clauses else ())
        yield ask.UseCollection(kind=kind) if kind.clauses else ask.UseCollection()


def own(clause: Clause) -> Iterator[Request]:
    about_it = clause.peek("mine")
    ways = {found.value for found in clause.find_all("owning")}
    clause.find_all("mine")
    clause.confidence *= 1 if about_it else GUESS
    cards = _counted(clause)
    if not cards and clause.peek("whole_deck") and ways <= {"add", "set"}:
        yield ask.UseCollection(action="add", ref=which_deck(clause))
        return
    cards = cards or _counted(clause.labelled(REMARK)) or dict.fromkeys(cards_in(clause))
    if len(cards) == 1 and None in cards.values() and (count := clause.count("count")) is not None:
        cards = dict.fromkeys(cards, count)
    if not cards:
        yield from [ask.UseCollection(action="clear")] * (ways == {"clear"} and bool(about_it))
    elif ways & {"remove", "clear"}:
        clause.confidence *= GUESS if "add" in ways else 1
        yield ask.UseCollection(action="remove", cards=cards)
    else:
        yield ask.UseCollection(action="set" if ways == {"set"} else "add", cards=cards)


def _counted(clause: Clause) -> dict[str, int | None]:
    """ "A Sol Ring" is one, and with no number it is as many as there are."""
    found = {name_of(phrase.tokens[-1], *CARDS): phrase for phrase in clause.find_all("copies_of")}
    return {
        name: int(p.value_of("count") or p.count or bool(p.get("one"))) or None for name, p in found.items()
    }


def buildable(clause: Clause) -> Iterator[Request]:
    clause.find_all("owned")
    clause.find_all("mine")
    yield ask.UseCollection(action="buildable", format=format_in(clause))


def missing(clause: Clause) -> Iterator[Request]:
    for rule in ("unowned", "owned", "mine", "not"):
        clause.find_all(rule)
    ref = which_deck(clause)
    name, run = next(((name, run) for name, run in rivals_in(clause) if name[0].isupper()), ("", ()))
    clause.claim(run)
    yield ask.UseCollection(action="missing", ref=ref, like=name, format=format_in(clause) if name else None)


def house(clause: Clause) -> Iterator[Request]:
    sets = _sets(clause) if clause.peek("allowing") else []
    fields: dict[str, object] = {"sets": sets}
    lifts = [found.value or found.value_of("house_rule") for found in clause.find_all("lifting")]
    only = bool(sets) and bool(clause.find("only_sets"))
    if sets and not only and clause.find("disallowing"):
        fields["sets"], only = _sets_left(sets, clause), True
    fields["lift"] = [*lifts, *["sets"] * only]
    way, rulings = "", {"ban": list[str](), "unban": list[str]()}
    for found in clause.peek("ruling") if any(t.named(*CARDS) for t in clause.unclaimed) else ():
        way = found.value_of("banning") or way or clause.value("banning")
        if way:
            rulings[way] += found.names(*CARDS)
            clause.claim(found.tokens)
    per_card = clause.find("per_card")
    if bracket := clause.find("house_bracket"):
        fields["bracket"] = bracket.count
    fields |= _cap("card_cap" if per_card else "deck_cap", clause)
    request = ask.RunLeague(action="set").filled(fields | rulings | {"format": format_in(clause)})
    if request != ask.RunLeague(action="set"):
        clause.find_all("our_league")
        clause.confidence *= GUESS if clause.peek("dated") else 1  # nothing can be set for later
        yield request


def _cap(rule: str, clause: Clause) -> dict[str, object]:
    if step := clause.find("step_of"):
        if not (old := getattr(in_force(clause.turn), rule)):
            raise BadInput("There is no such cap to change. Say “league budget cap is $50” to set one.")
        amount = old.amount + (step.number or 0) * (-1 if step.get("way") else 1)
        return {rule: max(amount, 0), "currency": old.currency}
    if not (cap := clause.find("house_cap")):
        return {}
    return {rule: (cap.number or 0) / (100 if cap.get("cents") else 1), "currency": currency_in(clause)}


def _sets_left(going: list[str], clause: Clause) -> list[str]:
    editions = data_of(clause).editions
    codes = set(map(editions.code_of, going))
    if left := [code for code in in_force(clause.turn).sets if code not in codes]:
        return left
    raise BadInput("That would leave no set allowed. Name those to allow, or say “allow all sets”.")


def _sets(clause: Clause) -> list[str]:
    """By name, or by a code in capitals."""
    sets, found, tokens = data_of(clause).editions.sets, [], clause.tokens
    spelt = {fold(name.partition(":")[0]): name for name in sorted(sets.spellings.values(), key=len)[::-1]}
    for length in range(LONGEST_SET_NAME, 0, -1):
        for run in (tokens[start : start + length] for start in range(len(tokens) - length + 1)):
            said = fold(clause.setting.text[run[0].start : run[-1].end])
            name = spelt.get(said) or (sets.exact(said) if run[0].raw.isupper() or " " in said else None)
            if name and clause.claimed.isdisjoint(run) and "mark" not in (run[0].form, run[-1].form):
                clause.claim(run)
                found.append(name)
    return found


def house_rules(clause: Clause) -> Iterator[Request]:
    clause.names(*CARDS)  # the reply lists every rule
    for rule in ("format", "our_league", "cap"):
        clause.find_all(rule)
    yield ask.RunLeague()


def register(clause: Clause) -> Iterator[Request]:
    if clause.peek("withdrawing") and any(
        "'" in f.tokens[0].raw.replace("’", "'") for f in clause.peek("anothers")
    ):
        raise BadInput("Only a player can withdraw their own entry.")
    if clause.find("withdrawing"):
        yield ask.RunLeague(action="withdraw")
    else:
        yield ask.RunLeague(action="register", ref=which_deck(clause, alone=True))


def entries(clause: Clause) -> Iterator[Request]:
    action = "" if clause.peek("asks_whether") else clause.value("organising")
    if not action:
        clause.find_all("not")
    clause.confidence *= GUESS if action and clause.peek("dated") else 1
    yield ask.RunLeague(action=cast(ask.LeagueAction, action or "entries"))


def currency(clause: Clause) -> Iterator[Request]:
    clause.find_all("not_currency")
    if chosen := currency_in(Clause(clause.setting, clause.unclaimed)):
        clause.find_all("currency")
        yield ask.ChooseCurrency(currency=chosen, for_server=bool(clause.find("our_league")))


def gloss(request: Request) -> str:
    """Empty for any other request."""
    match request:
        case ask.UseCollection(action="add" | "remove" | "set" as action):
            cards = (
                listed(f"{n or ''} {name}".strip() for name, n in request.cards.items()) or "the deck's cards"
            )
            link = {"add": "to", "remove": "from", "set": "in"}[action]
            return f"{action} {cards} {link} your collection"
        case ask.RunLeague(action="set"):
            unit = request.currency or "in your currency"
            changes = {
                "drop the rule on": listed(rule.replace("_", " ") for rule in request.lift),
                "play": request.format and FORMATS[request.format].name,
                "ban": listed(request.ban),
                "unban": listed(request.unban),
                "cap decks at": request.deck_cap is not None and f"{request.deck_cap:g} {unit}",
                "cap cards at": request.card_cap is not None and f"{request.card_cap:g} {unit}",
                "stop at bracket": request.bracket,
                "allow": listed(request.sets),
            }
            return (
                f"{listed(f'{verb} {what}' for verb, what in changes.items() if what)} for the whole server"
            )
        case ask.UseCollection(action="export"):
            return "export your collection"
        case ask.UseCollection() | ask.RunLeague():
            return GLOSSES.get(request.action, "export the registered lists")
        case ask.ChooseCurrency():
            return f"show {'the server' if request.for_server else 'you'} prices in {request.currency}"
        case ask.OpenPrecon():
            return f"open the {request.name} precon"
        case ask.LookUp():
            return f"look up {request.about.replace('_', ' ')} {listed(request.names)}".strip()
    return "import the collection" if isinstance(request, ask.ImportCollection) else ""
