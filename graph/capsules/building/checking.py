"""Lineups that coaches bring: checking them, predicting matches, and writing them back out."""

from collections.abc import Sequence

from graph.capsules import wording
from graph.capsules.building.cabinets import CABINETS, save_new
from graph.capsules.building.showing import budget, build_facts, legality, show_lineup
from graph.capsules.requests import Check, Export, Predict, ShowLineup, Wish, WorkKind
from graph.capsules.scope import Naming, league_for_reply
from graph.charts import Estimate, Estimates
from graph.facts import Facts, PredictionFacts
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.capsules.league import League
from knowledge.capsules.lineup_files import Match, read_lineups, write_lineup, write_matches
from knowledge.files import File
from knowledge.names import Unknown, fold
from knowledge.store.works import Work
from rules.capsules.lineup import Lineup, Side
from rules.capsules.outlook import first_side_wins
from rules.errors import BadInput
from rules.wording import clipped, listed

WAIVER = "If this is for a test, say so: tests waive the team limits."


def check(request: Check, turn: Turn) -> Reply:
    """What is checked becomes the coach's current build or team."""
    league = league_for_reply(turn)
    naming = Naming(league, request)
    if request.files:
        matches, problems = read_lineups(request.files, league.catalogue, league.lexicon)
    elif request.members:
        problems = []
        matches = [Match((_side(request.members, naming, problems),))]
    else:
        raise BadInput("Attach a match builder YAML file, or name a fighter and its capsules.")
    map_id = naming.optional("map", request.map) or ""
    lineup = _lineups(matches[0], map_id, test=request.test)[0]
    kind: WorkKind = "team" if len(lineup.members) > 1 or lineup.name else "build"
    work = save_new(lineup, kind, "Imported", league, turn)
    reply = _exported(work, turn) if request.export else show_lineup(work, turn)
    if len(matches) > 1 or lineup.opponent:
        whole = _matches(matches, league, map_id, test=request.test)
        reply = whole.but(subject=reply.subject, controls=reply.controls)
    hint = kind == "team" and not lineup.test and any("The team" in problem for problem in reply.problems)
    return reply.but(
        problems=(*problems, *reply.problems),
        notes=(*reply.notes, *[WAIVER] * (hint and league.rules.testing.waives_team_limits)),
        then=request.then and request.then.but(kind=kind),
    )


def predict(request: Predict, turn: Turn) -> Reply:
    league = league_for_reply(turn)
    naming, problems = Naming(league, request), list[str]()
    if request.files:
        matches, problems = read_lineups(request.files, league.catalogue, league.lexicon)
        if [len(match.sides) for match in matches] == [1, 1]:
            matches = [Match((matches[0].sides[0], matches[1].sides[0]))]
    else:
        saved = None if request.first else CABINETS[request.kind].find(request, turn).body
        first = saved or _side(request.first, naming, problems)
        second = _side(request.second, naming, problems) if request.second else saved and saved.opponent
        matches = [Match((first, second) if second else (first,))]
    if all(len(match.sides) < 2 for match in matches):
        raise BadInput("A prediction needs two sides. Attach a match file, or say “Jiren vs Hit”.")
    reply = _matches(matches, league, naming.optional("map", request.map) or "", test=request.test)
    return reply.but(problems=(*problems, *reply.problems))


def show(request: ShowLineup, turn: Turn) -> Reply:
    return show_lineup(CABINETS[request.kind].find(request, turn), turn)


def export(request: Export, turn: Turn) -> Reply:
    return _exported(CABINETS[request.kind].find(request, turn), turn)


def yaml_file(name: str, text: str) -> File:
    return File(name=f"{fold(name).replace(' ', '-')[:60] or 'lineup'}.yaml", data=text.encode())


