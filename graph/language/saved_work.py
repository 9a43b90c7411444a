"""Which saved work a clause is about, and the words that list, open, rename, share, delete or undo it."""

from collections.abc import Collection, Iterator, Sequence
from itertools import dropwhile, islice, takewhile
from typing import Any

from graph.cabinet import Cabinet
from graph.language import accounting
from graph.language.clauses import Clause
from graph.language.game import Builder
from graph.language.grammar import Phrase
from graph.language.tokens import Token
from graph.requests import Ref, Request
from graph.saved_work import Action, SavedWork
from knowledge.names import fold

OWNING = frozenset({"my", "our"})
POINTING = frozenset({"the", "this", "that"})
ABOUT = frozenset({"to", "in", "into", "from", "for", "of", "on", "with", "does", "is", "called", "named"})
CALLING = frozenset({"call", "name", "title", "label", "christen"})
LINKS = frozenset({"to", "as", "be", ":", "->"})
NO_DESCRIPTION = frozenset(
    {
        "current",
        "whole",
        "entire",
        "full",
        "new",
        "last",
        "latest",
        "own",
        "same",
        "saved",
        "main",
        "side",
        "one",
        "thing",
    }
)
LONGEST_DESCRIPTION, LONGEST_NAME = 5, 12
DOUBTFUL = 0.5
IDIOMS = frozenset({"a day", "a night", "a draw", "quits", "even", "done", "good", "there"})  # "call it …"


def which(clause: Clause, cabinet: Cabinet[Any], *, alone: bool = False) -> Ref:
    """The work that the clause names or describes, or else its command's, or else the current one.

    Call it before looking for other phrases. With `alone` the request takes no other name, so that in
    "export Krenko" a card's name is a deck's.
    """
    run = _by_name(clause, cabinet, alone) or _by_description(clause, cabinet)
    if not run:
        return getattr(clause.setting.given, "ref", Ref())
    name = clause.quote(run)
    matches, focus = cabinet.matching(name, clause.turn), clause.turn.memory.focus.get(cabinet.kind.name)
    return Ref(id=focus) if not alone and any(work.id == focus for work in matches) else Ref(name=name)


def _by_name(clause: Clause, cabinet: Cabinet[Any], alone: bool) -> Sequence[Token]:
    names = {fold(work.name).replace(" ", "") for work in cabinet.owned(clause.turn)}
    tokens = clause.unclaimed
    runs = [
        (start, end)
        for start in range(len(tokens))
        for end in range(start + 1, min(start + LONGEST_NAME, len(tokens)) + 1)
        if "mark" not in (tokens[start].form, tokens[end - 1].form)
        and "".join(token.typed for token in tokens[start:end]).replace(" ", "") in names
    ]
    for start, end in sorted(runs, key=lambda run: run[0] - run[1]):
        before, after = tokens[start - 1].text if start else "", tokens[end].text if end < len(tokens) else ""
        inside = Clause(clause.setting, tokens[start:end])
        is_catalogued = len(inside.tokens) == 1 and bool(inside.tokens[0].names)
        if alone or after in cabinet.nouns or (not is_catalogued and (before in ABOUT or after == ":")):
            return inside.tokens
    return ()


def _by_description(clause: Clause, cabinet: Cabinet[Any]) -> Sequence[Token]:
    """ "My burn deck". If nothing fits a telling description, it still stands, and its request will fail."""
    tokens = clause.unclaimed
    for end in (place for place, token in enumerate(tokens) if token.text in cabinet.nouns):
        for start in reversed(range(max(end - LONGEST_DESCRIPTION - 1, 0), end)):
            if tokens[start].text in OWNING | POINTING:
                words = [token for token in tokens[start + 1 : end] if token.text not in NO_DESCRIPTION]
                if words and _describes(words, tokens[start].text in OWNING, clause, cabinet):
                    return words
                break
    return ()


