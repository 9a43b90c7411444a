"""The league's teams as a request names them: the coach's own, its next opponent, and their battles."""

import re
from collections.abc import Callable, Sequence

from graph.capsules.requests import NEXT, Week
from graph.capsules.scope import Naming
from graph.controls import MENU_OPTIONS
from graph.reply import Unclear
from graph.requests import Request
from graph.turn import Turn
from knowledge.capsules.league import League
from knowledge.capsules.servers import COACH, Coach
from knowledge.names import Found, fold
from knowledge.store.documents import Scope
from rules.capsules.catalogue import Build
from rules.capsules.eligibility import Squad
from rules.capsules.lineup import Side
from rules.capsules.ruleset import TEAM_SIZE
from rules.capsules.tallies import Uses
from rules.capsules.week.schedule import Fixture
from rules.capsules.week.scouting import teams_of, usual_order
from rules.errors import BadInput
from rules.wording import clipped

_DATE = re.compile(rf"{NEXT}|week [0-9]{{1,3}}")
NO_TEAMS = (
    "I know none of the league's teams yet. A sync of the league brings them, "
    "or a manager can send a teams.yaml to /league rules."
)
NO_SCHEDULE = (
    "I have no schedule. A sync of the league brings it, "
    "or a manager can send a season's YAML to /league import."
)


def own_team(league: League, turn: Turn) -> Squad | None:
    coach = turn.store.documents.get(COACH, Scope(turn.actor.server, turn.actor.user)) or Coach()
    return league.squads.get(coach.team)


def named_team(typed: str, naming: Naming) -> Squad:
    if not naming.league.squads:
        raise BadInput(NO_TEAMS)
    return naming.league.squads[naming.one("team", typed)]


def team_or_own(typed: str, naming: Naming, turn: Turn) -> Squad:
    """A coach with no team yet is asked for it once, and then gets what they came for."""
    if typed.strip():
        return named_team(typed, naming)
    if squad := own_team(naming.league, turn):
        return squad
    raise which_team(
        "Which team is yours? I'll remember it.",
        naming.league,
        lambda name: Week(team=name, mine=True, then=naming.request),
    )


def which_team(question: str, league: League, then: Callable[[str], Request]) -> Unclear | BadInput:
    names = list(league.squads)[:MENU_OPTIONS]
    return Unclear(question, [(name, then(name)) for name in names]) if names else BadInput(NO_TEAMS)


def team_label(typed: str, naming: Naming) -> str:
    """A league team's name, or for a side of the coach's own making, the name as typed."""
    found = naming.league.lexicon.names["team"].lookup(typed)
    return found.name if isinstance(found, Found) else clipped(typed.strip(), 80)


def as_scheduled(squad: Squad, league: League) -> str:
    """The schedule may spell a team's name in its own way."""
    names = dict.fromkeys(name for each in league.rules.schedule.fixtures for name in (each.home, each.away))
    return next((name for name in names if league.team(name) is squad), squad.name)


def is_a_date(typed: str) -> bool:
    return bool(_DATE.fullmatch(fold(typed)))


def next_match(squad: Squad, league: League, when: str = NEXT) -> tuple[Fixture, Squad]:
    """The first still to play, or the first such in a week of that number."""
    schedule, name = league.rules.schedule, as_scheduled(squad, league)
    week = int(number) if (number := fold(when).removeprefix("week ")).isdigit() else None
    if not (coming := [each for each in schedule.to_play(name) if week in (None, each.week)]):
        lacking = (
            f"{squad.name} has no match left {'on the schedule' if week is None else f'in week {week}'}."
        )
        raise BadInput(lacking if schedule.fixtures else NO_SCHEDULE)
    if not (opponent := league.team(coming[0].opponent(name))):
        raise BadInput(f"{squad.name} plays {coming[0].opponent(name)} next, whose roster I don't have.")
    return coming[0], opponent


def opponents(typed: Sequence[str], own: str, naming: Naming, turn: Turn) -> Side:
    """One team, the next one that `own` or else the coach's team plays, or some fighters."""
    league = naming.league
    if len(typed) == 1 and is_a_date(typed[0]):
        ours = league.team(own) or team_or_own("", naming, turn)
        return roster_side(next_match(ours, league, typed[0])[1], league)
    if len(typed) == 1 and (league.team(typed[0]) or not league.lexicon.meant("fighter", typed[0])):
        return roster_side(named_team(typed[0], naming), league)
    if len(typed) > TEAM_SIZE:
        raise BadInput(f"A side has at most {TEAM_SIZE} fighters.")
    return Side(members=tuple(Build(character=naming.one("fighter", name)) for name in typed))


def roster_side(squad: Squad, league: League) -> Side:
    """In the team's usual order, with no builds."""
    if not squad.roster:
        raise BadInput(f"I have no roster for {squad.name}.")
    order = usual_order(uses_of(squad, league), squad.roster, league.catalogue)
    return Side(name=squad.name, members=tuple(Build(character=who) for who in order))


def uses_of(squad: Squad, league: League) -> Uses:
    """The fights of the sides that the team fielded. They come from battles alone, never from saved work."""
    uses, squads = league.model.uses, list(league.squads.values())
    teams = teams_of(uses.ledger, squads, league.team, league.catalogue)
    return uses.only(teams[uses["battle"], uses["side"]] == squads.index(squad))
