"""Words for levels, XP and picks."""

from collections.abc import Iterator
from typing import Literal

from graph.language.clauses import Clause
from graph.language.game import Builder
from graph.requests import Ref, Request
from graph.saga.cabinet import CHARACTERS
from graph.saga.campaign import glossary_of
from graph.saga.language.phrases import (
    OPTIONS,
    character,
    current,
    held_by,
    kind_of,
    people,
    picks,
    recipients,
)
from graph.saga.requests import (
    Award,
    Decide,
    ImportCharacter,
    LevelUp,
    PlanBuild,
    Planned,
    SteerMentor,
    Suggest,
)
from graph.saved_work import SavedWork

GUESS, UNLIKELY = 0.5, 0.03
FEW_WORDS = 10


def level(clause: Clause) -> Iterator[Request]:
    if is_bare(clause) and clause.peek("pick") and not clause.peek("in_class"):
        yield from take(clause)
        return
    refused = [name for found in clause.find_all("refused") for name in found.names("class")]
    excepting, everyone = left_out(clause), bool(clause.find("party"))
    hero, last = current(clause), clause.turn.memory.last
    levels = hero.body.sheet.levels if hero else ()
    stated = clause.find_all("in_class")
    in_class = max(stated, key=lambda at: (at.count or 0) > levels.count(at.name("class")), default=None)
    reached, by = clause.find("to_level"), clause.count("by_levels")
    to = (reached.get("to") or reached).count if reached else None
    if isinstance(last, PlanBuild) and to and not clause.peek("levelling"):
        hero_class = clause.name("class")  # "swap level 5 to Scout" is about the plan
        yield from [PlanBuild(including=(Planned(name=hero_class, level=to),))] * bool(hero_class)
        return
    if isinstance(last, LevelUp) and (
        to == len(levels) - 1 or (last.hero_class in refused and clause.peek("mistake"))
    ):
        yield SavedWork(kind=CHARACTERS.kind.name, action="undo")
        if not refused:
            character(clause)
            return
    if everyone:
        yield Award(everyone=True, excepting=excepting, to=to)
        return
    hero_class = in_class.name("class") if in_class else clause.name("class")
    if not hero_class and (staying := clause.labelled("remark", "courtesy").find("same_class")):
        hero_class = staying.name("class")
    milestone = clause.find("milestone")
    if hero and not hero_class and clause.find("keeping_class"):
        hero_class = hero.body.sheet.levels[-1]
    if hero and hero.version > 1 and isinstance(clause.setting.given, ImportCharacter):
        to = to or hero.body.level  # "ding!" with a newer sheet, which has the level already
    for ref in recipients(clause):
        if milestone and ref.name and not hero_class:
            yield Award(ref=ref, to=to)
        else:
            class_level = in_class.count if in_class else None
            yield LevelUp(ref=ref, to=to, by=by or 1, hero_class=hero_class, class_level=class_level)
    clause.claim(token for token in clause.tokens if token.number == len(levels) + 1)
    if any(token.named("option") for token in clause.unclaimed) and not clause.peek("not"):
        yield from take(clause)  # "Jedi 3, Deflect and Dodge"


