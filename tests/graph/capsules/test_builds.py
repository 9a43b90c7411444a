"""Building, tweaking, checking and exporting, in conversation."""

from collections import Counter

import yaml

from tests.support.league import fighter, lineup

MINE = "check my jiren - rush attack boost 3, super warrior, dragon spirit and light body on barrage ai"


def worn(reply, place=0):
    return set(reply.facts.builds[place].capsules)


def changes(reply):
    return {(change.name, change.change, change.asked) for change in reply.facts.changes}


async def test_a_build_comes_with_two_others_and_its_breakdown(talk):
    reply = await talk.say("ult build for gohan beast with light body, no savior")
    assert [(build.character, build.legal) for build in reply.facts.builds] == [("Gohan Beast", True)] * 3
    assert all("Light Body" in worn(reply, n) and "Savior" not in worn(reply, n) for n in range(3))
    leads = {line.lead for line in reply.sections[2].lines}
    assert leads >= {"Composition:", "Stacked boosts:", "Best AI:", "Suits characters:", "Position:"}
    assert worn(await talk.say("use option 2")) == worn(reply, 1)


async def test_an_unclear_fighter_is_asked_about_and_the_wishes_kept(talk):
    reply = await talk.say("capsules for goku that include perfect guard")
    assert "Goku (Z - End)" in [choice.label for choice in reply.question.choices]
    reply = await talk.say("z end")
    assert reply.facts.builds[0].character == "Goku (Z - End)"
    assert "Perfect Guard" in worn(reply)


async def test_banned_things_are_named(talk):
    assert "banned" in (await talk.say("build for yajirobe")).problems[0]
    reply = await talk.say("jiren with god ki")
    assert "God Ki" not in worn(reply)
    assert "God Ki is banned" in reply.problems[0]
    assert "only in tests" in (await talk.say("caps for ssj4 gogeta")).problems[0]


async def test_a_tweak_changes_only_what_it_must_and_can_be_undone(talk):
    before = await talk.say(MINE)
    assert (before.facts.builds[0].cost, before.facts.builds[0].legal) == (14, True)
    reply = await talk.say("swap super warrior for fury")
    assert changes(reply) == {("Super Warrior", -1, True), ("Fury!", 1, True)}
    reply = await talk.say("add blast boost 3")
    assert changes(reply) >= {("Blast Attack Boost 3", 1, True), ("Rush Attack Boost 3", -1, False)}
    assert reply.facts.builds[0].legal
    assert worn(await talk.say("undo twice")) == worn(before)


async def test_a_refused_swap_takes_nothing_out(talk):
    before = await talk.say(MINE)
    reply = await talk.say("swap light body for dende's healing")
    assert (reply.intent, worn(reply)) == ("modify_build", worn(before))
    assert "banned" in reply.problems[0]


async def test_a_style_brings_a_strong_capsule_not_a_token(talk):
    await talk.say(MINE)
    assert changes(await talk.say("more health")) == {("King Kai Training", 1, False)}


async def test_another_wearer_renames_the_build(talk):
    before = await talk.say(MINE)
    reply = await talk.say("same caps on toppo")
    assert (reply.title, worn(reply)) == ("Brawler Toppo", worn(before))


async def test_an_export_reads_back_unchanged(talk):
    built = await talk.say("build a team of jiren, hit and toppo")
    [file] = (await talk.say("export")).files
    assert yaml.safe_load(file.data).keys() == {"matchName", "teamName", "members"}
    again = await talk.but(user="bob").say(files={file.name: file.data})
    assert (again.facts.builds, again.problems) == (built.facts.builds, ())


async def test_a_team_keeps_its_limits_through_tweaks(talk):
    reply = await talk.say("team of jiren, hit, toppo, krillin and nappa")
    for tweak in ("make everyone tankier", "swap nappa for raditz", "make toppo the lead"):
        reply = await talk.say(tweak)
        copies = Counter(name for build in reply.facts.builds for name in build.capsules)
        assert max(copies.values()) <= 2
        assert all(build.legal for build in reply.facts.builds)
    assert [build.character for build in reply.facts.builds] == ["Toppo", "Jiren", "Hit", "Krillin", "Raditz"]


async def test_a_team_tweak_past_a_limit_is_refused(talk):
    await talk.say(
        files=lineup(members=[fighter("Jiren", "Fury!"), fighter("Hit", "Fury!"), fighter("Toppo")])
    )
    reply = await talk.say("give toppo fury")
    assert "team limit" in reply.problems[0]
    assert worn(reply, 2) == set()


async def test_a_checked_team_lists_every_fault_and_can_be_fixed(talk):
    members = [
        fighter(name, "Fury!", "Broly's Ring" if name == "Hit" else "Zap")
        for name in ("Jiren", "Hit", "Toppo")
    ]
    reply = await talk.say("check this", lineup(teamName="Ours", members=members))
    said = " ".join(reply.problems)
    assert all(fault in said for fault in ("3 copies of Fury!", "“Zap”", "spelt “Brolys Ring”"))
    assert not any(build.legal for build in reply.facts.builds)
    assert all(build.legal for build in (await talk.press(reply, "Make it legal")).facts.builds)
    members = [fighter(name, "Fury!") for name in ("Jiren", "Hit", "Toppo")]
    assert all(build.legal for build in (await talk.say("for a test", lineup(members=members))).facts.builds)


async def test_a_match_is_predicted_attached_or_pasted(talk):
    match = lineup(
        team1=[fighter("Jiren", "King Kai Training (3)")], team2=[fighter("Jiren", "Sparking! Plus")]
    )
    chance = (await talk.say("predict", match)).facts.prediction.team1_win
    assert 0.5 < chance < 0.8
    pasted = await talk.say(f"who wins?\n```yaml\n{match['lineup.yaml']}```")
    assert pasted.facts.prediction.team1_win == chance


async def test_next_test_is_legal_match_yaml(talk):
    reply = await talk.say("what test would settle savior on jiren")
    [file] = reply.files
    checked = await talk.say(files={file.name: file.data})
    assert checked.facts.builds == reply.facts.builds
    assert all(build.legal for build in checked.facts.builds)
    match = yaml.safe_load(file.data)
    sides = [match.get("matches", [match])[0][side][1]["capsules"] for side in ("team1", "team2")]
    assert sum("Savior (5)" in capsules for capsules in sides) == 1


async def test_a_map_named_as_the_opponent_is_not_taken_for_the_stage(talk):
    assert "called “Namek”" in (await talk.say("best capsules for Jiren against Namek")).problems[0]
    assert not (await talk.say("best capsules for Jiren against Hit on Planet Namek")).failed
