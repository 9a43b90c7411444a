"""Words that ask for a new build or team, or bring one to check."""

from collections.abc import Iterator

from graph.capsules import requests as ask
from graph.capsules.cabinets import talked_about
from graph.capsules.language import questions
from graph.capsules.language.phrases import fighters_in, loadouts, opponents, places, saved, when
from graph.capsules.language.tweaks import edit
from graph.capsules.language.wishes import GUESS, Wishing
from graph.capsules.scope import league_at
from graph.language.clauses import Clause
from graph.language.grammar import name_of
from graph.language.tokens import UNKNOWN
from graph.requests import Request


def build(clause: Clause) -> Iterator[Request]:
    """One fighter makes a build, and several or a league's team make a team."""
    if clause.tokens[0].text in ("check", "validate") and (checks := [*check(clause)]):
        yield from checks
        return
    if not clause.setting.given and _is_a_change(clause) and (changes := list(edit(clause))):
        yield from changes
        return
    given, against, size = clause.setting.given, opponents(clause), clause.count("size")
    stage = {"map": clause.name("map"), "test": bool(clause.peek("test"))}
    fighters, team = _fighters(clause), clause.name("team")
    if not (given or team):
        fighters = fighters or _spoken_of(clause)
        clause.confidence *= GUESS**2 if not (fighters or clause.peek("anew") or clause.peek("nobody")) else 1
    is_bare = sum(token.form != "mark" for token in clause.tokens) == len(fighters) == 1
    clause.confidence *= GUESS if is_bare and not given and "remark" in clause.labels.values() else 1
    if len(fighters) > 1 and not (given or team or _is_a_list(clause)):
        fighters, clause.confidence = fighters[-1:], clause.confidence * GUESS
    several = len(fighters) > 1 or team or (clause.peek("team_word") and not fighters)
    clause.claim(token for token in clause.tokens if token.raw in fighters and not token.named("fighter"))
    request: ask.Planned
    if isinstance(given, ask.BuildTeam) or (several and not given):
        request = _team(clause, fighters, size).but(team=team, against=against)
    else:
        request = _one(clause, fighters).but(against="".join(against[:1]), size=size)
    clause.claim(token for token in clause.tokens if token.names and name_of(token) in fighters)
    if isinstance(given, ask.Planned):
        stage |= {name: getattr(given, name) for name in given.model_dump(exclude_defaults=True)}
        stage["wish"] = given.wish.joined(request.wish)
    yield request.but(**stage)


def _is_a_list(clause: Clause) -> bool:
    """Of two who are named apart, with no word of a team, the first may only be done with."""
    whole = Clause(clause.setting, clause.setting.tokens)
    together = any(found.names("fighter", UNKNOWN)[1:] for found in whole.peek("fighters"))
    return (
        together or bool(whole.peek("team_word") or whole.peek("place")) or "team" in clause.labels.values()
    )


def _fighters(clause: Clause) -> list[str]:
    """An unknown name is a fighter where it stands among fighters, or where it is wished of none."""
    if isinstance(clause.setting.given, ask.BuildCapsules) and clause.setting.given.wish.character:
        return []
    shunned = {token for found in clause.peek("roster") if found.value == "out" for token in found.tokens}
    shunned |= {token for found in clause.peek("style") for token in found.tokens}  # "hit like a truck"
    clause.find_all("namesake")
    lists = [found for found in clause.peek("fighters") if shunned.isdisjoint(found.tokens)]
    known = [found for found in lists if any(token.named("fighter") for token in found.tokens)]
    wished = {
        token for found in clause.peek("wish") for token in found.tokens[1:] if found.tokens[0].text != "make"
    }
    strangers = [found for found in lists if wished.isdisjoint(found.tokens) and not clause.setting.given]
    return list(dict.fromkeys(who for found in known or strangers for who in fighters_in(found, clause)))


def _spoken_of(clause: Clause) -> list[str]:
    """ "They gave me Nappa. Can you make him a build?"."""
    remarks = clause.labelled("remark", "myteam", "lineup")
    remarks.find_all("namesake")
    aside = remarks.unclaimed
    named = list(dict.fromkeys(name_of(token, "fighter") for token in aside if token.named("fighter")))
    if clause.peek("nobody") or clause.peek("several") or clause.peek("team_word"):
        return [] if clause.peek("nobody") else named
    clause.confidence *= GUESS if len(named) > 1 else 1
    return named[-1:]


def _is_a_change(clause: Clause) -> bool:
    """Wishes for nobody, or for those at hand, are about the saved work unless a new one is asked for."""
    work, catalogue = talked_about(clause.turn), league_at(clause.turn).catalogue
    members = (
        {catalogue.character(each.character) for each in work.body.members if each.character}
        if work
        else set()
    )
    if work and work.kind.name == "team" and any(found.value != "out" for found in clause.peek("roster")):
        return not clause.peek("anew")
    named = [token.named("fighter") for token in clause.setting.tokens if token.named("fighter", "team")]
    return bool(work) and not any(map(members.isdisjoint, named)) and not clause.peek("anew")