def xp(clause: Clause) -> Iterator[Request]:
    clause.find_all("adding_to")
    total = bool(clause.peek("xp_total") or (clause.peek("xp_stated") and not clause.peek("xp_gained")))
    taken = bool(clause.find("losing_xp") or clause.peek("taken_from"))
    clause.find_all("filler")
    excepting, everyone = left_out(clause), bool(clause.find("party"))
    summing, whole = (
        clause.peek("summing") or clause.peek("in_xp")[1:],
        Clause(clause.setting, clause.setting.tokens),
    )
    clause.find_all("earned_for")
    is_xp = whole.peek("xp_word") or isinstance(clause.turn.memory.last, Award)
    clause.confidence *= (
        UNLIKELY if clause.peek("others_xp") or clause.peek("named_level") or not is_xp else 1
    )
    amounts, stated = clause.peek("xp_amount"), {found.tokens[0] for found in clause.peek("in_xp")}
    amounts = [found for found in amounts if found.tokens[-1] in stated] if len(stated) > 1 else amounts
    clause.find_all("xp_word")
    refs = [Ref()] if everyone else recipients(clause)
    if len(amounts) > len(refs) == 1 and summing and not total:
        clause.claim(token for found in amounts for token in found.tokens)
        yield Award(
            ref=refs[0], xp=sum(found.count or 0 for found in amounts), everyone=everyone, excepting=excepting
        )
        return
    if len(amounts) != len(refs):
        called = {found.tokens[0] for found in Clause(clause.setting, clause.tokens).peek("in_xp")}
        amounts = sorted(amounts, key=lambda each: (each.tokens[-1] in called, each.number))[-1:] * len(refs)
    for amount, ref in zip(amounts, refs, strict=False):
        clause.claim(amount.tokens)
        points = (amount.count or 0) * (-1 if taken or amount.tokens[0].text == "-" else 1)
        is_total = total and not (amount.get("sign") or taken)
        yield Award(ref=ref, xp=points, total=is_total, everyone=everyone, excepting=excepting)


def left_out(clause: Clause) -> tuple[str, ...]:
    """Of the party. With no party to leave them out of, the words stay unread."""
    found = clause.find("left_out") if clause.peek("party") else None
    return tuple(people(found)) if found else ()


def take(clause: Clause) -> Iterator[Request]:
    """The sheet is the evidence: a pick that it holds can only be given up, or be spoken of in passing."""
    if (at := next(iter(clause.peek("in_class")), None)) and (hero := current(clause)):
        if not hero.body.owed:
            yield LevelUp(hero_class=at.name("class"), class_level=at.count)
        if not hero.body.owed or at.name("class") in hero.body.sheet.levels:
            clause.claim(at.tokens)
    for rule in ("whose_level", "kept"):
        clause.find_all(rule)
    ref, bare, held, hero = character(clause), is_bare(clause), held_by(clause), current(clause)
    clause.claim(token for token in clause.tokens if hero and token.raw == str(hero.body.level))
    going = [found.all("old")[0].name(*OPTIONS) for found in clause.find_all("given_up")]
    refused = tuple(name for found in clause.find_all("refused") for name in found.names(*OPTIONS))
    if going and held.isdisjoint(going) and not clause.peek("pick") and clause.find("it"):
        clause.confidence *= GUESS
        yield Decide(ref=ref, names=tuple(going))  # "Dodge goes hard, I'm taking it"
        return
    if clause.find("anything") and not clause.peek("pick"):
        yield Suggest(ref=ref, kind=kind_of(clause), without=(*going, *refused))
        return
    spent = held_by(clause, spent=True)
    named = picks(clause, passing_over=spent)
    names = tuple(dict.fromkeys(name for name in named if name not in {*spent, *going, *refused}))
    old = [name for name in (*going, *refused) if name in held] or going[:1] * (len(names) == 1)
    if names and not old and clause.find("replacing"):
        old = [name for name in named if name in held and named[1:]][:1] or _lately_taken(clause, held)
        names = tuple(name for name in names if name not in old)
    kinds = clause.find_all("kind")
    if old and not names:
        yield Decide(ref=ref, names=tuple(old), how="take_back")
    elif old:
        clause.confidence *= 1 if len(old) == len(names) == 1 else GUESS
        yield Decide(ref=ref, names=names[:1], instead_of=old[0])
        yield from [Decide(ref=ref, names=names[1:])] * bool(names[1:])
    elif named:
        clause.confidence *= UNLIKELY if bare and not answers_the_post(named, clause) else 1
        clause.confidence *= 1 if names or len(clause.setting.tokens) == len(clause.tokens) else UNLIKELY
        is_named = any(token.named("option", "class") for token in clause.setting.tokens)
        is_put = any(Clause(clause.setting, clause.tokens).peek(rule) for rule in ("nth", "taking", "number"))
        clause.confidence *= 1 if is_named or is_put or len(clause.setting.tokens) < FEW_WORDS else GUESS
        kind = kinds[0].value if len(kinds) == len(named) == 1 and not clause.peek("postponing") else None
        yield Decide(ref=ref, names=names or named).filled({"kind": kind})


