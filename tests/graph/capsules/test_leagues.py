"""A server's own battles, capsules and rules."""

import csv
import io

import pytest

from bot.plain import as_text
from graph.capsules import requests as ask
from graph.server_settings import Setup
from tests.support.league import IDS, battle_file, season, zip_of

BATTLES = season(30)
RESULTS = {"results.zip": zip_of({f"{n}.json": battle_file(battle) for n, battle in enumerate(BATTLES)})}
HEADER = "Item Names,ID,Type,Exclusive To,Cost,Effect\n"


@pytest.fixture
def admin(talk):
    return talk.but(manages_server=True)


async def battles(talk):
    return (await talk.say("league status")).facts.stats[0]["battles"]


async def test_an_import_counts_each_battle_once_in_its_own_server(admin):
    reply = await admin.say(files={"one.json": battle_file(BATTLES[0]), "bad.json": "{"})
    assert reply.facts.stats[0]["imported"] == 1
    assert "bad.json" in reply.problems[0]
    [row] = (await admin.say(files=RESULTS)).facts.stats
    assert (row["imported"], row["duplicates"], row["battles"]) == (29, 1, 30)
    assert await battles(admin.but(server="other")) == 0
    fought = [r for battle in BATTLES for side in battle.sides for r in side if r.seconds]
    [row] = (await admin.say("win rate of active heart")).facts.stats
    assert row["uses"] == sum(IDS["Active Heart"] in record.capsules for record in fought) > 0


async def test_only_managers_and_their_role_change_a_league(talk, admin):
    for request in (
        ask.ManageLeague(action="sample"),
        ask.ManageLeague(action="rules", mode="soft"),
        ask.ManageLeague(action="clear", confirmed=True),
    ):
        assert (await talk.ask(request)).failure == "refusal"
    coach = talk.but(roles=frozenset({"7"}))
    assert (await coach.say(files=RESULTS)).failure == "refusal"
    await admin.ask(Setup(league_role="7"))
    assert not (await coach.say(files=RESULTS)).failed
    assert (await admin.but(server="").say(files=RESULTS)).failure == "refusal"


async def test_every_reply_from_a_sample_says_so_until_an_import(admin):
    assert "simulated" in as_text(await admin.say("load a sample season"))
    for text in ("top capsules", "caps for jiren", "no savior", "export", "best pairs", "jiren vs hit"):
        assert "simulated" in as_text(await admin.say(text)), text
    await admin.say(files=RESULTS)
    assert await battles(admin) == 30
    assert "simulated" not in as_text(await admin.say("top capsules"))


async def test_saved_builds_show_what_new_rules_and_costs_break(talk, admin):
    await talk.say("rate my jiren: savior, light body, dragon spirit, fury")
    await admin.say(files={"rules.yaml": "maxCost: 20\nbannedCapsules: [Savior]\n"})
    await admin.say(files={"capsules.csv": f"{HEADER}Fury!,{IDS['Fury!']},Capsule,,9,+5% Blast damage\n"})
    reply = await talk.say("show my build")
    assert reply.problems == ("Savior is banned.", "It costs 21, over the limit of 20.")
    await admin.say("use soft rules")
    assert (await talk.say("show my build")).facts.builds[0].legal


async def test_a_new_capsule_is_built_with_and_found(admin):
    row = "Senzu Pouch,00_0_0900,Capsule,,1,Increases maximum health by 9000 HP.\n"
    await admin.say(files={"capsules.csv": HEADER + row})
    assert "Senzu Pouch" in (await admin.say("best caps for hit")).facts.builds[0].capsules
    found = await admin.say("find capsules to survive longer")
    assert "Senzu Pouch" in [card.name for card in found.facts.cards[:5]]


async def test_clearing_asks_first_and_keeps_the_rules(admin):
    await admin.say(files={**RESULTS, "rules.yaml": "maxCost: 12\n"})
    assert (await admin.ask(ask.ManageLeague(action="clear"))).question
    await admin.say("yes")
    assert await battles(admin) == 0
    assert (await admin.say("caps for hit")).facts.builds[0].cost <= 12


async def test_tables_filter_sort_and_export(admin):
    await admin.say(files=RESULTS)
    rows = (await admin.ask(ask.ShowCapsules(sort="usage", cost="1-2", archetype="technical"))).facts.stats
    assert {(row["archetype"], row["cost"] <= 2) for row in rows} == {("technical", True)}
    assert [row["uses"] for row in rows] == sorted((row["uses"] for row in rows), reverse=True)
    [file] = (await admin.say("ai strategy matrix as csv")).files
    table = list(csv.DictReader(io.StringIO(file.text())))
    assert len(table) == 15
    assert all(row["build"] and row["top_capsules"] and row["archetype"] for row in table)


async def test_clearing_leaves_no_fit_of_the_battles_on_disk(admin, settings):
    await admin.say(files=RESULTS)
    own = f"fits/{admin.actor.server.encode().hex()}-*"
    assert list((settings.theorycraft_home / "league").glob(own))
    await admin.ask(ask.ManageLeague(action="clear", confirmed=True))
    assert not list((settings.theorycraft_home / "league").glob(own))


async def test_the_starter_pack_says_what_it_lacks(talk):
    lacking = {
        ask.Week(): "no schedule",
        ask.Week(view="scout", team="Budokai"): "none of the league's teams",
        ask.ShowFighters(view="page", character="Jiren"): "no stats or moves",
        ask.ShowFighters(view="history", character="Jiren"): "no such fight",
        ask.Compare(builds=(ask.Loadout(character="Hit"), ask.Loadout(capsules=("Fury!",)))): "no stats",
    }
    for request, said in lacking.items():
        assert said in as_text(await talk.ask(request))


async def test_a_coach_who_may_not_import_a_test_gets_its_debrief(talk):
    reply = await talk.say(files={"round.json": battle_file(season(1)[0])})
    assert (reply.title, reply.failure) == ("Debrief", "refusal")
    assert (await talk.say("league status")).facts.stats[0]["battles"] == 0
