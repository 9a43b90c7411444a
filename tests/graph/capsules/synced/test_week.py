"""A coach's week: schedule, scouting, lineup, odds and debrief."""

from collections import Counter

import pytest
import yaml

from bot.plain import as_text
from graph.capsules import requests as ask
from knowledge.files import File
from tests.support.league import CATALOGUE, battle_file
from tests.support.synced_league import BATTLES, ROSTERS, played_between, season_file

NEW_TEST = played_between("Pride", "Earth Guard", 1, seed=7)
RESULTS = tuple(File(name=f"{n}.json", data=battle_file(b).encode()) for n, b in enumerate(NEW_TEST))


def fighters(reply):
    return [build.character for build in reply.facts.builds]


def next_opponent(reply):
    return next(row["name"] for row in reply.facts.stats if row["next"])


async def test_a_coach_is_asked_for_their_team_once_and_results_move_the_schedule_on(talk):
    asked = await talk.ask(ask.Week(view="scout"))
    answer = await talk.ask(next(c.request for c in asked.question.choices if c.label == "Pride"))
    assert answer.title == "Scouting Earth Guard"
    assert next_opponent(await talk.ask(ask.Week())) == "Earth Guard"
    assert (await talk.but(user="bob").ask(ask.Week())).question
    assert "no standings" in (await talk.ask(ask.Week(view="standings"))).text

    season = File(name="season.yaml", data=season_file("Earth Guard").encode())
    await talk.but(manages_server=True).ask(ask.ManageLeague(action="import", files=(season,)))
    assert next_opponent(await talk.ask(ask.Week())) == "Villains"
    table = [
        (r["name"], r["wins"], r["losses"]) for r in (await talk.ask(ask.Week(view="standings"))).facts.stats
    ]
    assert table == [("Earth Guard", 1, 0), ("Villains", 0, 0), ("Pride", 0, 1)]


async def test_scouting_counts_a_teams_battles_named_or_not_and_no_saved_work(talk):
    secret = ask.Loadout(character="Jiren", capsules=("Master Throw",))
    await talk.but(user="rival").ask(ask.Check(members=(secret,), team="Pride"))
    reply = await talk.ask(ask.Week(view="scout", team="pride"))
    rows = {row["name"]: row for row in reply.facts.stats}
    assert [name for name in rows if rows[name]["uses"]] == ROSTERS["Pride"][:3]
    wins = sum(battle.first_won == (battle.teams[0] == "Pride") for battle in BATTLES)
    assert f"40 battles in 20 tests, 1 Feb 2026 to 20 Feb 2026. It won {wins}." in reply.text
    last = next(battle for battle in reversed(BATTLES) if battle.sides[0][0].seconds).sides[0][0]
    assert set(rows["Jiren"]["last_capsules"]) == set(map(CATALOGUE.capsule, last.capsules))


async def test_a_lineup_is_picked_for_the_opponent_and_rivals_odds_add_up(talk):
    rival = talk.but(user="bob")
    chances = []
    for coach, team in ((talk, "Pride"), (rival, "Earth Guard")):
        await coach.ask(ask.Week(team=team, mine=True))
        reply = await coach.ask(ask.BuildTeam(against=(ask.NEXT,), pick=3))
        assert len(fighters(reply)) == 3
        assert set(fighters(reply)) < set(ROSTERS[team])
        assert max(Counter(name for build in reply.facts.builds for name in build.capsules).values()) <= 2
        assert all(
            words in as_text(reply) for words in ("legal ✓", "Left out", "don't show that order matters")
        )
        odds = await coach.press(reply, "Odds")
        found = odds.facts.prediction
        assert found.team1_low < found.team1_win < found.team1_high
        assert found.team1_win == pytest.approx(reply.facts.prediction.team1_win, abs=0.01)
        assert "as well as I do" in odds.text
        chances.append(found.team1_win)
    assert sum(chances) == pytest.approx(1, abs=0.05)
    assert "last build" in (await rival.press(odds, "Assume their last builds")).text
    exported = yaml.safe_load((await rival.press(reply, "Export")).files[0].data)
    assert exported["teamName"] == "Earth Guard"


async def test_those_who_transform_get_an_ai_for_it(talk):
    reply = await talk.ask(ask.BuildTeam(team="Pride"))
    assert {build.character for build in reply.facts.builds if build.transform_ai} == {"Jiren", "Toppo"}
    step = ask.Step(character="Jiren", transform_ai="counters")
    reply = await talk.ask(ask.Tweak(kind="team", steps=(step,)))
    members = yaml.safe_load((await talk.press(reply, "Export")).files[0].data)["members"]
    assert {m["character"]: m["transformAi"] for m in members}["Jiren"] == "Defense Strategy: Counters"


async def test_a_debrief_looks_and_an_import_gives_the_same(talk):
    looked = await talk.ask(ask.Week(view="debrief", files=RESULTS))
    assert f"Side 1 won {sum(battle.first_won for battle in NEW_TEST)} of 2" in looked.text
    assert {"Who won", "What it changes", "Test next"} < {section.title for section in looked.sections}
    jiren = looked.facts.stats[0]
    earlier = [
        r.dealt
        for b in BATTLES
        for side in b.sides
        for r in side[:1]
        if r.character == NEW_TEST[0].sides[0][0].character and r.seconds
    ]
    assert jiren["usual_damage"] == pytest.approx(sum(earlier) / len(earlier), abs=0.1)
    assert (await talk.ask(ask.ManageLeague())).facts.stats[0]["battles"] == len(BATTLES)

    imported = await talk.but(manages_server=True).ask(ask.ManageLeague(action="import", files=RESULTS))
    assert imported.facts.stats[0]["imported"] == 2
    assert (await talk.ask(ask.ManageLeague())).facts.stats[0].items() < imported.facts.stats[0].items()
    assert imported.facts.stats[1:] == looked.facts.stats
    assert (await talk.ask(ask.Week(view="debrief", team="Pride"))).facts.stats == looked.facts.stats


async def test_a_history_has_positions_builds_and_a_trend(talk):
    reply = await talk.ask(ask.ShowFighters(view="history", character="Jiren Full Power"))
    fought = sum(
        r.seconds > 0
        for b in BATTLES
        for side in b.sides
        for r in side
        if CATALOGUE.character(r.character) == "Jiren"
    )
    assert sum(row["uses"] for row in reply.facts.stats) == fought
    assert all(words in as_text(reply) for words in ("Lead: won", "20 Feb 2026", "its later ones"))
    assert len(reply.charts[0].rows) == len(reply.facts.stats) > 1


async def test_a_lineup_keeps_to_who_must_play_who_must_not_and_the_week(talk):
    await talk.ask(ask.Week(mine=True, team="Pride"))
    for who in ROSTERS["Pride"]:
        reply = await talk.say(f"pick the best 2 against Villains, {who} must play")
        assert (len(fighters(reply)), who in fighters(reply)) == (2, True)
    assert fighters(await talk.say("lineup vs Villains with Toppo leading"))[0] == "Toppo"
    assert sorted(fighters(await talk.say("lineup against Villains without Jiren"))) == [
        "Android 18", "Hit", "Toppo",
    ]  # fmt: skip
    assert (await talk.say("scout them")).title == "Scouting Villains"
    assert "in week 9" in (await talk.say("lineup for week 9")).problems[0]
