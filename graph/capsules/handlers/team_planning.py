"""From a request for a team to who plays, in what order, and what each one's build must meet."""

from collections.abc import Mapping, Sequence
from math import inf

from graph.capsules.handlers.members import place_of, reordered
from graph.capsules.handlers.planning import (
    Plan,
    allowed,
    asked_wishes,
    met_wishes,
    needs_any_form,
    new_lineup,
)
from graph.capsules.opponents import fielded_against
from graph.capsules.requests import BuildTeam, Wish
from graph.capsules.scope import Naming
from graph.capsules.teams import named_team, opponents, own_team, roster_side, team_label, team_or_own
from graph.capsules.views import wording
from graph.controls import MENU_OPTIONS
from graph.reply import Line, Unclear
from graph.turn import Turn
from knowledge.capsules.league import League
from rules.capsules.catalogue import Build
from rules.capsules.eligibility import Squad, squad_of
from rules.capsules.estimates.model import Model
from rules.capsules.estimates.odds import fighters_of
from rules.capsules.lineup import Lineup
from rules.capsules.team import Member
from rules.capsules.week.fielding import ratings, running_order, strongest
from rules.errors import BadInput
from rules.wording import counted, listed

MOST_CANDIDATES = 15


def plan_team(request: BuildTeam, league: League, turn: Turn) -> Plan:
    naming, shared = Naming(league, request), request.wish.but(add=())
    name, wanted = _candidates(request, naming, turn)
    wanted = _without(request.benched, wanted, naming)
    own = [member.joined(shared) for member in wanted]
    rivals = opponents(request.against, name, naming, turn) if request.against else None
    if rivals and rivals.name and rivals.name == name and not request.test:
        raise BadInput(f"{name} can play itself only in a test.")
    size = min(
        request.pick or (len(rivals.members) if rivals and not request.members else len(own)), len(own)
    )
    lineup = new_lineup(request, own, naming, name).but(rivals=rivals, leads=True)
    plan = Plan("team", league, lineup.but(size=1 if size == 1 and rivals else None))
    if request.pick and request.pick > len(own):
        plan.unmet.append(f"There are only {len(own)} to pick from, so all of them play.")
    outlooks = plan.lineup.outlooks(league.model)
    members = [
        Member(outlook, build.ai, met_wishes(wish, outlook, plan, naming))
        for outlook, build, wish in zip(outlooks, lineup.members, own, strict=True)
    ]
    fixed = {place_of(typed, lineup.members, naming): at for typed, at in request.places.items()}
    if len(fixed) > size:
        raise BadInput(f"That names {len(fixed)} fighters who must play, for {counted(size, 'place')}.")
    places = _chosen(members, size, plan, fixed, free_order=not request.members)
    fielded = [lineup.members[place] for place in places]
    ordered = reordered(fielded, {typed: at for typed, at in request.places.items() if at}, naming)
    places = [lineup.members.index(build) for build in ordered] if any(fixed.values()) else places
    lineup = plan.lineup.but(
        members=tuple(lineup.members[place] for place in places),
        wishes=asked_wishes(shared, plan, naming),
        own_wishes={members[place].outlook.character: members[place].wishes for place in places},
    )
    if rivals and rivals.name:
        lineup = lineup.but(rivals=fielded_against(rivals, lineup, league))
    plan.lineup = _under_own_name(lineup, own_team(league, turn), league)
    plan.lineup = plan.lineup.but(any_form=needs_any_form(plan.lineup, league))
    plan.somewhere = allowed(naming.capsules(request.wish.add), plan)
    return plan


def _candidates(request: BuildTeam, naming: Naming, turn: Turn) -> tuple[str, Sequence[Wish]]:
    """The team's name, and the fighters to choose from."""
    league = naming.league
    if len(request.members) > MOST_CANDIDATES:
        raise BadInput(f"I pick from at most {MOST_CANDIDATES} fighters.")
    if request.members:
        return team_label(request.team, naming), request.members
    if request.team:
        squad = named_team(request.team, naming)
    elif own_team(league, turn) or (league.squads and (request.against or request.pick)):
        squad = team_or_own("", naming, turn)
    else:
        choices = [(name, request.but(team=name)) for name, each in league.squads.items() if each.roster]
        raise Unclear("Who is on the team? Name up to five fighters, lead first.", choices[:MENU_OPTIONS])
    fighters = map(league.catalogue.character, fighters_of(roster_side(squad, league).members))
    return squad.name, [Wish(character=name) for name in fighters]


def _without(benched: Sequence[str], wanted: Sequence[Wish], naming: Naming) -> Sequence[Wish]:
    builds = [Build(character=naming.optional("fighter", wish.character)) for wish in wanted if benched]
    out = {place_of(typed, builds, naming) for typed in benched}
    if len(out) == len(wanted):
        raise BadInput("A team needs at least one fighter.")
    return [wish for place, wish in enumerate(wanted) if place not in out]


def _chosen(
    members: Sequence[Member], size: int, plan: Plan, fixed: Mapping[int, int], *, free_order: bool
) -> list[int]:
    """The places of those who play, lead first. Those in `fixed` must, and may have a place in the order."""
    model, places = plan.league.model, list(range(len(members)))
    picking = size < len(members)
    strengths = ratings(members, plan.rules, size) if picking or model.order.seen else [0.0] * size
    if picking:
        places = strongest([inf if at in fixed else each for at, each in enumerate(strengths)], size)
        last = min(strengths[place] for place in places)
        benched = (
            f"{model.catalogue.character(member.outlook.character)} "
            f"({wording.signed(member.outlook.points(strength - last))})"
            for place, (member, strength) in enumerate(zip(members, strengths, strict=True))
            if place not in places
        )
        plan.choices.append(
            Line(lead="Left out:", text=f"{listed(benched)}, in points against the last one in")
        )
    if free_order:
        order = running_order([members[place] for place in places], [strengths[place] for place in places])
        places = [places[place] for place in order]
    if size > 1 and (free_order or picking or plan.lineup.rivals):
        asked = "as you asked, and otherwise " * any(fixed.values())
        plan.choices.append(Line(lead="Order:", text=asked + _why_this_order(model, chosen=free_order)))
    return places


def _why_this_order(model: Model, *, chosen: bool) -> str:
    battles = counted(model.order.battles, "team battle")
    if model.order.seen:
        when = "late" if model.order.score > 0 else "early"
        shown = f"in {battles}, sides did better with their stronger fighters {when}"
        return f"by strength, since {shown}." if chosen else f"as you gave it, though {shown}."
    how = (
        "the team's usual one, but that whoever gains most by a switch-in doesn't lead"
        if chosen
        else "as you gave it"
    )
    return f"{how}. {battles.capitalize()} don't show that order matters, beyond who can switch in."


def _under_own_name(lineup: Lineup, own: Squad | None, league: League) -> Lineup:
    theirs = own and not lineup.name and squad_of(fighters_of(lineup.members), [own], league.catalogue)
    return lineup.but(name=theirs.name) if theirs else lineup
