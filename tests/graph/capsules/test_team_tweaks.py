"""A team keeps its fighters, and what was asked of it, through tweaks."""

from graph.capsules import requests as ask
from rules.capsules.themes import has_theme
from tests.support.league import CATALOGUE, ids

TRIO = tuple(ask.Wish(character=name) for name in ("Jiren", "Hit", "Toppo"))


def order(reply):
    return [build.character for build in reply.facts.builds]


async def test_two_who_are_both_on_the_team_trade_places_with_their_builds(talk):
    before = await talk.ask(ask.BuildTeam(members=TRIO))
    reply = await talk.ask(ask.Tweak(kind="team", leave=("Toppo",), join=("Hit",)))
    assert reply.facts.builds == tuple(before.facts.builds[place] for place in (0, 2, 1))
    assert (await talk.ask(ask.Tweak(kind="team", join=("Hit",)))).failure == "input"
    reply = await talk.ask(ask.Tweak(kind="team", places={"Jiren": -1, "Hit": 1}))
    assert order(reply) == ["Hit", "Toppo", "Jiren"]


async def test_tweaks_keep_the_style_and_the_cost_cap(talk):
    reply = await talk.ask(ask.BuildTeam(members=TRIO, wish=ask.Wish(more=("ki",), max_cost=14)))
    dearest = reply.facts.builds[0].capsules[0]
    for tweak in (
        ask.Tweak(kind="team", leave=("Toppo",), join=("Krillin",)),
        ask.Tweak(kind="team", steps=(ask.Step(remove=(dearest,)),)),
        ask.Tweak(kind="team", steps=(ask.Step(character="Hit", rebuild=True),)),
        ask.Tweak(kind="team", steps=(ask.Step(fill=True),)),
    ):
        reply = await talk.ask(tweak)
        for build in reply.facts.builds:
            assert build.cost <= 14
            assert sum(has_theme(capsule, "ki") for capsule in CATALOGUE.known(ids(*build.capsules))) >= 2
    assert dearest not in {name for build in reply.facts.builds for name in build.capsules}


async def test_a_change_to_one_fighter_is_repeated_for_the_others(talk):
    await talk.ask(ask.BuildTeam(members=TRIO))
    await talk.say("use the Counters AI on Jiren")
    reply = await talk.say("the other two as well")
    assert {build.ai for build in reply.facts.builds} == {"Defense Strategy: Counters"}
