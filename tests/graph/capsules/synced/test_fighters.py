"""Advice that knows the fighter."""

import pytest

from bot.plain import as_text
from graph.capsules import requests as ask


def row_of(reply, name, build, way="dealt"):
    return next(
        r for r in reply.facts.stats if (r["name"], r.get("build"), r.get("way")) == (name, build, way)
    )


async def test_a_check_names_what_does_nothing_for_the_fighter(talk):
    cases = {
        ("Android 18", "Super Warrior"): "can't charge ki",
        ("Kid Buu", "Super Transformation"): "can't transform",
        ("Majin Vegeta", "Rising Fighting Spirit"): "already starts with 5 bars",
        ("Janemba", "Light Body"): "already has Super Armor",
    }
    for (who, capsule), why in cases.items():
        reply = await talk.ask(ask.Check(members=(ask.Loadout(character=who, capsules=(capsule,)),)))
        assert reply.facts.builds[0].legal
        assert [problem for problem in reply.problems if capsule in problem and why in problem]
        [row] = (await talk.ask(ask.ShowCapsules(names=(capsule,), character=who))).facts.stats
        assert row["effect"] == 0
    idle_ai = ask.Loadout(character="Android 18", ai="gauge recovery", capsules=("Fury!",))
    assert "can't charge ki" in (await talk.ask(ask.Check(members=(idle_ai,)))).problems[0]


async def test_not_even_a_style_brings_what_the_fighter_cannot_use(talk):
    reply = await talk.ask(ask.BuildCapsules(wish=ask.Wish(character="Android 18", more=("ultimate",))))
    worn = {name for build in reply.facts.builds for name in build.capsules}
    assert not worn & {"Divine Blow", "Fighting Spirit", "Ultimate Burst", "Super Warrior"}
    assert not [problem for problem in reply.problems if "wasted" in problem]


async def test_a_build_gives_its_reasons(talk):
    reply = await talk.ask(ask.BuildCapsules(wish=ask.Wish(character="Toppo")))
    [why] = [section for section in reply.sections if section.title == "Why for Toppo"]
    assert "Without Savior: it opens with Finisher, for 8,000" in " ".join(why.plain_lines())


async def test_a_page_says_what_does_nothing_for_it(talk):
    page = as_text(await talk.ask(ask.ShowFighters(view="page", character="Kid Buu")))
    assert ("It can't transform:" in page, "It the " in page) == (True, False)


async def test_stats_rate_a_fighter_who_has_never_fought(talk):
    first, second = ((ask.Loadout(character=name),) for name in ("Mr. Satan", "Gogeta (Super)"))
    reply = await talk.ask(ask.Predict(first=first, second=second))
    assert reply.facts.prediction.team1_win < 0.35
    assert "nobody has started as Mr. Satan or Gogeta (Super)" in as_text(reply)


async def test_a_page_gives_damage_and_survival_in_the_games_numbers(talk):
    worn = ("Blast Attack Boost 3", "King Kai Training", "Fury!")
    reply = await talk.ask(ask.ShowFighters(view="page", character="Jiren", against="Hit", capsules=worn))
    assert row_of(reply, "Beam", "Bare")["damage"] == 8000 * 0.9
    built = row_of(reply, "Beam", "Built")
    assert (built["damage"], built["most_damage"]) == (round(7200 * 1.075), round(7200 * 1.225))
    assert row_of(reply, "Finisher", "Built", "taken")["to_knock_out"] == pytest.approx(
        45_000 / 16_000, abs=0.01
    )
    giant = await talk.ask(ask.ShowFighters(view="page", character="Jiren", against="Janemba"))
    assert "Lunge: can't land" in as_text(giant)


async def test_options_keep_their_numbers_and_any_two_builds_compare(talk):
    built = await talk.ask(ask.BuildCapsules(wish=ask.Wish(character="Hit")))
    await talk.ask(ask.Tweak(option=2))
    compared = await talk.ask(ask.Compare(options=(1, 2), against="Jiren"))
    assert [b.capsules for b in compared.facts.builds] == [b.capsules for b in built.facts.builds[:2]]
    assert "Damage to Jiren" in as_text(compared)
    other = await talk.ask(ask.Compare(builds=(ask.Loadout(capsules=("Master Throw",)),)))
    assert row_of(other, "Throw", "B")["damage"] == 1575
    assert (await talk.ask(ask.Compare(options=(1, 4)))).failure == "input"
