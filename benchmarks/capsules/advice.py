"""Builds and odds for the league's own rosters, through the graph: `python -m benchmarks.capsules.advice`."""

import asyncio
import json
from collections.abc import Iterator, Sequence
from statistics import mode
from typing import Any

from benchmarks.capsules.seasons import LATER
from benchmarks.capsules.speed import timed
from benchmarks.harness import DATA, real_engine, report, share
from graph.capsules import requests as ask
from graph.capsules.scope import league_at
from graph.engine import Engine
from graph.facts import BuildFacts
from graph.reply import Reply
from graph.turn import Actor
from knowledge.files import File

FIXTURES = 12
NEED_CHARGING = (
    *("Super Warrior", "Super Sparking!", "Style of the Strong", "Sparking! Plus", "Power Unleashed"),
    *("Finishing Blow", "Divine Blow", "Ultimate Burst", "Fighting Spirit"),
    *("Defense Strategy: Gauge Recovery", "Balanced Strategy: Sparking!", "Attack Strategy: Ultimate Blasts"),
)


def unusable(build: BuildFacts, forms: dict[str, Any], transforming: set[str]) -> Iterator[str]:
    """Judged by name from the league's own files, and not by the bot's reading of effects."""
    form, worn = forms.get(build.character or "", {}), {*build.capsules, build.ai}
    traits = form.get("miscellaneous") or ""
    lacks = {
        NEED_CHARGING: form.get("kiCharge") == 0,
        ("Super Transformation", "Brolys Ring"): build.character not in transforming,
        ("Rising Fighting Spirit", "Latent Power Unleashed 1", "Latent Power Unleashed 2"): form.get(
            "startingKi"
        )
        == 5,
        ("Ki Control", "The Secret to Dragon Dashes"): "Free Dragon Dash" in traits,
        ("Super Movement Master", "The Secret to Super Movements"): "Super Movement" not in traits,
        ("High-Speed Movement Master", "The Secret to High-Speed Movements"): "High-Speed" not in traits,
        ("Rush Ki Blast Count Boost",): form.get("kiBlastLimit") == 999,
    }
    return (name for names, lacking in lacks.items() if lacking for name in names if name in worn)


def has_reason(reply: Reply) -> bool:
    """It says that this is the default, or gives a fact about the fighter."""
    lines = [
        line
        for section in reply.sections
        if section.title.startswith(("Why", "The choice"))
        for line in section.plain_lines()
    ]
    return any(
        line.startswith("These are the league's default")
        or (line.startswith(("With", "As the lead")) and ": it " in line)
        for line in lines
    )


def variety(replies: Sequence[Reply], label: str) -> Iterator[tuple[str, str, str]]:
    """Of the best builds of the rosters' fighters."""
    sets, ais = zip(
        *((frozenset(r.facts.builds[0].capsules), r.facts.builds[0].ai) for r in replies), strict=True
    )
    same = share([each == mode(sets) for each in sets])
    yield (
        f"{label}: fighters who get the commonest capsules",
        "25% at most",
        f"{same}, among {len(set(sets))} sets",
    )
    yield f"{label}: the commonest AI, {mode(ais)}", "", share([ai == mode(ais) for ai in ais])
    yield (
        f"{label}: replies with a reason, or that say it is the default",
        "",
        share([*map(has_reason, replies)]),
    )


async def both_odds(engine: Engine, home: str, away: str) -> float:
    """Each rival builds a team, and asks for its odds."""
    total = 0.0
    for team, other in ((home, away), (away, home)):
        requests = ask.BuildTeam(team=team), ask.Predict(kind="team", against=other)
        _, [_, odds] = await timed(engine, requests, Actor(team, "public", "general"))
        total += odds.facts.prediction.team1_win if odds.facts.prediction else 0
    return total


async def main() -> None:
    forms = {
        form["name"]: form for form in json.loads((DATA / "league/calculator/characters.json").read_bytes())
    }
    links = json.loads((DATA / "league/transformations.json").read_bytes()).values()
    transforming = {link["name"] for link in links if isinstance(link, dict) and link["transformsTo"]}
    async with real_engine("league") as engine:
        league = await engine.peek(Actor("coach", "public"), league_at)
        rosters = [
            league.catalogue.character(who) for squad in league.squads.values() for who in squad.roster
        ]
        odd = [
            name
            for name, form in forms.items()
            if form.get("id") and (not form["kiCharge"] or form["startingKi"] == 5)
        ]
        _, built = await timed(engine, (ask.BuildCapsules(wish=ask.Wish(character=name)) for name in rosters))
        styled = (
            ask.Wish(character=name, more=(style,))
            for name in odd
            for style in ("ultimate", "ki", "sparking")
        )
        _, others = await timed(engine, (ask.BuildCapsules(wish=wish, leads=True) for wish in styled))
        _, teams = await timed(engine, (ask.BuildTeam(team=name) for name in league.squads))
        sums = [await both_odds(engine, f.home, f.away) for f in league.rules.schedule.fixtures[:FIXTURES]]
        manager, later = (
            Actor("manager", "later", manages_server=True),
            File(name=LATER.name, data=LATER.read_bytes()),
        )
        await engine.run(ask.ManageLeague(action="import", files=(later,)), manager, None)
        _, rebuilt = await timed(
            engine, (ask.BuildCapsules(wish=ask.Wish(character=name)) for name in rosters), manager
        )
    builds = [build for reply in (*built, *rebuilt, *others, *teams) for build in reply.facts.builds]
    idle = [any(unusable(build, forms, transforming)) for build in builds]
    report(
        [
            *variety(built, "As synced"),
            *variety(rebuilt, "With the later battles"),
            ("Recommended builds with a capsule or AI that the fighter can't use", "none", share(idle)),
            (
                f"Two rivals' odds add up to, over {len(sums)} fixtures",
                "75-125%",
                f"{min(sums):.0%} to {max(sums):.0%}",
            ),
        ]
    )


if __name__ == "__main__":
    asyncio.run(main())