def _describes(words: list[Token], owned: bool, clause: Clause, cabinet: Cabinet[Any]) -> bool:
    if any(token.text in ABOUT or token.text == "." for token in words):
        return False
    if cabinet.matching(" ".join(token.raw for token in words), clause.turn):
        return True
    return owned and bool(accounting.telling_in(Clause(clause.setting, words)))


def _target(clause: Clause, *, alone: bool = True) -> SavedWork:
    """The kind and the work: by a noun, by a name, or else whatever was last shown."""
    words = {token.text.removesuffix("s") for token in clause.tokens} | {t.text for t in clause.tokens}
    cabinets = sorted(clause.setting.cabinets, key=lambda cabinet: _distance(cabinet, clause))
    called = [cabinet for cabinet in cabinets if not words.isdisjoint(cabinet.nouns)]
    given = getattr(clause.setting.given, "ref", Ref())
    for cabinet in called or cabinets:
        if (ref := which(clause, cabinet, alone=alone)) != given:
            return _claiming_nouns(clause, cabinet, ref)
    return _claiming_nouns(clause, (called or cabinets)[0], given)


def _claiming_nouns(clause: Clause, cabinet: Cabinet[Any], ref: Ref) -> SavedWork:
    clause.claim(token for token in clause.tokens if token.text.removesuffix("s") in cabinet.nouns)
    return SavedWork(kind=cabinet.kind.name, ref=ref)


def _distance(cabinet: Cabinet[Any], clause: Clause) -> tuple[bool, bool, float]:
    memory = clause.turn.memory
    newest = max((work.made for work in cabinet.owned(clause.turn, 1)), default=0)
    return cabinet.kind.name != memory.kind, cabinet.game != memory.game or not newest, -newest


def _on_one(action: Action) -> Builder:
    def build(clause: Clause) -> Iterator[Request]:
        request = _target(clause).but(action=action)
        if request.ref == Ref():
            request = _pointed_at(request, clause)
        if action == "delete" and request.ref == Ref():
            _doubt_other_things(clause, clause.tokens, clause.wording)
        if action == "unshare":
            clause.find_all("not")
        yield request

    return build


def _pointed_at(request: SavedWork, clause: Clause) -> SavedWork:
    """By its place in a list, or by part of its name. Words that fit no work must not fall to the current."""
    if (nth := clause.peek("nth")) and (name := clause.listed(nth[0])):
        clause.claim(nth[0].tokens)
        return request.but(ref=Ref(name=name))

    def is_title(token: Token) -> bool:
        return token.raw.istitle() and len(token.raw) > 1 and token is not clause.tokens[0]

    rest = [
        t
        for t in clause.unclaimed
        if t.form != "mark" and (t.names or t.text not in clause.wording or is_title(t))
    ]
    said = " ".join(token.raw for token in rest)
    for cabinet in clause.setting.cabinets if rest else ():
        if cabinet.matching(said, clause.turn):
            clause.claim(rest)
            return request.but(kind=cabinet.kind.name, ref=Ref(name=said))
    if rest and any(token.text in OWNING or token.text in ("open", "load") for token in clause.tokens):
        clause.claim(rest)
        clause.confidence *= DOUBTFUL
        return request.but(ref=Ref(name=said))
    return request


def _nouns(clause: Clause) -> set[str]:
    return {noun for cabinet in clause.setting.cabinets for noun in cabinet.nouns}


def _doubt_other_things(clause: Clause, tokens: Sequence[Token], usual: Collection[str] = ()) -> None:
    """ "Undo a sent email" and "rename the voice chat" have an object, and it is no saved work."""
    nouns = _nouns(clause)
    rest = dropwhile(lambda token: token.text not in OWNING | POINTING | {"a", "an"}, tokens)
    thing = takewhile(lambda token: token.form == "word" and token.text not in nouns, islice(rest, 1, 3))
    if any(token.text not in usual and token.text not in NO_DESCRIPTION for token in thing):
        clause.confidence *= DOUBTFUL


