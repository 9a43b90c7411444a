"""Follow-ups that turn on Magic's own words: “no, it's a Legacy deck”, “in the side, I meant”."""

from collections.abc import Iterator

from graph.language.clauses import Clause
from graph.magic.cabinet import DECKS
from graph.magic.language.phrases import colours_of, format_in, rivals
from graph.magic.requests import AskAboutDeck, BuildDeck, RefileDeck, SearchCards, ShowMeta, TweakDeck
from graph.requests import Request
from graph.saved_work import SavedWork
from rules.magic.cards.conditions import Condition


def correct(clause: Clause) -> Iterator[Request]:
    memory = clause.turn.memory
    if clause.peek("named"):
        return
    clause.find_all("mistaken")
    clause.find_all("not")
    if isinstance(memory.last, TweakDeck) and (board := clause.value("board")):
        yield from [SavedWork(kind=DECKS.kind.name, action="undo")] * memory.last_saved
        steps = (step.but(board=board) if step.do in ("add", "set") else step for step in memory.last.steps)
        yield memory.last.but(ref=memory.last.ref.but(version=None), steps=tuple(steps))
    elif (
        not isinstance(memory.last, BuildDeck | SearchCards | ShowMeta)
        and memory.kind == DECKS.kind.name
        and (key := format_in(clause))
    ):
        yield RefileDeck(format=key)
    else:
        yield from again(clause)


def again(clause: Clause) -> Iterator[Request]:
    """The last request for another format, colours or rival."""
    last = clause.turn.memory.last
    if isinstance(last, AskAboutDeck) and last.about in ("matchups", "sideboarding"):
        yield from (last.but(against=name) for name in rivals(clause)[:1])
    elif isinstance(last, BuildDeck) and (colours := clause.find("colors")):
        yield last.but(colours=colours_of(colours), format=format_in(clause) or last.format)
    elif isinstance(last, SearchCards) and (colours := clause.find("colors")):
        cards = last.cards.without("hue").without("identity").also(Condition("hue", colours_of(colours)))
        yield last.but(cards=cards, page=SearchCards().page)
    elif isinstance(last, SearchCards) and (key := format_in(clause)):
        yield last.but(cards=last.cards.without("format"), format=key, page=SearchCards().page)
    elif (isinstance(last, BuildDeck | ShowMeta) and (key := format_in(clause))) or (
        isinstance(last, AskAboutDeck) and last.about == "check" and (key := format_in(clause))
    ):
        yield last.but(format=key)