def _exported(work: Work[Lineup], turn: Turn) -> Reply:
    shown, lineup, catalogue = show_lineup(work, turn), work.body, league_for_reply(turn).catalogue
    if lineup.opponent:
        text = write_matches([Match((lineup, lineup.opponent), work.name)], catalogue)
    else:
        text = write_lineup(lineup, catalogue, as_team=work.kind.name == "team")
    nameless = ["It has no fighter yet: say “put it on Jiren”."] * (not lineup.members[0].character)
    return shown.but(
        text="Ready for the match builder." if all(b.legal for b in shown.facts.builds) else "Not legal yet.",
        sections=(Section(lines=tuple(text.splitlines()), verbatim=True),),
        problems=(*shown.problems, *nameless),
        files=(yaml_file(work.name, text),),
        notes=(),
        controls=shown.controls[1:],
    )


def _side(members: Sequence[Wish], naming: Naming, problems: list[str]) -> Side:
    """Words that are near no capsule's name are reported, and the rest still checked."""
    names, builds = naming.league.lexicon.names["capsule"], []
    for wish in members:
        unknown = [typed for typed in wish.add if names.lookup(typed) == Unknown()]
        problems += [f"I know no capsule called “{clipped(typed, 60)}”." for typed in unknown]
        builds.append(naming.build(wish.but(add=tuple(typed for typed in wish.add if typed not in unknown))))
    return Side(members=tuple(builds))


def _lineups(match: Match, map_id: str, *, test: bool) -> list[Lineup]:
    first, second = match.sides[0], match.sides[-1] if len(match.sides) > 1 else None
    test = test or bool(second and first.name and first.name == second.name)  # a team against itself
    return [
        Lineup(
            members=side.members,
            name=side.name,
            fusions=side.fusions,
            map=map_id,
            test=test,
            size=1 if second and len(side.members) == 1 else None,
            opponent=second if side is first else None,
        )
        for side in match.sides
    ]


def _matches(matches: Sequence[Match], league: League, map_id: str, *, test: bool) -> Reply:
    sections, problems, facts, bars = [], list[str](), Facts(), list[Estimate]()
    for number, match in enumerate(matches, 1):
        sides = _lineups(match, map_id, test=test)
        labels = [side.name or f"Team {n}" for n, side in enumerate(sides, 1)]
        labels = labels if len(set(labels)) == len(labels) else [f"{labels[0]} {n}" for n in (1, 2)]
        title, chances = match.name or f"Match {number}", [""]
        if len(sides) == 2:
            chance = first_side_wins(league.model, sides[0].members, sides[1].members, map_id)
            chances = [f" {chance:.0%}", f" {1 - chance:.0%}"]
            bars.append(Estimate(label=f"{title}: {labels[0]}", value=chance))
            row = {"match": title, "team1": labels[0], "team2": labels[1], "team1_win": round(chance, 4)}
            first = facts.prediction or PredictionFacts(team1_win=round(chance, 4))
            facts = facts.but(prediction=first, stats=(*facts.stats, row))
            problems += _uneven(sides)
        lines: list[Line | str] = []
        for side, label, shown in zip(sides, labels, chances, strict=True):
            review = league.review(side)
            problems += [f"{title}, {label}: {problem}" for problem in review.problems]
            facts = facts.but(builds=facts.builds + build_facts(side.members, review.legal, league.catalogue))
            lines += [Line(lead=label + shown, text=legality(all(review.legal), side)), *_roll(side, league)]
        sections.append(Section(title=title, lines=tuple(lines)))
    chart = Estimates(title="Team 1's chance", rows=tuple(bars), reference=0.5, percent=True)
    return Reply(
        title="Each side's chance to win" if bars else "Lineups",
        sections=tuple(sections),
        problems=tuple(problems),
        notes=(f"{wording.sample(league)} Fighters and AI strategies decide more than capsules do.",),
        charts=(chart,) if len(bars) > 1 else (),
        facts=facts,
    )


def _roll(side: Side, league: League) -> list[str]:
    catalogue = league.catalogue
    return [
        f"{catalogue.character(build.character)} · {catalogue.strategy(build.ai)} · "
        + (budget(build, league) if build.capsules else "no capsules")
        for build in side.members
    ]


def _uneven(sides: Sequence[Side]) -> list[str]:
    sizes = [len(side.members) for side in sides]
    if sizes[0] == sizes[1]:
        return []
    counts = listed(map(str, sizes))
    return [f"The sides have {counts} fighters. The chance is for the first {min(sizes)} of each."]
