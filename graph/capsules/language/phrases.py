"""What many of a coach's requests name: saved work, opponents, places in the order, and loadouts."""

from collections.abc import Collection

from graph.capsules import requests as ask
from graph.capsules.cabinets import CABINETS, talked_about
from graph.capsules.language.wishes import ai_in
from graph.language.clauses import Clause
from graph.language.grammar import Phrase, name_of
from graph.language.saved_work import which
from graph.language.tokens import UNKNOWN
from graph.requests import Ref
from knowledge.store.works import Work
from rules.capsules.lineup import Lineup


def saved(clause: Clause, *, alone: bool = False) -> tuple[ask.WorkKind, Ref, Work[Lineup] | None]:
    """Which build or team is meant: by its name, by its noun, or else the one last talked about."""
    turn, given = clause.turn, clause.setting.given
    last = talked_about(turn)
    kind: ask.WorkKind = "team" if last and last.kind.name == "team" else "build"
    if isinstance(given, ask.AboutLineup):
        kind = given.kind
    elif clause.peek("team_word") and CABINETS["team"].owned(turn, 1):
        kind = "team"
    for each in sorted(CABINETS, key=lambda other: other != kind) if alone else [kind]:
        if (ref := which(clause, CABINETS[each], alone=alone)) != Ref():
            works = CABINETS[each].matching(ref.id or ref.name or "", turn)
            return each, ref, next(iter(works), CABINETS[each].current(turn))
    return kind, Ref(), CABINETS[kind].current(turn)


def opponents(clause: Clause) -> tuple[str, ...]:
    found = clause.find("against") or clause.labelled("remark", "team", "lineup").find("their_side")
    if found:
        return found.names("fighter", "team", UNKNOWN) or (when(clause),)
    mistaken = clause.find("against_map")  # teams are named after places too, so this is an unknown opponent
    return (mistaken.tokens[-1].raw,) if mistaken else ()


def when(clause: Clause) -> str:
    """The week that is named, or else the next match."""
    found = Clause(clause.setting, clause.tokens).find("week")
    clause.claim(found.tokens if found else ())
    return f"week {found.count}" if found else ask.NEXT


def fighters_in(phrase: Phrase, clause: Clause, members: Collection[str] = ()) -> list[str]:
    """Part of a name means the team's own fighter, and "him" the one last named."""
    named = [
        next((name for name in token.named("fighter") if name in members), name_of(token))
        for token in phrase.tokens
        if token.named("fighter", UNKNOWN)
    ]
    earlier = clause.antecedents("fighter", before=phrase.tokens[0])
    return named or [who for who in earlier if who in members or not members][:1]


def places(clause: Clause, fighters: Collection[str]) -> dict[str, int]:
    """From 1, and -1 for the last."""
    placed = {}
    for found in clause.peek("place"):
        for who in fighters_in(found.all("who")[0], clause, fighters):
            if who in fighters:
                clause.claim(found.tokens)
                at = found.get("at")
                placed[who] = (at.count or 1) if at else 1 if found.get("leading") else -1
    return placed


def loadouts(clause: Clause) -> tuple[ask.Loadout, ...]:
    """Each fighter, with the capsules and the strategy that follow its name."""
    found: list[ask.Loadout] = []
    strategies = {phrase.tokens[0]: phrase for phrase in clause.peek("ai") if ai_in(phrase, clause)}
    for token in clause.unclaimed:
        if token in strategies:
            found[-1:] = [next(iter(found[-1:]), ask.Loadout()).but(ai=ai_in(strategies[token], clause))]
            clause.claim(strategies[token].tokens)
        elif token.named("fighter"):
            wearer = found.pop() if found and not found[-1].character else ask.Loadout()
            found.append(wearer.but(character=name_of(token, "fighter")))
        elif token.named("capsule", UNKNOWN):
            last = found.pop() if found else ask.Loadout()
            found.append(last.but(capsules=(*last.capsules, name_of(token, "capsule"))))
        clause.claim([token] * bool(token.named("fighter", "capsule", UNKNOWN)))
    return tuple(found)
