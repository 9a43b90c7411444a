"""The public league's real files."""

import json

import pytest

from bot.plain import as_text
from graph.capsules import requests as ask
from graph.capsules.scope import league_at
from tests.support.homes import real_data, real_samples


@pytest.fixture
def settings(real_settings):
    return real_settings


async def test_the_known_counts(talk):
    league = await talk.engine.peek(talk.actor, league_at)
    battles = list(league.season.battles())
    assert (len(battles), sum(battle.first_won for battle in battles)) == (1006, 481)
    assert [sum(battle.size == size for battle in battles) for size in range(1, 6)] == [297, 177, 448, 62, 22]
    records = [record for battle in battles for side in battle.sides for record in side]
    assert (len(records), len(league.model.uses)) == (4603, 4522)
    assert (len({record.character for record in records}), len(league.model.uses.by_capsule)) == (122, 80)
    spot_checks = {
        "win rate of rush attack boost 3": (900, 409, 37_132_225),
        "light body stats": (823, 412, 33_404_049),
        "rush attack boost 3 with super warrior win rate": (87, 44, 4_134_302),
        "win rate of the ultimate blasts ai": (584, 303, 26_163_906),
        "win rate of Gohan (Teen) Super Saiyan": (155, 89, 6_833_541),
    }
    for text, expected in spot_checks.items():
        row = (await talk.say(text)).facts.stats[0]
        assert (row["uses"], row["wins"], row["total_damage"]) == expected, text
    assert not any(pair.proven for pair in league.model.pairs.values())

    capsules = {capsule.name: capsule for capsule in league.catalogue.capsules.values()}
    assert len(capsules) == 94
    assert [
        name for name, c in capsules.items() if not c.modifiers or not all(m.benefit for m in c.modifiers)
    ] == []
    archetypes = {
        "aggressive": ("Rush Attack Boost 3", "Master Strike"),
        "defensive": (
            "The Secret to Counters",
            "Power Body",
            "Warming Up",
            "Latent Power!",
            "Waters Blessing",
        ),
        "technical": ("God Ki", "Super Transformation", "Active Heart", "Rising Tension"),
    }
    for archetype, names in archetypes.items():
        assert {capsules[name].archetype for name in names} == {archetype}


async def test_the_sample_messages_and_a_roster(talk):
    lines = [json.loads(line) for line in real_samples("messages.jsonl").read_text().splitlines()]
    for line in (line for line in lines if line["expect"]["intent"].startswith(("capsule", "modify_build"))):
        if line["context"] == "build":
            await talk.say("rate my hit: blast attack boost 2, savior")
        reply, expected = await talk.say(line["text"]), line["expect"]
        assert (reply.intent, bool(reply.question)) == (expected["intent"], "clarify" in expected), line
        if "character" in expected:
            assert reply.facts.builds[0].character == expected["character"]
    team = await talk.say("build a team for time patrol")
    assert ([build.legal for build in team.facts.builds], team.problems) == ([True] * 5, ())


async def test_the_leagues_own_rules_file_in_soft_mode(talk):
    rules = {"capsule-rules.yaml": real_data("league/capsule-rules.yaml").read_bytes()}
    assert "soft" in (await talk.but(manages_server=True).say("use the soft ones", rules)).text
    reply = await talk.say("check my hit: god ki, savior")
    assert reply.facts.builds[0].legal
    assert "God Ki is banned" in reply.problems[0]


async def test_a_fighter_who_usually_leads_is_built_as_the_lead_unless_asked_otherwise(talk):
    request = ask.BuildCapsules(wish=ask.Wish(character="Bojack"))
    usual = await talk.ask(request)
    assert "Savior" not in usual.facts.builds[0].capsules
    assert "it has led in 48 of its 83 team fights" in as_text(usual)
    assert "Savior" in (await talk.press(usual, "As a reserve")).facts.builds[0].capsules
    for other in (request.but(leads=False), request.but(wish=request.wish.but(add=("Savior",)))):
        reply = await talk.ask(other)
        assert ("Savior" in reply.facts.builds[0].capsules, "as the lead" in reply.text) == (True, False)


async def test_giants_are_rated_by_how_giants_have_done_and_not_by_their_stats_alone(talk):
    [row] = (await talk.ask(ask.ShowFighters(names=("Cell Max",)))).facts.stats
    assert row["effect"] < 0