def _one(clause: Clause, fighters: list[str]) -> ask.BuildCapsules:
    anyone = bool(clause.find("nobody"))
    leads = True if clause.find("leading") else False if clause.find("reserve") else None
    wish = next(map(_as_wish, Wishing(clause).steps()), ask.Wish())
    wish = wish.joined(_in_passing(clause, wish))
    return ask.BuildCapsules(wish=wish.but(character="".join(fighters[:1])), leads=leads, anyone=anyone)


def _in_passing(clause: Clause, wish: ask.Wish) -> ask.Wish:
    """ "He needs Light Body, though". A capsule or AI that is named beside a new build is never idle talk."""
    remarks = clause.labelled("remark")
    wished = {*wish.add, *wish.remove, wish.ai}
    news = [t for t in remarks.tokens if t.named("capsule", "ai") and wished.isdisjoint(t.named())]
    if not news:
        return ask.Wish()
    is_sure = remarks.peek("for_him") and not remarks.peek("not")
    clause.confidence *= 1 if is_sure else GUESS
    said = next(iter(Wishing(remarks).steps()), ask.Step())
    return ask.Wish(add=said.add, remove=said.remove, ai=wish.ai or said.ai)


def change(clause: Clause) -> Iterator[Request]:
    """With nothing saved, "pick Videl's capsules and use the Counters AI" can only be a new build."""
    is_new = not (talked_about(clause.turn) or clause.setting.given)
    yield from build(clause) if is_new and (clause.peek("member") or _spoken_of(clause)) else edit(clause)


def correct(clause: Clause) -> Iterator[Request]:
    """ "I meant Dyspo, not Toppo" may be of any fighter on the team, and not only of the last request."""
    if not (last := clause.turn.memory.last) or not any(
        n in str(last) for t in clause.tokens for n in t.named()
    ):
        yield from edit(clause) if clause.peek("roster") else ()


def _team(clause: Clause, fighters: list[str], size: int | None) -> ask.BuildTeam:
    pick, placed = clause.count("picking") or size, places(clause, fighters)
    order = [who for who in fighters if who not in placed]
    for who in sorted(placed, key=lambda who: placed[who] if placed[who] > 0 else len(fighters)):
        order.insert(placed[who] - 1 if placed[who] > 0 else len(order), who)
    wishes = {step.character: _as_wish(step) for step in Wishing(clause, members=fighters).steps()}
    clause.find_all("everyone")
    clause.claim(token for token in clause.tokens if token.number == len(order))
    return ask.BuildTeam(
        members=tuple(wishes.get(who, ask.Wish(character=who)) for who in order),
        wish=wishes.get("", ask.Wish()),
    ).filled({"pick": None if pick == len(order) else pick})


def _as_wish(step: ask.Step) -> ask.Wish:
    return ask.Wish(**{name: value for name, value in step if name in ask.Wish.model_fields})


def lineup(clause: Clause) -> Iterator[Request]:
    """Fighters who are listed are the candidates. One who must play, or mustn't, is of the roster."""
    against, pick = opponents(clause), clause.count("picking") or clause.count("size")
    whole = Clause(clause.setting, clause.setting.tokens, claimed=clause.claimed)
    benched = tuple(name for found in whole.find_all("left_out") for name in found.names("fighter"))
    placed = places(whole, [name_of(token, "fighter") for token in whole.unclaimed if token.named("fighter")])
    placed = {who: 0 for found in whole.find_all("must_play") for who in found.names("fighter")} | placed
    listed = clause.names("fighter")
    named = [name_of(t, "fighter") for t in clause.tokens if t.named("fighter") and listed]
    members = [who for who in dict.fromkeys(named) if who in (*listed, *placed)]
    request = ask.BuildTeam(
        members=tuple(ask.Wish(character=name) for name in members),
        against=against or clause.names("team")[:1] or (when(clause),) * (not members),
        wish=ask.Wish(
            remove=tuple(n for found in whole.find_all("not_worn") for n in found.names("capsule"))
        ),
        places=placed,
        benched=benched,
    )
    yield request.filled({"pick": pick, "team": clause.name("team"), "map": clause.name("map")})


def check(clause: Clause) -> Iterator[Request]:
    kinds = {name.kind for token in clause.tokens for name in token.names}
    fighters = [token for token in clause.tokens if token.named("fighter")]
    if len(fighters) == 2 and any(fighters[1] in found.tokens for found in clause.peek("against")):
        yield from questions.fighter(clause)
    elif {"capsule", "fighter"} <= kinds or fighters[1:] or (fighters and clause.peek("may_play")):
        stage, team = clause.name("map"), clause.name("team")
        yield ask.Check(members=loadouts(clause), map=stage, team=team, test=bool(clause.peek("test")))
    elif "capsule" not in kinds:
        kind, ref, _ = saved(clause, alone=True)
        yield ask.ShowLineup(kind=kind, ref=ref)
