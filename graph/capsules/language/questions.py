"""Words that ask about capsules, fighters, saved builds and the league."""

from collections.abc import Iterator
from itertools import dropwhile
from typing import Any

from graph.capsules import requests as ask
from graph.capsules.cabinets import CABINETS, talked_about
from graph.capsules.language.phrases import loadouts, opponents, saved, when
from graph.capsules.language.wishes import GUESS, ai_in, style_in
from graph.capsules.scope import league_at
from graph.language.clauses import Clause
from graph.language.game import Builder
from graph.language.saved_work import which
from graph.language.tokens import UNKNOWN
from graph.requests import Request
from rules.capsules.catalogue import TIE_BREAK

MOST_ROWS = 25


def _scope(clause: Clause, *, ai: bool = True) -> dict[str, Any]:
    """The fighter, strategy and map that a table is narrowed to."""
    strategies = _strategies(clause)[:1] if ai else ()
    return {
        "character": clause.name("fighter") or _him(clause),
        "ai": "".join(strategies),
        "map": clause.name("map"),
        "csv": bool(clause.find("csv")),
    }


def _strategies(clause: Clause) -> tuple[str, ...]:
    found = [phrase for phrase in clause.peek("ai") if ai_in(phrase, clause)]
    clause.claim(token for phrase in found for token in phrase.tokens)
    return tuple(ai_in(phrase, clause) for phrase in found)


def _him(clause: Clause) -> str:
    if {"him", "her", "he", "she", "add", "change"}.isdisjoint(token.text for token in clause.tokens):
        return ""
    earlier = clause.labelled("remark").name("fighter")
    work = talked_about(clause.turn)
    wearer = work.body.members[0].character if work and len(work.body.members) == 1 else None
    return earlier or (league_at(clause.turn).catalogue.character(wearer) if wearer else "")


def _cost(clause: Clause) -> str:
    found = clause.find("cost")
    if not found:
        return ""
    if found.value == "range":
        return f"{found.count}-{found.all('to')[0].count}"
    strictly = bool(Clause(clause.setting, found.tokens).peek("below"))
    return f"0-{(found.count or 0) - strictly}" if found.value == "most" else str(found.count)


def top(clause: Clause) -> Iterator[Request]:
    fields = _scope(clause) | {
        "least_uses": clause.count("least_uses") or 0,
        "worst_first": bool(clause.peek("worst")),
    }
    fields |= {
        "limit": min(clause.count("limit") or 10, MOST_ROWS),
        "cost": _cost(clause),
        "sort": clause.value("sort") or "effect",
    }
    if found := clause.find("style"):
        fields["archetype" if found.value in TIE_BREAK else "theme"] = style_in(found)
    if not any(token.named("capsule") for token in clause.unclaimed):
        yield ask.ShowCapsules().filled(fields)


def capsule(clause: Clause) -> Iterator[Request]:
    together = bool(clause.peek("together"))
    names = clause.names("capsule", UNKNOWN) or clause.antecedents("capsule")[2::-1]
    for rule in ("cost", "not", "number", "sort"):  # its page tells all that
        clause.find_all(rule)
    if names:
        yield ask.ShowCapsules(names=names, together=together, **_scope(clause))


def pairs(clause: Clause) -> Iterator[Request]:
    names = clause.names("capsule") or (clause.antecedents("capsule")[:1] if clause.peek("it") else ())
    if len(names) > 1:
        yield ask.ShowCapsules(names=names, together=True, **_scope(clause))
        return
    fields = _scope(clause) | {"capsule": "".join(names), "worst_first": bool(clause.peek("worst"))}
    fields |= {"theme": style_in(found)} if (found := clause.find("style")) else {}
    yield ask.BrowsePairs().filled(fields | ({"heatmap": "synergy"} if clause.peek("heatmap") else {}))


def search(clause: Clause) -> Iterator[Request]:
    request = ask.ShowCapsules(cost=_cost(clause), character=clause.name("fighter"))
    framing = {token for found in clause.peek("finding") for token in found.tokens}
    idle = clause.setting.grammar.glue | {",", "."}
    words = list(dropwhile(lambda token: token in framing or token.text in idle, clause.unclaimed))
    if not any(token.text not in clause.setting.grammar.glue | {"it", "called", "?"} for token in words):
        words = clause.labelled("remark").unclaimed  # "…one that heals on the bench. What's it called?"
    if does := clause.quote(words):
        yield request.but(does=does)


def strategies(clause: Clause) -> Iterator[Request]:
    among = clause.names("ai")
    clause.find_all("style")
    yield ask.ShowStrategies(among=among, **_scope(clause, ai=False))


def fighters(clause: Clause) -> Iterator[Request]:
    names, sort = clause.names("fighter"), clause.value("sort") or "effect"
    clause.find("limit")
    yield ask.ShowFighters(names=names).filled(_scope(clause) | {"sort": sort, "character": ""})


def fighter(clause: Clause) -> Iterator[Request]:
    against = "".join(opponents(clause)[:1])
    clause.find_all("style")  # the page has all of its numbers
    yield ask.ShowFighters(view="page", against=against, capsules=clause.names("capsule"), **_scope(clause))


