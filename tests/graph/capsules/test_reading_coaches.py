"""What coaches' words are read as. The messages are model-written."""

import pytest

from graph.capsules import requests as ask
from graph.language.reader import read
from graph.memory import Memory
from graph.requests import Message
from graph.routing import SURE

BARRAGE, COUNTERS = "Attack Strategy: Barrage", "Defense Strategy: Counters"


def build(character, **wish):
    return ask.BuildCapsules, {"wish": ask.Wish(character=character, **wish)}


def step(**fields):
    return ask.Tweak, {"steps": (ask.Step(**fields),)}


FRESH = {
    "what should i run on hit": build("Hit"),
    "a16 caps pls": build("Android 16"),
    "a build for android sixteen": build("Android 16"),
    "check my team: Jiren, Hit": (
        ask.Check,
        {"members": tuple(ask.Loadout(character=n) for n in ("Jiren", "Hit"))},
    ),
    "tanky biuld for jiren w/o savior": build("Jiren", more=("defensive",), remove=("Savior",)),
    "aggressive kefla loadout under 18 points": build("Kefla", more=("aggressive",), max_cost=17),
    "broly dbs, no rush boost, barrage ai": build("Broly (Super)", ai=BARRAGE, remove=("rush boost",)),
    "set up beerus as my lead in a 1v1": (ask.BuildCapsules, {"size": 1, "leads": True}),
    "team: a18 and toppo, no savior": (ask.BuildTeam, {"wish": ask.Wish(remove=("Savior",))}),
    "whats the win rate of king kai training": (ask.ShowCapsules, {"names": ("King Kai Training",)}),
    "savior or light body on hit?": (ask.ShowCapsules, {"character": "Hit", "together": False}),
    "does rush boost 3 work well with super warrior": (ask.ShowCapsules, {"together": True}),
    "which caps pair well w/ super transformation": (ask.BrowsePairs, {"capsule": "Super Transformation"}),
    "the top 5 capsules on the counters ai": (ask.ShowCapsules, {"ai": COUNTERS, "limit": 5}),
    "most used defensive capsules under 3 cost": (
        ask.ShowCapsules,
        {"sort": "usage", "archetype": "defensive", "cost": "0-2"},
    ),
    "capsule stats as csv": (ask.ShowCapsules, {"csv": True}),
    "best ai for jiren": (ask.ShowStrategies, {"character": "Jiren"}),
    "win rate of teen gohan ssj": (ask.ShowFighters, {"names": ("Gohan (Teen) Super Saiyan",)}),
    "capsules that help me survive longer": (ask.ShowCapsules, {"does": "survive longer"}),
    "next test for hit, 2v2": (ask.NextTest, {"character": "Hit", "format": "2v2"}),
    "who wins, jiren or hit?": (ask.Predict, {"second": (ask.Loadout(character="Hit"),)}),
    "which capsules are banned": (ask.ManageLeague, {"mode": None}),
    "best win rate among capsules with at least 100 uses": (
        ask.ShowCapsules,
        {"sort": "win_rate", "least_uses": 100, "worst_first": False},
    ),
    "what do people run on jiren": (ask.ShowCapsules, {"character": "Jiren", "sort": "usage"}),
    "melee capsules that go well together": (ask.BrowsePairs, {"theme": "melee"}),
    "synergy matrix": (ask.BrowsePairs, {"heatmap": "synergy"}),
    "can jiren use light body": (ask.ShowCapsules, {"character": "Jiren"}),
    "hey, can you build jiren for me, cheers": (ask.BuildCapsules, {"wish": ask.Wish(character="Jiren")}),
    "build for hitt on the barrage ai": build("Hit", ai=BARRAGE),
    "load a sample season": (ask.ManageLeague, {"action": "sample"}),
}
SWAP = step(add=("Fury!",), remove=("Savior",))
WITH_A_BUILD = {
    **dict.fromkeys(
        (
            "swap savior for fury",
            "savior out, fury in",
            "use fury instead of savior",
            "+fury -savior",
            "savior -> fury",
            "what about fury over savior",
            "swap in fury for savior",
            "i'd rather have fury than savior",
            "savior is trash, give him fury",
            "lose savior and throw on fury",
        ),
        SWAP,
    ),
    "take savior out": step(remove=("Savior",)),
    "pls bump my blast boost 2 to 3": step(levels={"Blast Attack Boost 2": "3"}),
    "less defense, more ki": step(more=("ki",), less=("defence",)),
    "he dies too fast": step(more=("health",)),
    "switch the ai to barrage": step(ai=BARRAGE),
    "same caps but on hit": step(character="Hit"),
    "get it down to 15 points": step(max_cost=15),
    "make it a melee build": step(more=("melee",), rebuild=True),
    "drop the weakest one": step(shed="weakest"),
    "he's my lead in a 2v2": (ask.Tweak, {"leads": True, "size": 2}),
    "top 5 capsules that cost 1 - 3": (ask.ShowCapsules, {"cost": "1-3", "limit": 5}),
    "add savior, no wait, perfect guard": step(add=("Perfect Guard",)),
    "-savior +perfect guard": step(add=("Perfect Guard",), remove=("Savior",)),
    "last 3 points on perfect guard": step(add=("Perfect Guard",)),
    "use option 3": (ask.Tweak, {"option": 3}),
    "now do hit": build("Hit"),
    "should i add perfect guard?": (ask.ShowCapsules, {"character": "Jiren"}),
    "remove all the attack boosts": step(remove=("attack boosts",)),
    "two more defensive capsules": step(more=("defensive", "defensive")),
    "use combos": step(ai="Attack Strategy: Combos"),
    "change the ai": (ask.ShowStrategies, {"character": "Jiren"}),
    "i don't own savior": step(remove=("Savior",)),
    "what are the alternatives": (ask.ShowLineup, {"view": "options"}),
    "what's the weakest capsule in this build": (ask.ShowLineup, {}),
    "what's its win chance": (ask.Predict, {}),
    "would this work on toppo?": (ask.Analyze, {"character": "Toppo"}),
    "is it legal?": (ask.ShowLineup, {}),
    "give me the yaml": (ask.ShowLineup, {"view": "export"}),
}
NOT_OURS = (
    "vegeta deserved better in the manga honestly",
    "build me a turtles deck",
    "what feat helps me hit harder",
    "60 Island",
    "nice, thanks",
)


async def readings(talk, texts, memory):
    def look(turn):
        turn.memory = memory
        return [read(Message(text=text), talk.engine.games, turn) for text in texts]

    return dict(zip(texts, await talk.engine.peek(talk.actor, look), strict=True))


@pytest.mark.parametrize(
    ("cases", "memory"), [(FRESH, Memory()), (WITH_A_BUILD, Memory(game="capsules", kind="build"))]
)
async def test_the_many_ways_to_ask(talk, cases, memory):
    if memory.game:
        await talk.say("best caps for jiren")
    found = {
        text: [
            (type(asked), {f: getattr(asked, f, None) for f in cases[text][1]}) for asked in reading.requests
        ]
        + [token.raw for token in reading.unread]
        for text, reading in (await readings(talk, cases, memory)).items()
    }
    assert {text: read for text, read in found.items() if read != [cases[text]]} == {}


async def test_small_talk_and_other_games_are_left_alone(talk):
    await talk.say("best caps for jiren")
    found = await readings(talk, NOT_OURS, Memory(game="capsules", kind="build"))
    assert [
        text for text, reading in found.items() if reading.changes_work and reading.confidence > SURE
    ] == []
