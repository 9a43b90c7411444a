"""Syncing the public league from a repository on loopback."""

import asyncio
from contextlib import closing
from functools import partial

from bot.games import generations
from knowledge.capsules.mirror import BATTLE_FOLDER
from knowledge.progress import Progress
from knowledge.shelf import Shelf
from tests.support.league import CATALOGUE, battle_file, season
from tests.support.sources import source_server

CAPSULES = "".join(
    f'{c.name},{key},Capsule,,{c.cost},"{c.effect}"\n' for key, c in CATALOGUE.capsules.items()
)
REFERENCE = {
    "capsules.csv": f"Item Names,ID,Type,Exclusive To,Cost,Effect\n{CAPSULES}",
    "characters.csv": "CHARACTER NAME,ID\n"
    + "".join(f"{n},{key}\n" for key, n in CATALOGUE.characters.items()),
    "maps.csv": "map_name,map_id\nPlanet Namek,Map000\n",
    "transformations.json": '{"_comment": "", "0930_00": {"transformsTo": ["0931_00"]}}',
    "capsule-rules.yaml": "default: Standard\nrulesets: {Standard: {totalCost: 18, mode: hard}}\n",
}


async def test_a_sync_brings_battles_and_rules_but_a_servers_own_rules_stay(talk, settings):
    await talk.but(manages_server=True).say(files={"rules.yaml": "maxCost: 9\n"})
    files = {f"referencedata/{name}": text for name, text in REFERENCE.items()}
    files |= {f"{BATTLE_FOLDER}/Tests/A/{n}.json": battle_file(battle) for n, battle in enumerate(season(4))}
    with source_server() as server:
        for path, text in files.items():
            server.put_in_repository(server.sources.league_repository, path, text.encode())
        await asyncio.to_thread(generations("league", settings).sync, server.sources, Progress())
    assert (await talk.say("league status")).facts.stats[0]["battles"] == 4
    assert (await talk.say("caps for jiren")).facts.builds[0].cost == 9
    assert (await talk.but(server="other").say("caps for jiren")).facts.builds[0].cost == 18


def test_a_first_syncs_battles_have_no_date_and_later_ones_that_of_their_sync(settings):
    league, first, *later = generations("league", settings), *season(3)
    with source_server() as server:
        put = partial(server.put_in_repository, server.sources.league_repository)
        for name, text in REFERENCE.items():
            put(f"referencedata/{name}", text.encode())
        for battles in ([first], later):
            for battle in battles:
                put(f"{BATTLE_FOLDER}/{battle.id}.json", battle_file(battle).encode())
            league.sync(server.sources, Progress())
    with closing(Shelf(league)) as shelf, shelf.borrow() as volume:
        ledger = volume.data.leagues.public.model.ledger
    assert [ledger.day(number) is None for number in range(3)] == [True, False, False]
