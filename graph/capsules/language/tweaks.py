"""Words that change a saved build or team."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from graph.capsules import requests as ask
from graph.capsules.language.phrases import fighters_in, places, saved
from graph.capsules.language.wishes import GUESS, Wishing
from graph.capsules.scope import league_at
from graph.language.clauses import Clause
from graph.language.grammar import Phrase, name_of
from graph.requests import Request
from rules.capsules.catalogue import Catalogue
from rules.capsules.lineup import Lineup

CHEAPER_BY = 3
FEW_WORDS = 6
MOST_OPTIONS = 10


def edit(clause: Clause) -> Iterator[Request]:
    kind, ref, work = saved(clause)
    if not work:
        return
    catalogue, builds = league_at(clause.turn).catalogue, work.body.members
    members = [catalogue.character(build.character) for build in builds if build.character]
    worn = [catalogue.capsule(key) for build in builds for key in build.capsules]
    blank = ask.Tweak(kind=kind, ref=ref)
    kept = _kept(clause, worn)
    clause.find_all("the_others")
    request = blank.but(
        map=clause.name("map"), size=clause.count("size"), other_side=bool(clause.find("other_side"))
    )
    whole = _whole_build(clause, work.body, catalogue)
    if kind == "team":
        ordering = replace(clause, claimed=set(clause.claimed))  # "add Kefla as a fourth" does both
        request = _with_order(_with_roster(request, clause, members), ordering, members)
        clause.claim(ordering.claimed)
        steps = Wishing(clause, worn, [*members, *request.join]).steps()
    else:
        whole |= _new_wearer(clause, members)
        steps = Wishing(clause, worn).steps()
        request = request.but(
            leads=True if clause.find("leading") else False if clause.find("reserve") else None
        )
        clause.claim(token for token in clause.tokens if not set(members).isdisjoint(token.named()))
    if (
        kept
        and (whole or any(step.max_cost or step.more or step.add for step in steps[:1]))
        and kind == "build"
    ):
        whole["add"] = (*kept, *(name for step in steps[:1] for name in step.add))
    if whole:
        steps[:1] = [next(iter(steps), ask.Step()).but(**whole)]
    everyone = bool(clause.find_all("everyone"))
    request = request.but(steps=tuple(step.but(everyone=everyone and not step.character) for step in steps))
    if request != blank:
        yield request.filled({})


def _kept(clause: Clause, worn: list[str]) -> list[str]:
    """Claims all that is said to stay as it is, and gives the capsules among it."""
    stretches = [clause.around(found) for found in clause.peek("staying")]
    keeping = clause.labelled("keep")
    said = [
        *(keeping.tokens if len(keeping.tokens) < len(clause.tokens) else ()),
        *(t for part in stretches if part != [*clause.tokens] for t in part),
    ]
    clause.claim(said)
    said += [token for found in clause.peek("wish") if found.value == "keep" for token in found.tokens]
    return [*dict.fromkeys(name for token in said for name in token.named("capsule") if name in worn)]


def _whole_build(clause: Clause, lineup: Lineup, catalogue: Catalogue) -> dict[str, object]:
    """A lower cost, or to be filled or solved afresh."""
    fields: dict[str, object] = dict.fromkeys(["fill"] * bool(clause.find("filling")), True)
    fields |= dict.fromkeys(["rebuild"] * bool(clause.peek("rebuilding")), True)
    by = clause.count("shaving")
    if by or (clause.peek("cheaper") and not clause.peek("max_cost") and not clause.peek("wish")):
        known = catalogue.capsules
        cost = max(sum(known[key].cost for key in each.capsules if key in known) for each in lineup.members)
        fields["max_cost"] = max(cost - (by or CHEAPER_BY), 0)
    return fields


def _new_wearer(clause: Clause, wearers: list[str]) -> dict[str, object]:
    for found in (*clause.peek("same_build"), *(f for f in clause.peek("roster") if f.value == "swap")):
        named = [token.named("fighter") for token in found.tokens]
        if any(names and set(wearers).isdisjoint(names) for names in named):
            clause.claim(found.tokens)
            return {
                "character": next(who for who in fighters_in(found, clause, wearers) if who not in wearers)
            }
    return {}


def _with_roster(request: ask.Tweak, clause: Clause, members: list[str]) -> ask.Tweak:
    join: list[str] = []
    leave: list[str] = []
    rosters = [found for found in clause.peek("roster") if _is_about_fighters(found, clause)]
    for found in rosters:
        clause.claim(found.tokens)
        if found.value == "swap":
            out = fighters_in(found.all("out")[0], clause, members)
            coming = fighters_in(found.all("in")[0], clause, members) or fighters_in(
                found.all("in")[0], clause
            )
            flipped = set(coming) <= set(members) and not set(out) <= set(members)
            leave += coming if flipped else out
            join += out if flipped else coming
        else:
            named = fighters_in(found, clause, members)
            leave += named * (found.value == "out")
            join += [
                who for who in named if found.value != "out" and not (who in members and clause.peek("place"))
            ]
    remarks, replaces = clause.labelled("remark"), any(found.value == "spot" for found in rosters)
    spoken_of = [*remarks.peek("member"), *clause.peek("member")] if replaces else remarks.peek("disliked")
    blamed = {found.name("fighter") for found in spoken_of} & {*members}
    newcomers = {
        name_of(t) for t in remarks.tokens if t.named("fighter") and {*members}.isdisjoint(t.named())
    }
    if len(join) == len(blamed) == 1 and not leave:
        leave = [*blamed]  # "Toppo is washed. Dyspo in"
        clause.claim(token for found in spoken_of for token in found.tokens)
    elif len(leave) == len(newcomers) == 1 and not join:
        join, clause.confidence = (
            [*newcomers],
            clause.confidence * (1 if remarks.peek("in_its_place") else GUESS),
        )
    clause.confidence *= GUESS if replaces and not leave else 1
    return request.but(join=tuple(join), leave=tuple(leave))


def _is_about_fighters(found: Phrase, clause: Clause) -> bool:
    """In "get Hit off Barrage", nobody leaves."""
    last, following = found.tokens[-1], clause.after(found.tokens[-1])[:1]
    runs_on = not last.names and any(token.named("capsule", "ai") for token in following)
    is_someone = any(token.named("fighter") or token.text in ("him", "her") for token in found.tokens)
    return is_someone and not runs_on


def _with_order(request: ask.Tweak, clause: Clause, members: list[str]) -> ask.Tweak:
    """One who is given a place and isn't on the team joins it."""
    team = [*members, *request.join]
    spoken_of = clause.antecedents("fighter", before=clause.tokens[-1])[:1] if clause.peek("place") else ()
    newcomers = [name_of(t) for t in clause.tokens if t.named("fighter") and {*team}.isdisjoint(t.named())]
    beside = clause.peek("beside")
    placed = places(clause, [*team, *spoken_of, *newcomers])
    for found in beside:
        who, other = (fighters_in(found.all(end)[0], clause, team)[0] for end in ("who", "other"))
        if other in (rest_of_team := [each for each in team if each != who]):
            clause.claim(found.tokens)
            placed.setdefault(who, rest_of_team.index(other) + 1 + bool(found.get("after")))
    for found in clause.find_all("exchange"):
        ends = [found.all(end)[0] for end in ("first", "second")]
        one, two = (min(end.count or (len(team) if end.get("last") else 1), len(team)) for end in ends)
        placed |= {team[one - 1]: two, team[two - 1]: one}
    rest = [t for t in clause.unclaimed if not set(team).isdisjoint(t.named("fighter"))]
    order = [who for t in rest for who in t.named("fighter") if who in team and who not in placed]
    named_all = len({*order, *placed}) == len(team)
    if (placed or (clause.peek("ordering") and not request.join)) and (
        order[1:] or named_all
    ):  # the rest fill up, as named
        clause.claim(rest)
        taken = {place % (len(team) + 1) for place in placed.values()}
        placed |= zip(dict.fromkeys(order), (at for at in count(1) if at not in taken), strict=False)
    leave = tuple(who for who in request.leave if who in members or who not in placed)
    return request.but(
        places=placed, leave=leave, join=(*request.join, *(who for who in placed if who not in team))
    )


def again(clause: Clause) -> Iterator[Request]:
    """After a change to one fighter of a team, "the other two as well" is for all of them."""
    last = clause.turn.memory.last
    if isinstance(last, ask.Tweak) and last.steps and (clause.find("the_others") or clause.find("everyone")):
        steps = tuple(step.but(character="", everyone=True) for step in last.steps)
        yield ask.Tweak(kind=last.kind, ref=last.ref.but(version=None), steps=steps)


def option(clause: Clause) -> Iterator[Request]:
    kind, ref, _ = saved(clause)
    clause.confidence *= (
        1 if clause.peek("option_word") or len(clause.setting.tokens) < FEW_WORDS else GUESS**3
    )
    if (number := clause.count("option")) is not None and number < MOST_OPTIONS:
        yield ask.Tweak(kind=kind, ref=ref, option=number)
