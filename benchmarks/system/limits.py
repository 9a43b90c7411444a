"""The real bot at its limits: how long another server waits, and the memory of all its processes."""

import argparse
import asyncio
import gzip
import json
import os
import random
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Coroutine, Sequence
from contextlib import asynccontextmanager
from functools import cache
from math import ceil
from typing import Any

from benchmarks.capsules.seasons import ARCHIVE
from benchmarks.capsules.speed import season_zip
from benchmarks.harness import DATA, duration, report, synced_settings
from benchmarks.system.gateway import Gateway, loopback_discord
from benchmarks.system.usage import loaded, megabytes, show_trouble
from bot.discord.embeds import FAILED
from bot.examples import SHEET
from bot.settings import Settings
from knowledge.files import File, walk
from knowledge.limits import FILE_BYTES, FILES_PER_MESSAGE, JSON_VALUES, MESSAGE_BYTES, TABLE_ROWS
from knowledge.tables import write_table

BYSTANDER, *LEAGUES = SERVERS = [number << 22 for number in range(1, 12)]
PAIR = LEAGUES[:2]
QUICK = ("help", "swap 1 Lightning Bolt for 1 Shock", "help", "swap 1 Shock for 1 Lightning Bolt")
SMALL_DECK = (
    "Deck\n4 Lightning Bolt\n2 Shock\n4 Lava Spike\n4 Monastery Swiftspear\n4 Goblin Guide\n42 Mountain"
)
LIST_CARDS, PARTY = 1_000, 300
Row = tuple[str, str, str]


@cache
def card_names() -> list[str]:
    with gzip.open(DATA / "magic" / "oracle-cards.jsonl.gz") as lines:
        return [card["name"] for card in map(json.loads, lines) if card["legalities"]["modern"] == "legal"]


def longest_list(seed: int) -> File:
    text = "".join(f"1 {name}\n" for name in random.Random(seed).sample(card_names(), LIST_CARDS))
    return File(name="cube.txt", data=text.encode())


def largest_collection() -> File:
    rows = ((1, name) for name in random.Random(0).choices(card_names(), k=TABLE_ROWS - 1))
    return File(name="collection.csv", data=write_table(("Count", "Name"), rows))