def _stepping(action: Action) -> Builder:
    def build(clause: Clause) -> Iterator[Request]:
        request, steps = _target(clause, alone=False), clause.count("steps") or 1
        last = fold(clause.turn.memory.last.model_dump_json()) if clause.turn.memory.last else ""
        clause.claim(token for token in clause.tokens if any(fold(name) in last for name in token.named()))
        clause.find_all("regret")
        at_hand = (
            cabinet.current(clause.turn)
            for cabinet in clause.setting.cabinets
            if cabinet.kind.name == request.kind
        )
        own = {work.name for work in at_hand if work and request.ref == Ref()}
        clause.claim(token for token in clause.tokens if not own.isdisjoint(token.named()))
        clause.claim(token for token in clause.tokens if token.form == "ordinal" and last)
        if request.ref == Ref():
            _doubt_other_things(clause, clause.tokens, clause.wording)
        yield request.but(action=action, steps=min(max(steps, 1), 100))

    return build


def _list(clause: Clause) -> Iterator[Request]:
    yield _target(clause, alone=False).but(action="list", ref=Ref())


def _before_name(clause: Clause, namings: Sequence[Phrase]) -> Token:
    """The last word before a new name. A name may hold any word: "Road to Ruin", "Team Rocket"."""
    first = namings[0].tokens
    if first[0].text in CALLING and first[-1].text in ("it", "him", "her"):
        return first[-1]
    if linking := next((found.tokens for found in namings if found.tokens[-1].text in LINKS), None):
        starts_name = linking[0].text in CALLING and linking[-1].raw.istitle() and linking[-2].raw.islower()
        return linking[-2 if starts_name else -1]
    last, nouns = first[-1], _nouns(clause)
    rest = clause.after(last)[:-1]  # the final word is the name's
    if last.text in POINTING:  # "call this deck Soup"
        return rest[0] if rest and rest[0].text in nouns else last
    if rest and rest[0].text in OWNING | POINTING | nouns and not rest[0].raw.istitle():
        return next((token for token in rest if token.text in nouns), last)  # "call my deck Soup"
    return last


def _rename(clause: Clause) -> Iterator[Request]:
    """All that follows "to" or "call it" is the name, even where it reads like a clause of its own."""
    namings = clause.peek("naming")
    if not namings:
        return
    last = _before_name(clause, namings)
    after = clause.after(last)
    while after and (after[-1].text in (",", "?", "please", "thanks", "instead") or after[-1].raw == "."):
        after.pop()
    name = clause.quote(after).strip("\"'“”")
    before = Clause(clause.setting, clause.unclaimed, claimed=clause.claimed, wording=clause.wording)
    if name and fold(name) not in IDIOMS and not Clause(clause.setting, after).peek("file_kind"):
        request = _target(before)
        request = _pointed_at(request, before) if request.ref == Ref() else request
        if request.ref == Ref():
            is_bare = last.text not in LINKS and len(namings[0].tokens) == 1
            _doubt_other_things(clause, [t for t in clause.tokens if is_bare or t.start < last.start])
        yield request.but(action="rename", to=name)


INTENTS: dict[str, Builder] = {
    "list": _list,
    "open": _on_one("open"),
    "history": _on_one("history"),
    "share": _on_one("share"),
    "unshare": _on_one("unshare"),
    "delete": _on_one("delete"),
    "undo": _stepping("undo"),
    "redo": _stepping("redo"),
    "rename": _rename,
}


def gloss(request: SavedWork) -> str:
    work = request.ref.name or f"the {request.kind}"
    changes = f"the last {request.steps} changes" if request.steps > 1 else "the last change"
    return {
        "list": f"list my {request.kind}s",
        "history": f"show the history of {work}",
        "undo": f"undo {changes} to {work}",
        "redo": f"redo {changes} to {work}",
        "rename": f"rename {work} to {request.to}",
    }.get(request.action, f"{request.action} {work}")
