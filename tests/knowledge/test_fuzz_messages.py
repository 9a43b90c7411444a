"""No message or file meets a bug, in its parser or in what then uses it."""

from itertools import count

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bot.discord.embeds import embed_for
from bot.plain import as_json as public_json
from tests.support import fuzz_seeds as seeds
from tests.support.fuzzing import as_json, as_yaml, fuzz, garbled

OPENINGS = {"magic": seeds.DECK, "league": "best capsules for Krillin", "saga": yaml.dump(seeds.SHEET)}
MESSAGES = {
    "magic": garbled(seeds.MAGIC_TALK) | garbled(seeds.SEARCHES),
    "league": garbled(seeds.LEAGUE_TALK),
    "saga": garbled(seeds.SAGA_TALK),
}
FILES = {
    "deck.txt": (garbled(seeds.DECK_FILES), "odds of 3 lands by turn 3"),
    "battle.json": (as_json(seeds.BATTLE), "top capsules"),
    "rules.yaml": (as_yaml(seeds.RULES), "best capsules for Krillin"),
    "capsules.csv": (garbled([seeds.CAPSULE_TABLE, *seeds.EFFECTS]), "best capsules for Krillin"),
    "match.yaml": (as_yaml(seeds.MATCH), "who wins?"),
    "sheet.yaml": (as_yaml(seeds.SHEET), "suggest a feat"),
    "actor.json": (as_json(seeds.ACTOR), "level up"),
}
"""Each with a request that uses what the file brought."""

_servers = count()


def newcomer(talk):
    """Examples share an engine, so each has a server and a user of its own."""
    number = str(next(_servers))
    return talk.but(user=number, server=number, manages_server=True)


def check(reply):
    assert reply.failure != "bug"
    assert public_json(reply)["text"]
    assert len(embed_for(reply)[0]) <= 6000


@pytest.mark.parametrize("game", MESSAGES)
@fuzz(8)
@given(st.data())
async def test_free_text(talk, game, data):
    player = newcomer(talk)
    await player.say(OPENINGS[game])
    for text in data.draw(st.lists(MESSAGES[game], min_size=2, max_size=3)):
        check(await player.say(text))


@pytest.mark.parametrize("name", FILES)
@fuzz(6)
@given(st.data())
async def test_files(talk, name, data):
    player, (texts, then) = newcomer(talk), FILES[name]
    check(await player.say(files={name: data.draw(texts)}))
    check(await player.say(then))