def _lately_taken(clause: Clause, held: set[str]) -> list[str]:
    """What "instead" replaces: the pick that the message has spoken of, or else the last one."""
    earlier = clause.setting.tokens[: clause.setting.tokens.index(clause.tokens[0])]
    last = clause.turn.memory.last
    kept = {name for found in Clause(clause.setting, earlier).peek("kept") for name in found.names()}
    spoken_of = [name for token in earlier for name in token.named("option") if name in held - kept]
    return spoken_of[-1:] or ([*last.names[:1]] if isinstance(last, Decide) and last.how == "take" else [])


def is_bare(clause: Clause) -> bool:
    """Names, and no word on what to do with them."""
    words = [token.text for token in clause.setting.tokens if token.form != "name"]
    return set(words) <= {"and", "please", "+", ",", ".", "(", ")"}


def answers_the_post(names: tuple[str, ...], clause: Clause) -> bool:
    """A bare name is taken if it is an owed class or was just offered, and several if as many are owed."""
    hero, glossary = current(clause), glossary_of(clause.turn)
    owed = [slot.kind for slot in hero.body.owed] if hero and clause.turn.memory.game == "saga" else []
    if not all(any(glossary.pick(kind, name) for kind in owed) for name in names):
        return False
    offered = any(label.startswith(names[0]) for label in clause.turn.memory.listed)
    return offered or 1 < len(names) <= len(owed) or bool(glossary.pick("class", names[0]))


def declining(how: Literal["not_now", "never", "bring_back"]) -> Builder:
    def decline(clause: Clause) -> Iterator[Request]:
        ref = character(clause)
        themes = clause.peek("theme") if how == "never" else []
        names = picks(clause, pointing=not themes)
        _claim_refusal(clause)
        if names:
            clause.confidence *= (
                UNLIKELY if how != "bring_back" and held_by(clause, spent=True) >= {*names} else 1
            )
            yield Decide(ref=ref, names=names, how=how)
        elif themes:
            yield SteerMentor(ref=ref, avoid=tuple(theme.value for theme in clause.find_all("theme")))

    return decline


def later(clause: Clause) -> Iterator[Request]:
    _claim_refusal(clause)
    if clause.peek("pick") and clause.find("left_open"):
        yield from take(clause)
        return
    if clause.labelled("remark").peek("pick"):  # which may be what was chosen
        clause.confidence *= GUESS
    if not clause.peek("pick") and (clause.peek("kind") or len(clause.setting.tokens) < FEW_WORDS):
        yield Decide(ref=character(clause), how="later", kind=kind_of(clause))


def _claim_refusal(clause: Clause) -> None:
    """Here "not" and "later" are the request itself."""
    for rule in ("not", "postponed", "putting_off"):
        clause.find_all(rule)


def retrain(clause: Clause) -> Iterator[Request]:
    """Whatever the words, one pick that is held and one that isn't can only be exchanged one way."""
    held, lately = held_by(clause), clause.peek("lately")
    spoken_of = [name for t in clause.tokens for name in t.named("option") if name in held]
    kept = {name for found in clause.peek("kept") for name in found.names("option")}
    for request in take(clause):
        if isinstance(request, Decide) and request.how == "take" and not request.instead_of:
            old = [name for name in spoken_of if name not in kept] or _lately_taken(clause, held)
            new = tuple(name for name in request.names if name not in old[:1])
            if len(new) == 1 and (old or lately):
                yield request.but(names=new, instead_of=next(iter(old), "last"), kind=None)
        else:
            yield request
