"""What many of Saga's requests name: a character, picks, and a kind of pick."""

from collections.abc import Collection

from graph.language.clauses import Clause
from graph.language.grammar import Phrase
from graph.language.tokens import UNKNOWN, Token
from graph.requests import Ref
from graph.saga.cabinet import CHARACTERS
from graph.saga.campaign import Hero, glossary_of
from rules.errors import PlayerError
from rules.saga.terms import KINDS, Kind

OPTIONS = ("option", "class", UNKNOWN)
CHOOSING_KINDS: tuple[Kind, ...] = ("feat", "talent", "technique")


def character(clause: Clause) -> Ref:
    """The one that is named, or else the command's, or else the current one."""
    if found := clause.find("character"):
        return Ref(name=people(found)[0])
    return getattr(clause.setting.given, "ref", Ref())


def recipients(clause: Clause) -> list[Ref]:
    """Everyone that an order names, known or not: an unknown name must never fall to someone else."""
    names = [name for found in clause.find_all("recipients") for name in people(found)]
    return [Ref(name=name) for name in dict.fromkeys(names)] or [character(clause)]


def people(phrase: Phrase) -> list[str]:
    return [
        f"<@{token.text}>" if token.form == "player" else next(iter(token.named("who")), token.raw)
        for token in phrase.tokens
        if token.form == "player" or token.named("who", UNKNOWN)
    ]


def current(clause: Clause) -> Hero | None:
    try:
        return CHARACTERS.current(clause.turn)
    except PlayerError:
        return None  # the handler will say why


def kind_of(clause: Clause) -> Kind | None:
    return kind if (kind := clause.value("kind")) in KINDS else None


def held_by(clause: Clause, *, spent: bool = False) -> set[str]:
    """The picks on the sheet or, with `spent`, those of them that can't be taken again."""
    hero, book = current(clause), glossary_of(clause.turn).book
    sheet = hero.body.sheet.picks if hero else ()
    if spent:
        return {pick.label for pick in sheet if not (option := book.option(pick)) or not option.repeatable}
    return {name for pick in sheet for name in (pick.name, pick.label)}


def picks(clause: Clause, *, pointing: bool = True, passing_over: Collection[str] = ()) -> tuple[str, ...]:
    """The options that are named, each with its choice, or else those that "it" or "the second" means."""
    names = tuple(name for _, name in placed_picks(clause))
    return names or (pointed_at(clause, passing_over) if pointing else ())


def placed_picks(clause: Clause) -> list[tuple[Token, str]]:
    placed: list[tuple[Token, str]] = []
    while found := next(iter(clause.peek("pick")), None):
        clause.claim(found.tokens)
        name = found.value_of("ability") or found.name(*OPTIONS)
        placed.append((found.tokens[0], _with_choice(name, found, clause)))
    return placed


def pointed_at(clause: Clause, passing_over: Collection[str] = ()) -> tuple[str, ...]:
    if len(clause.setting.tokens) == 1 and (place := clause.count("number")):
        return clause.turn.memory.listed[place - 1 : place]
    if places := [name for nth in clause.peek("nth") if (name := clause.listed(nth))]:
        clause.find_all("nth")
        return tuple(places)
    if clause.find("your_pick"):
        return clause.turn.memory.listed[:1]
    if not clause.find("it"):
        return ()
    meant = clause.antecedents("option", "class")
    meant = tuple(name for name in meant if name not in passing_over) or meant
    clause.confidence *= 1 if len(meant) < 2 else 0.5
    return meant[:1]


def _with_choice(name: str, pick: Phrase, clause: Clause) -> str:
    glossary = glossary_of(clause.turn)
    known = filter(None, (glossary.pick(kind, name) for kind in CHOOSING_KINDS))
    if not any(not (option := glossary.book.option(one)) or option.choosing for one in known):
        return name
    following = Clause(clause.setting, clause.after(pick.tokens[-1]), claimed=clause.claimed)
    choice = next(iter(following.peek("choice")), None)
    if not choice or choice.tokens[0] not in following.tokens[:2]:
        return name
    chosen = choice.all("choice")[0]
    choosable = (glossary.names["skill"], glossary.names["power"], glossary.items)
    if not (chosen.get("weapons") or any(names.exact(chosen.name() or chosen.typed) for names in choosable)):
        return name
    clause.claim(choice.tokens)
    return f"{name} ({chosen.typed if chosen.get('weapons') else chosen.name() or chosen.typed})"
