"""Saved work of each game, found by what it is."""

from graph.magic.requests import ComparePod
from graph.requests import Ref
from graph.saved_work import SavedWork
from tests.support.decklists import BURN, as_lines
from tests.support.heroes import sheet_text


async def opened(talk, kind, name):
    reply = await talk.ask(SavedWork(kind=kind, ref=Ref(name=name)))
    return "which?" if reply.question else None if reply.failed else reply.subject


async def test_decks(talk):
    burn = (await talk.say(as_lines(BURN))).subject
    await talk.ask(SavedWork(action="rename", kind="deck", to="Friday"))
    goblins = (await talk.say("Commander\n1 Krenko, Mob Boss\n\nDeck\n99 Mountain")).subject
    wanted = {
        "my burn deck": burn,
        "fridya": burn,
        "my commander deck": goblins,
        "the krenko edh deck": goblins,
        "my red deck": "which?",
        "my blue deck": None,
        "my burn commander deck": None,
    }
    assert {name: await opened(talk, "deck", name) for name in wanted} == wanted


async def test_builds_and_characters(talk):
    jiren = (await talk.say("make a build for Jiren")).subject
    await talk.ask(SavedWork(action="rename", kind="build", to="Ace"))
    await talk.say("make a build for Hit")
    kira = (await talk.say(files={"kira.yaml": sheet_text()})).subject
    await talk.say(files={"rex.yaml": sheet_text(name="Rex", classes={"Soldier": 2})})
    assert await opened(talk, "build", "the Jiren build") == jiren
    assert await opened(talk, "character", "my jedi") == kira
    assert await opened(talk, "character", "my human") == "which?"


async def test_decks_of_one_name_are_told_apart_by_what_differs(talk):
    for deck in (as_lines(BURN), *["Commander\n1 Krenko, Mob Boss\n\nDeck\n99 Mountain"] * 2):
        await talk.say(deck)
        await talk.ask(SavedWork(action="rename", kind="deck", to="Red"))
    listed = (await talk.ask(SavedWork(action="list", kind="deck"))).listed
    assert listed[:2] == ("Red #3 (Commander)", "Red #2 (Commander)")
    question = (await talk.ask(ComparePod(decks=("Red",)))).question
    assert tuple(choice.label for choice in question.choices) == listed


async def test_a_new_name_keeps_every_word(talk):
    await talk.say(as_lines(BURN))
    for order, name in [
        ("rename it to", "Deck of Many Things"),
        ("call it", "Team Rocket"),
        ("rename my deck to", "Build a Bear"),
        ("name it", "To The Moon"),
        ("call it", "Road to Nowhere"),
        ("call this deck", "Soup"),
        ("call my deck", "The Last Straw"),
        ("Rename It To", "Friday"),
        ("new name:", "Deck Two"),
    ]:
        assert (await talk.say(f"{order} {name}")).text.endswith(f"is now called “{name}”."), order