def career(clause: Clause) -> Iterator[Request]:
    yield ask.ShowFighters(view="history", **_scope(clause))


def next_test(clause: Clause) -> Iterator[Request]:
    size = clause.find("size")
    sides = [token.text for token in size.tokens if token.form == "number"] if size else []
    yield ask.NextTest(about=clause.names("capsule"), format="v".join(sides), **_scope(clause))


def show(clause: Clause) -> Iterator[Request]:
    if clause.peek("trying") and (work := talked_about(clause.turn)) and (who := clause.name("fighter")):
        catalogue = league_at(clause.turn).catalogue
        yield ask.Analyze(character=who, draft=tuple(map(catalogue.capsule, work.body.members[0].capsules)))
        return
    kind, ref, _ = saved(clause)
    clause.names("capsule", "fighter")  # the sheet shows who has what
    yield ask.ShowLineup(kind=kind, ref=ref, view="options" if clause.peek("alternatives") else "sheet")


def export(clause: Clause) -> Iterator[Request]:
    kind, ref, _ = saved(clause, alone=True)
    yield ask.ShowLineup(kind=kind, ref=ref, view="export")


def predict(clause: Clause) -> Iterator[Request]:
    last, names_nobody = clause.turn.memory.last, not any(token.names for token in clause.tokens)
    if isinstance(last, ask.Predict) and names_nobody and clause.find("their_last"):
        clause.find_all("condition")
        yield last.but(assume="last")
        return
    request = ask.Predict(map=clause.name("map"), assume="last" if _as_they_last_did(clause) else "best")
    turn = next(
        (t for t in clause.tokens if t.text in ("versus", "v", "against", "beat", "beats", "or")), None
    )
    teams = clause.names("team")
    if (clause.find("next_opponent") or clause.peek("week")) and not teams:
        teams = (when(clause),)
    second = loadouts(Clause(clause.setting, clause.after(turn), claimed=clause.claimed)) if turn else ()
    first = loadouts(clause)
    kind, ref, _ = saved(clause)
    wears = any(each.capsules and not each.character for each in first)
    clause.confidence *= (
        1 if second or first[1:] or teams or (clause.peek("predicting") and not wears) else GUESS**3
    )
    yield request.but(
        kind=kind, ref=ref, first=first, second=second, team="".join(teams[:-1]), against="".join(teams[-1:])
    )


def _as_they_last_did(clause: Clause) -> bool:
    whole = Clause(clause.setting, clause.setting.tokens, claimed=clause.claimed)
    return bool(whole.find("their_last"))


def compare(clause: Clause) -> Iterator[Request]:
    against = "".join(opponents(clause)[:1]) if clause.peek("option") else ""
    names = [ref.name for _ in range(2) if (ref := which(clause, CABINETS["build"], alone=True)).name]
    options = [found.count or int(found.value) for found in clause.find_all("option") if found.value != "0"]
    builds = loadouts(clause)
    clause.confidence *= 1 if names[1:] or options or builds[1:] or clause.peek("comparing") else GUESS**3
    if all(each.character and each.capsules for each in builds):
        yield ask.Compare(options=tuple(options), saved=tuple(names), builds=builds, against=against)


def rules(clause: Clause) -> Iterator[Request]:
    clause.confidence *= GUESS if clause.peek("it") else 1  # "is it legal?" is about a build
    about = [token for token in clause.tokens if clause.peek("allowed") or not token.named("capsule")]
    clause.confidence *= GUESS**3 if len(about) < len(clause.tokens) else 1
    clause.claim(about)  # whatever was asked, the rules are the answer
    yield ask.ManageLeague(action="rules")


def settings(clause: Clause) -> Iterator[Request]:
    if action := clause.value("battles"):
        yield ask.ManageLeague().filled({"action": action})
    elif (mode := clause.value("mode")) or clause.peek("resetting"):
        yield ask.ManageLeague(action="rules", reset=not mode).filled({"mode": mode or None})


def my_team(clause: Clause) -> Iterator[Request]:
    named = clause.name("team", UNKNOWN)
    if (forgotten := clause.find("forgetting")) or named:
        yield ask.Week(mine=True, team="" if forgotten else named)


def week(view: str) -> Builder:
    def build(clause: Clause) -> Iterator[Request]:
        if any(token.named("capsule") for token in clause.tokens):
            return
        is_pointed_at = not clause.peek("week") and bool(clause.peek("it"))
        clause.find_all("next_opponent")
        clause.names("fighter")
        shown = "standings" if view == "schedule" and clause.peek("standings") else view
        is_ours = bool(clause.peek("we_play"))
        team, last = clause.name("team", UNKNOWN), clause.turn.memory.last
        if view == "scout" and not team and not is_pointed_at:
            team = when(clause).removeprefix(ask.NEXT)
        elif view == "scout" and not team and isinstance(last, ask.BuildTeam | ask.Predict):
            team = last.against if isinstance(last.against, str) else "".join(last.against[:1])
        elif view == "schedule" and is_ours:
            team = ""
        yield ask.Week(team=team).filled({"view": shown})

    return build
