"""Whole matches: each side checked, and its chance to win."""

from collections.abc import Iterator, Sequence

from graph.capsules.views import wording
from graph.capsules.views.lineup import budget, build_facts
from graph.capsules.views.verdicts import legality, reviewed
from graph.charts import Estimate, Estimates
from graph.facts import Facts, PredictionFacts
from graph.reply import Line, Reply, Section
from knowledge.capsules.league import League
from knowledge.capsules.lineup_files import Match
from rules.capsules.catalogue import Build
from rules.capsules.estimates.odds import Odds, fighters_of, odds
from rules.capsules.lineup import Lineup, Side
from rules.capsules.week.fielding import outfitted
from rules.wording import listed

FEW_BATTLES = 30
METHOD = (
    "Each chance has a 90% interval. Leads are marked down to what has held up on "
    "later battles, and a build is marked down for lying beyond those that have been tried."
)


def lineups_in(match: Match, map_id: str, *, test: bool) -> list[Lineup]:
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
            opponent=second if place == 0 else None,
        )
        for place, side in enumerate(match.sides)
    ]


def as_fielded(sides: Sequence[Lineup], league: League) -> list[tuple[Build, ...]]:
    """Both sides, with the best builds against the other for fighters who were given no capsules."""
    facing = (side.but(rivals=other, leads=True) for side, other in zip(sides, reversed(sides), strict=True))
    return [outfitted(side, league.model, league.rules) for side in facing]


def show_matches(matches: Sequence[Match], league: League, map_id: str, *, test: bool) -> Reply:
    sections, problems, facts, bars = [], list[str](), Facts(), list[Estimate]()
    for number, match in enumerate(matches, 1):
        sides = lineups_in(match, map_id, test=test)
        labels = [side.name or f"Team {n}" for n, side in enumerate(sides, 1)]
        labels = labels if len(set(labels)) == len(labels) else [f"{labels[0]} {n}" for n in (1, 2)]
        title, teams, chances = match.name or f"Match {number}", [side.members for side in sides], [""]
        if len(sides) == 2:
            teams = as_fielded(sides, league)
            found = odds(league.model, teams[0], teams[1], map_id)
            chances = [f" {wording.chance(each)}" for each in (found, found.reversed)]
            bars.append(
                Estimate(label=f"{title}: {labels[0]}", value=found.chance, interval=(found.low, found.high))
            )
            row = {"match": title, "team1": labels[0], "team2": labels[1], **prediction(found).model_dump()}
            facts = facts.but(prediction=facts.prediction or prediction(found), stats=(*facts.stats, row))
            problems += [*_uneven(sides), *outside_the_data(sides, league)]
        lines: list[Line | str] = []
        for place, (side, team) in enumerate(zip(sides, teams, strict=True)):
            review = reviewed(side, league, misread=any(match.misread[place : place + 1]))
            problems += [f"{title}, {labels[place]}: {problem}" for problem in review.problems]
            facts = facts.but(builds=facts.builds + build_facts(team, review.legal, league.catalogue))
            standing = (
                legality(review)
                if team == side.members
                else "built as well as I can, where no capsules were given"
            )
            lines += [Line(lead=labels[place] + chances[place], text=standing), *_roll(side, team, league)]
        sections.append(Section(title=title, lines=tuple(lines)))
    chart = Estimates(title="Team 1's chance", rows=tuple(bars), reference=0.5, percent=True)
    return Reply(
        title="Each side's chance to win" if bars else "Lineups",
        sections=tuple(sections),
        problems=tuple(dict.fromkeys(problems)),
        notes=(f"{wording.sample(league)} {METHOD * bool(bars)}".strip(),),
        charts=(chart,) if len(bars) > 1 else (),
        facts=facts,
    )


def prediction(found: Odds) -> PredictionFacts:
    chance, low, high = (round(each, 4) for each in (found.chance, found.low, found.high))
    return PredictionFacts(team1_win=chance, team1_low=low, team1_high=high)


def outside_the_data(sides: Sequence[Side], league: League) -> Iterator[str]:
    """With no battles at all, the small print says so once."""
    model, catalogue = league.model, league.catalogue
    if not model.ledger:
        return
    unseen = [
        who for side in sides for who in fighters_of(side.members) if who not in model.uses.by_character
    ]
    for has_stats, basis in ((True, "stats and any other forms"), (False, "a guess of average strength")):
        if names := [
            catalogue.character(who) for who in dict.fromkeys(unseen) if (who in catalogue.stats) == has_stats
        ]:
            yield f"Outside the data: nobody has started as {listed(names, 'or', 5)}, so I rely on {basis}."
    size = max(len(side.members) for side in sides)
    if (played := int((model.ledger.battles["size"] == size).sum())) < FEW_BATTLES:
        yield f"Outside the data: only {played} of the battles were {size}v{size}."
    if model.battles_at_level < min(FEW_BATTLES, len(model.ledger)):
        count = f"only {model.battles_at_level}" if model.battles_at_level else "none"
        level = wording.difficulty(model.level)
        yield f"Outside the data: the difficulty now is {level}, and I have {count} of its battles."


def _roll(side: Side, team: Sequence[Build], league: League) -> Iterator[str]:
    catalogue = league.catalogue
    for given, build in zip(side.members, team, strict=True):
        worn = (
            budget(build, league) if given.capsules else "assumed build" if build.capsules else "no capsules"
        )
        yield f"{catalogue.character(build.character)} · {catalogue.strategy(build.ai)} · {worn}"


def _uneven(sides: Sequence[Side]) -> list[str]:
    sizes = [len(side.members) for side in sides]
    if sizes[0] == sizes[1]:
        return []
    counts = listed(map(str, sizes))
    return [f"The sides have {counts} fighters. The chance is for the first {min(sizes)} of each."]
