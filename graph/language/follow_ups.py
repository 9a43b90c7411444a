"""Words that lean on the last request: “no, I meant Deflect”, “the other two as well”, “next page”."""

import json
from collections.abc import Iterator
from typing import Any

from rapidfuzz.distance import JaroWinkler

from graph.language.clauses import Clause, Setting
from graph.language.game import Builder, Language
from graph.language.grammar import name_of
from graph.language.tokens import Token
from graph.requests import Help, Request
from graph.saved_work import SavedWork
from graph.turn import Turn
from knowledge.names import fold

ALIKE = 0.75  # a name this like the new one is surely the one that it corrects
GUESS = 0.5

Value = str | float


def intents(language: Language) -> dict[str, Builder]:
    def correct(clause: Clause) -> Iterator[Request]:
        memory = clause.turn.memory
        wrong = [found.tokens[-1] for found in clause.find_all("wrong")]
        clause.find_all("not")
        if (
            memory.last
            and (new := _new(clause))
            and (fixed := _with(memory.last, new, wrong, clause, language))
        ):
            if memory.last_saved and memory.last.route != "parse":
                yield SavedWork(kind=memory.kind, action="undo")
            yield fixed

    def again(clause: Clause) -> Iterator[Request]:
        last, new = clause.turn.memory.last, _new(clause)
        if last and not new:
            yield _unpinned(last)
        as_one = clause.peek("both_anew")  # "the same for Opt, with Ponder this time"
        for tokens in [new] if as_one else [[token] for token in new]:
            if last and tokens and (other := _with(last, tokens, [], clause, language, first=True)):
                yield other

    return {"correct": correct, "again": again, "more": _more, "help": lambda clause: [Help()]}


def another_choice(setting: Setting, language: Language) -> Request | None:
    """For a bare name after "Which fighter?", that name where the first choice has its own."""
    question = setting.turn.memory.question
    said = [t for t in setting.tokens if t.form != "mark" and t.text not in setting.grammar.glue]
    if not (question and question.choices and len(said) == 1 and said[0].names):
        return None
    first = question.choices[0]
    fields = first.request.model_dump(mode="json", exclude_defaults=True)
    if first.label not in _values(fields) or not _same_kind(first.label, said[0], setting.turn, language):
        return None
    return type(first.request).model_validate_json(
        json.dumps(_replaced(fields, first.label, name_of(said[0])))
    )


def _more(clause: Clause) -> Iterator[Request]:
    clause.claim(token for token in clause.tokens if token.form == "number")  # "next 10"
    if clause.turn.memory.next_page:
        yield clause.turn.memory.next_page


def _new(clause: Clause) -> list[Token]:
    return [
        t for t in clause.unclaimed if t.form in ("name", "money") or (t.form == "number" and t.text != "one")
    ]


def _unpinned(request: Request) -> Request:
    """A button's request names the version that it was made for, which has gone by."""
    ref = getattr(request, "ref", None)
    return request.but(ref=ref.but(version=None)) if ref else request


def _with(
    last: Request,
    new: list[Token],
    wrong: list[Token],
    clause: Clause,
    language: Language,
    *,
    first: bool = False,
) -> Request | None:
    """The last request with each new name or number in place of the old one of its kind."""
    fields = _unpinned(last).model_dump(mode="json", exclude_defaults=True)
    done: list[Value] = []
    for token in new:
        meant: Value = name_of(token) if token.names else token.number or 0
        olds = [
            old for old in dict.fromkeys(_values(fields)) if _same_kind(old, token, clause.turn, language)
        ]
        olds = [old for old in olds if any(_is(old, said) for said in wrong)] or olds
        olds = [old for old in olds if old not in done]
        if not olds:
            return None
        likeness = {old: JaroWinkler.similarity(fold(str(old)), fold(str(meant))) for old in reversed(olds)}
        old = olds[0] if first else max(likeness, key=likeness.__getitem__)
        if len(olds) > 1 and (first or likeness[old] < ALIKE):
            clause.confidence *= GUESS
        fields = _replaced(fields, old, meant)
        done.append(meant)
        clause.claim([token])
    try:
        return type(last).model_validate_json(json.dumps(fields))
    except ValueError:
        return None


def _same_kind(old: Value, new: Token, turn: Turn, language: Language) -> bool:
    if not isinstance(old, str) or not new.names:
        return not isinstance(old, str) and not new.names
    keys = {fold(old), fold(old.partition(" (")[0])}
    kinds = {m.entry.kind for lexicon in language.names(turn) for key in keys for m in lexicon.exact(key)}
    return old[:1].isupper() and bool(new.named(*kinds) if kinds else ())


def _is(old: Value, said: Token) -> bool:
    return old == said.number or old in said.named()


def _values(value: Any) -> Iterator[Value]:
    if isinstance(value, dict):
        yield from _values([part for pair in value.items() for part in pair])
    elif isinstance(value, list):
        yield from (found for part in value for found in _values(part))
    elif isinstance(value, str | int | float) and not isinstance(value, bool):
        yield value


def _replaced(value: Any, old: Value, new: Value) -> Any:
    if isinstance(value, dict):
        return {_replaced(key, old, new): _replaced(part, old, new) for key, part in value.items()}
    if isinstance(value, list):
        return [_replaced(part, old, new) for part in value]
    return new if value == old and not isinstance(value, bool) else value
