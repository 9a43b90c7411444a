"""A scouting report. It is made from battles alone, never from a coach's saved work."""

from collections.abc import Iterator

import numpy as np

from graph.capsules.requests import BuildTeam, Predict, ShowFighters, Week
from graph.capsules.scope import Naming, league_for_reply
from graph.capsules.teams import (
    as_scheduled,
    is_a_date,
    named_team,
    next_match,
    own_team,
    team_or_own,
    uses_of,
    which_team,
)
from graph.capsules.views import tables, wording
from graph.controls import Button, Control, Menu, Option
from graph.facts import Facts
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.capsules.league import League
from rules.capsules.catalogue import Catalogue
from rules.capsules.eligibility import Squad
from rules.capsules.tallies import Uses
from rules.capsules.week.scouting import by_position, days_of, latest_builds, of_family, usual_order
from rules.wording import counted, listed

MOST_OTHERS = 6
SOURCES = (
    "From battle files alone. A side goes by the team name in its file, or else by the roster that holds all "
    "its fighters. Dates are when the files were made or first seen; those of a first sync have none."
)


def scout(request: Week, turn: Turn) -> Reply:
    league = league_for_reply(turn)
    squad, opening = _scouted(request, league, turn)
    catalogue, uses = league.catalogue, uses_of(squad, league)
    order = usual_order(uses, squad.roster, catalogue)
    records = {who: of_family(uses, who, catalogue) for who in order}
    sections = [
        Section(title="Usual order", lines=tuple(_order(records, catalogue))),
        *(
            Section(title=catalogue.character(who), lines=tuple(_card(who, own, catalogue)))
            for who, own in records.items()
        ),
        Section(title="Also tested", lines=tuple(_others(uses, squad, catalogue))),
    ]
    rates = {catalogue.character(who): own.total for who, own in records.items()}
    return Reply(
        title=f"Scouting {squad.name}",
        text="\n".join(filter(None, [opening, _summary(uses)])),
        sections=tuple(section for section in sections if section.lines),
        notes=(f"{SOURCES} {wording.difficulties(uses)}".strip(),),
        charts=tables.rates_chart("Win rate, with 90% intervals", rates),
        controls=tuple(_controls(squad, own_team(league, turn), catalogue)),
        facts=Facts(stats=tuple(_row(who, own, squad, catalogue) for who, own in records.items())),
        listed=tuple(map(catalogue.character, order)),
    )


def _scouted(request: Week, league: League, turn: Turn) -> tuple[Squad, str]:
    naming = Naming(league, request)
    if request.team.strip() and not is_a_date(request.team):
        return named_team(request.team, naming), ""
    if not league.rules.schedule.fixtures:
        raise which_team("Which team shall I scout?", league, lambda name: request.but(team=name))
    own = team_or_own("", naming, turn)
    fixture, opponent = next_match(own, league, request.team)
    lead = "Next" if fixture == next_match(own, league)[0] else "Later"
    return opponent, f"{lead} for {own.name}: {wording.fixture(fixture, as_scheduled(own, league))}"


def _summary(uses: Uses) -> str:
    if not uses:
        return "I have no battle that this team is known to have played."
    leads = uses.only(uses["place"] == 0)
    _, firsts, sides = np.unique(leads["battle"], return_index=True, return_counts=True)
    others = leads.only(firsts[sides == 1]).total
    battles = f"{counted(len(firsts), 'battle')} in {counted(uses.total.tests, 'test')}{wording.span(uses)}"
    which = f" of the {others.uses:,} that were not against itself" * (others.uses < len(firsts))
    return f"{battles}. It won {others.wins:,}{which}."


def _order(records: dict[str, Uses], catalogue: Catalogue) -> Iterator[Line]:
    for number, (who, uses) in enumerate(records.items(), 1):
        places = [
            f"{name.lower()} {len(held)}" for name, held in by_position(uses).items() if name != "Alone"
        ]
        yield Line(
            lead=f"{number}. {catalogue.character(who)}", text=", ".join(places) or "not seen in a team"
        )


def _card(who: str, uses: Uses, catalogue: Catalogue) -> Iterator[str | Line]:
    if not uses:
        yield "No fight for this team yet."
        return
    total, [latest] = uses.total, latest_builds(uses, 1)
    yield f"{wording.tested(total).capitalize()}, {total.mean_damage:,.0f} damage a fight"
    if set(forms := uses.by_character) != {who}:
        yield Line(lead="Starts as:", text=wording.commonest(forms, catalogue.character))
    yield Line(lead="AIs:", text=wording.commonest(uses.by("ai"), catalogue.strategy))
    when = f", {wording.day(days[1])}" if (days := days_of(latest.uses)) else ""
    yield Line(lead=f"Last build{when}:", text=wording.loadout(latest.build, catalogue))


def _others(uses: Uses, squad: Squad, catalogue: Catalogue) -> Iterator[str]:
    tried = {
        who: seen for who, seen in uses.by_character.items() if catalogue.family(who) not in squad.signed
    }
    if tried:
        most_used = sorted(tried, key=lambda who: -tried[who].uses)
        yield listed(
            (f"{catalogue.character(who)} ({tried[who].uses})" for who in most_used), most=MOST_OTHERS
        )


def _row(who: str, uses: Uses, squad: Squad, catalogue: Catalogue) -> tables.Row:
    last, days = next((worn.build for worn in latest_builds(uses, 1)), None), days_of(uses)
    return {
        "name": catalogue.character(who),
        "team": squad.name,
        **tables.counts_row(uses.total),
        "last_ai": catalogue.strategy(last.ai) if last and last.ai else None,
        "last_capsules": [catalogue.capsule(key) for key in last.capsules] if last else [],
        "first_seen": days and days[0].isoformat(),
        "last_seen": days and days[1].isoformat(),
    }


def _controls(squad: Squad, own: Squad | None, catalogue: Catalogue) -> Iterator[Control]:
    if squad is not own and squad.roster:
        yield Button(label="Choose a lineup", request=BuildTeam(against=(squad.name,)), style="primary")
        yield Button(label="Our odds", request=Predict(against=squad.name))
    if options := tuple(Option(label=name, value=name) for name in map(catalogue.character, squad.roster)):
        request = ShowFighters(view="history")
        yield Menu(
            placeholder="A fighter's history",
            request=request,
            field="character",
            options=options,
            shows="below",
        )
