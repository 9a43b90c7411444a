"""Words that bring, create, correct, show or export a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from graph.language.clauses import Clause
from graph.language.english import in_dictionary
from graph.language.grammar import Phrase
from graph.language.tokens import UNKNOWN
from graph.requests import Message, Request
from graph.saga.campaign import glossary_of
from graph.saga.language.levelling import take
from graph.saga.language.phrases import character, current, held_by, picks, placed_picks
from graph.saga.requests import (
    CreateCharacter,
    EditCharacter,
    ImportCharacter,
    LookUp,
    PlanBuild,
    ShowCharacter,
)
from graph.turn import Turn
from knowledge.files import File
from knowledge.saga.importing import is_character, parted

AFTER_A_NAME = frozenset({"with", "and", "who", "please", "for", "he", "she"})
GUESS = 0.5


def brought(message: Message, turn: Turn) -> Sequence[Request]:
    sheets, words = tuple(filter(is_character, message.files)), message.text
    if not message.files and is_character(words):
        pasted, words = parted(words)
        sheets = (File(name="The pasted sheet", data=pasted.encode()),)
    if not sheets:
        return ()
    return (
        ImportCharacter(files=sheets),
        *[Message(text=words, within=ImportCharacter())] * bool(words.strip()),
    )


def create(clause: Clause) -> Iterator[Request]:
    name = ""
    if called := clause.find("called"):
        following = clause.after(called.tokens[-1])
        name = clause.quote(
            [*takewhile(lambda t: t.form != "mark" and t.text not in AFTER_A_NAME, following)]
        )
    scores = ", ".join(map(_score, clause.find_all("score")))
    if six := clause.find("six_scores"):
        scores = " ".join(token.text for token in six.tokens if token.form == "number")
    clause.find("first_level")
    before_class = [
        a for a, b in pairwise(clause.unclaimed) if b.named("class") and not in_dictionary(a.typed)
    ]
    species, hero_class = clause.name("species") or clause.value("droid"), clause.name("class")
    species = species or clause.quote(before_class[:1])
    stranger = next((token for token in clause.unclaimed if token.named(UNKNOWN, "who")), None)
    if stranger and not name:
        name = clause.quote([stranger])
    yield CreateCharacter(name=name.strip('"“”'), species=species, hero_class=hero_class, scores=scores)


def edit(clause: Clause) -> Iterator[Request]:
    blank = EditCharacter(ref=character(clause))
    classes = clause.find("class_levels")
    request = blank.but(
        scores=", ".join(map(_score, clause.find_all("score"))),
        hit_points=clause.count("hit_points"),
        dark_side=clause.count("dark_side"),
        species=clause.name("species"),
        classes=classes.typed if classes else "",
    )
    claimed, replaces, ordered = set(clause.claimed), clause.peek("replacing"), clause.peek("imperative")
    add, remove = _added_and_removed(clause)
    only_adds = add and not remove and request == blank and not clause.peek("on_the_sheet")
    is_gear = all(glossary_of(clause.turn).items.exact(name) for name in add)
    if only_adds and not is_gear and (replaces or all(_is_owed(name, clause) for name in add)):
        yield from take(replace(clause, claimed=set(claimed)))
    elif (request := request.but(add=add, remove=remove)) != blank:
        clause.confidence *= GUESS if only_adds and not is_gear and not ordered else 1
        yield request.filled({})


def _is_owed(name: str, clause: Clause) -> bool:
    hero, glossary = current(clause), glossary_of(clause.turn)
    return bool(hero and any(glossary.pick(slot.kind, name) for slot in hero.body.owed))


def _added_and_removed(clause: Clause) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Each name follows the last word before it that says which way. With none, it goes unless it is held."""
    held, items = held_by(clause), glossary_of(clause.turn).items
    remove = [found.all("thing")[0].name() for found in clause.find_all("removed")]
    add: list[str] = []
    placed = placed_picks(clause)
    placed += [(t, name) for t in clause.unclaimed if t.form == "word" and (name := items.exact(t.text))]
    clause.claim(token for token, _ in placed)
    directions = clause.peek("direction") if placed else []
    used = [f for f in directions if any(f.tokens[0].start < token.start for token, _ in placed)]
    clause.claim(token for found in used for token in found.tokens)
    for token, name in placed:
        said = [found for found in directions if found.tokens[0].start < token.start]
        goes = bool(said[-1].get("removing")) if said else name in held
        goes &= name in held or not remove or bool(items.exact(name))  # "I never had Dodge, it was Mobility"
        clause.confidence *= 1 if said and not (name in held and not goes) else GUESS
        (remove if goes else add).append(name)
    if not (add or remove) and clause.peek("removing") and clause.peek("it"):
        remove = list(picks(clause))
    return tuple(dict.fromkeys(add)), tuple(dict.fromkeys(remove))


def _score(found: Phrase) -> str:
    return f"{found.value_of('ability')} {found.all('value')[0].count}"


def show(clause: Clause) -> Iterator[Request]:
    if table := clause.find("table"):
        clause.claim(clause.tokens)
        yield LookUp(names=(table.value.replace("_", " "),))
        return
    stranger = clause.name(UNKNOWN)
    ref = character(clause)
    if clause.find("plan_word"):
        yield PlanBuild(ref=ref)
        return
    clause.find_all("figure")  # the sheet shows them all
    clause.find_all("xp_word")
    yield ShowCharacter(ref=ref.but(name=ref.name or stranger or None))


def sums(clause: Clause) -> Iterator[Request]:
    ref = character(clause)
    numbers = tuple(found.name() or found.typed for found in clause.find_all("figure"))
    clause.claim(token for token in clause.tokens if token.form == "number")  # "why is my Will 19?"
    yield ShowCharacter(ref=ref, view="sums", numbers=numbers)


def export(clause: Clause) -> Iterator[Request]:
    view = "stat_block" if clause.find("stat_block") else "export"
    ref = character(clause)
    yield ShowCharacter(ref=ref.but(name=ref.name or clause.name(UNKNOWN) or None)).but(view=view)


def switch(clause: Clause) -> Iterator[Request]:
    if (ref := character(clause)).name:
        yield ShowCharacter(ref=ref, view="switch" if clause.peek("switching") else "sheet")