def fullest_json(battle: bytes) -> File:
    """A real battle, with nearly as many other values as a file may hold."""
    padded = json.loads(battle) | {"padding": [{"n": n} for n in range(JSON_VALUES * 45 // 100)]}
    return File(name="battle.json", data=json.dumps(padded).encode())


def largest_files(battle: bytes) -> list[File]:
    """As many bytes as one message may bring: a real battle in each file, and then spaces."""
    count = ceil(MESSAGE_BYTES / FILE_BYTES)
    return [File(name=f"{n}.json", data=battle.ljust(MESSAGE_BYTES // count)) for n in range(count)]


class Trial:
    def __init__(self, discord: Gateway, pid: int) -> None:
        self._discord = discord
        self.pids = [pid]
        self.peaks: list[float] = []
        self.rows: list[Row] = []

    async def ask(self, server: int, text: str, *files: File, user: int = 0) -> bool:
        """As the server's owner, unless a user is given. Says whether it was done."""
        answer = await self._discord.ask(server, user or server, text, *files)
        if failed := f'"color": {FAILED}' in answer:
            print(f"“{text}” failed: {answer[:400]}", file=sys.stderr)
        return not failed

    async def award(self, server: int) -> bool:
        """Until each player has their level-up post."""
        done = await self.ask(server, "give the party 5000 XP")
        for _ in range(PARTY * done):
            await self._discord.next_text(server)
        return done

    async def in_turn(self, server: int, messages: Sequence[tuple[str, Sequence[File]]]) -> bool:
        return all([await self.ask(server, text, *files) for text, files in messages])

    async def beside(self, name: str, *heavy: Awaitable[bool]) -> None:
        """The bystander keeps asking for as long as the heavy requests run."""
        started, work = time.perf_counter(), asyncio.gather(*heavy)
        waits, done = list[float](), list[bool]()
        async with self._peak() as memory:
            while not work.done():
                sent = time.perf_counter()
                done.append(await self.ask(BYSTANDER, QUICK[len(done) % len(QUICK)]))
                waits.append(time.perf_counter() - sent)
                await asyncio.wait([work], timeout=0.2)
        for text in QUICK[len(done) % len(QUICK) :] if len(done) % len(QUICK) else ():
            await self.ask(BYSTANDER, text)
        waits.sort()
        self.rows.append(
            (
                f"{name} ({duration(time.perf_counter() - started)}, {work.result().count(False)} failed)",
                "0.5 s, none fails",
                f"slowest of {len(waits)} {duration(waits[-1])}, median {duration(waits[len(waits) // 2])}; "
                f"{done.count(False)} failed; {max(memory):,.0f} MB",
            )
        )
        print(*self.rows[-1][::2], sep=": ", file=sys.stderr)  # the table is minutes away

    @asynccontextmanager
    async def _peak(self) -> AsyncIterator[list[float]]:
        seen = [megabytes(*self.pids)]

        async def watch() -> None:
            while True:
                await asyncio.sleep(0.5)
                seen.append(await asyncio.to_thread(megabytes, *self.pids))

        watcher = asyncio.create_task(watch())
        yield seen
        watcher.cancel()
        self.peaks.append(max(seen))


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Trial]:
    more = {"PROCESSES": str(settings.processes), "REQUESTS_PER_MINUTE": "0"}
    async with loopback_discord(SERVERS) as discord, discord.bot(settings, **more) as bot:
        await loaded(bot, settings)
        assert bot.stderr
        reading = asyncio.create_task(show_trouble(bot.stderr))
        trial = Trial(discord, bot.pid)
        try:
            for text in (SMALL_DECK, *QUICK):
                assert await trial.ask(BYSTANDER, text)
            yield trial
        finally:
            reading.cancel()
            await asyncio.wait([reading])


async def heavy_pairs(trial: Trial, seasons: int) -> None:
    def both(text: str, *files: File) -> list[Coroutine[Any, Any, bool]]:
        return [trial.ask(server, text, *files) for server in PAIR]

    lists = [longest_list(server) for server in PAIR]
    battles = list(walk(ARCHIVE))
    zips = [season_zip(battles, copy) for copy in range(seasons)]
    uploads = [("", zips[n : n + FILES_PER_MESSAGE]) for n in range(0, seasons, FILES_PER_MESSAGE)]
    each_game = [(text, ()) for text in (SHEET, "suggest a feat", "find cheap green ramp")]

    await trial.beside(
        "Beside two Commander builds", *both("build a commander deck with Krenko, Mob Boss under $100")
    )
    await trial.beside("… two players of the other games", *(trial.in_turn(s, each_game) for s in PAIR))
    await trial.beside(
        "… two imports of 1,000-card lists", *(trial.ask(s, "", f) for s, f in zip(PAIR, lists, strict=True))
    )
    await trial.beside("… two “make it cheaper” on those", *both("make it cheaper"))
    collections = both("this is my collection", largest_collection())
    await trial.beside(f"… two collections of {TABLE_ROWS:,} rows", *collections)
    await trial.beside("… two JSON files with the most values", *both("", fullest_json(battles[0].data)))
    await trial.beside("… two heatmaps of capsule pairs", *both("show the pairs heatmap"))
    await trial.beside(
        f"… two leagues importing and fitting {seasons * len(battles):,} battles each",
        *(trial.in_turn(server, uploads) for server in PAIR),
    )
    largest = largest_files(battles[0].data)
    await trial.beside(
        "… two messages with the most bytes attached", *(trial.ask(s, "", *largest) for s in LEAGUES[-2:])
    )
    for server in LEAGUES[len(PAIR) :]:
        assert await trial.ask(server, "", zips[0])

    async def in_each(servers: Sequence[int]) -> bool:
        return all([await trial.ask(server, "what pairs with Savior?") for server in [*servers, *servers]])

    await trial.beside(
        "… questions in ten leagues of their own", in_each(LEAGUES[::2]), in_each(LEAGUES[1::2])
    )
    for player in range(PARTY):
        assert await trial.ask(PAIR[0], SHEET, user=1000 + player)
    await trial.beside(
        f"… a level for a party of {PARTY}, and a Commander build",
        trial.award(PAIR[0]),
        trial.ask(PAIR[1], "build a commander deck with Meren of Clan Nel Toth"),
    )


async def magic_sync(trial: Trial, settings: Settings) -> bool:
    """Into an empty folder, as a first sync, which has every card to embed."""
    with tempfile.TemporaryDirectory() as home:
        sync = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot", "sync", "magic", "--background", "--from", str(DATA)),
            env={**os.environ, **settings.as_environment(), "THEORYCRAFT_HOME": home},
            stdout=asyncio.subprocess.DEVNULL,
        )
        trial.pids.append(sync.pid)
        return await sync.wait() == 0


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seasons", type=int, default=29, help="copies of the real season in the two big leagues"
    )
    parser.add_argument("--sync", action="store_true", help="measure beside a Magic sync instead")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store, deadline = f"sqlite:///{folder}/store.sqlite", Settings.model_fields["request_seconds"].default
        settings = synced_settings("magic", "league", "saga", database_url=store, request_seconds=deadline)
        if arguments.sync:  # the bot stops its worker for its own syncs, which need the public sources
            settings = settings.model_copy(update={"processes": 1})
        async with running(settings) as trial:
            if arguments.sync:
                await trial.beside("Beside a Magic sync", magic_sync(trial, settings))
            else:
                await heavy_pairs(trial, arguments.seasons)
    report([*trial.rows, ("Memory at its peak, all processes", "1,500 MB", f"{max(trial.peaks):,.0f} MB")])


if __name__ == "__main__":
    asyncio.run(main())
