"""A league's load, five times that load, and syncs under a running bot."""

import argparse
import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import numpy as np

from benchmarks.harness import DATA, HOME, duration, real_engine, report, share, synced_settings
from benchmarks.system.crowd import Crowd, Outcome, crowd_at
from benchmarks.system.usage import megabytes
from bot.examples import SHEET
from bot.processes import Processes
from bot.settings import GameName, Settings

GAMES: tuple[GameName, ...] = ("magic", "league", "saga")
RATE = 5
Row = tuple[str, str, str]


@asynccontextmanager
async def stalls() -> AsyncIterator[list[float]]:
    """How late the event loop wakes a task that sleeps for 10 ms."""
    late: list[float] = []

    async def watch() -> None:
        while True:
            started = time.perf_counter()
            await asyncio.sleep(0.01)
            late.append(time.perf_counter() - started - 0.01)

    watcher = asyncio.create_task(watch())
    yield late
    watcher.cancel()


def faults(outcomes: Sequence[Outcome]) -> str:
    served = [outcome for outcome in outcomes if not outcome.busy]
    lost = sum(outcome.done is None for outcome in served)
    crossed = sum(outcome.expected not in outcome.text for outcome in served if outcome.done)
    failed = sum(outcome.failed for outcome in served)
    return f"{lost} lost, {crossed} crossed, {failed} failed, of {len(outcomes):,}"


def slowest_acknowledgement(outcomes: Sequence[Outcome]) -> str:
    return duration(max(outcome.acknowledged or float("inf") for outcome in outcomes))


def p95_done(outcomes: Sequence[Outcome]) -> str:
    return duration(float(np.percentile([o.done for o in outcomes if o.done and not o.busy], 95)))


async def steady(crowd: Crowd, seconds: float) -> list[Row]:
    outcomes, memory = [], []
    async with stalls() as late:
        for _ in range(5):
            outcomes += await crowd.play(RATE, seconds / 5)
            memory.append(f"{megabytes(os.getpid()):.0f}")
    return [
        (
            f"{RATE} requests a second for {seconds:.0f} s: slowest acknowledgement",
            "1 s",
            slowest_acknowledgement(outcomes),
        ),
        ("… done, p95", "5 s", p95_done(outcomes)),
        ("… “busy”", "under 1%", share([outcome.busy for outcome in outcomes])),
        ("… answers", "none lost or crossed", faults(outcomes)),
        ("… longest event-loop stall", "100 ms", duration(max(late))),
        ("… memory after each fifth, MB", "flat", ", ".join(memory)),
    ]


async def flood(crowd: Crowd) -> list[Row]:
    during, after = await crowd.play(5 * RATE, 20), await crowd.play(RATE, 15)
    return [
        (
            "Five times that rate for 20 s: “busy”",
            "polite",
            f"{share([o.busy for o in during])}; {faults(during)}",
        ),
        ("… slowest acknowledgement", "", slowest_acknowledgement(during)),
        ("… done, p95", "", p95_done(during)),
        (
            "… the next 15 s at the usual rate",
            "recovery",
            f"{share([o.busy for o in after])} busy; p95 {p95_done(after)}",
        ),
    ]


async def under_syncs(crowd: Crowd, processes: Processes, settings: Settings, count: int) -> list[Row]:
    """Each sync is forced, so it writes a whole new generation. They take the games in turn."""
    outcomes, memory = [], []

    async def sync(game: GameName) -> None:
        command = (sys.executable, "-m", "bot", "sync", game, "--force", "--from", str(DATA))
        environment = {**os.environ, **settings.as_environment()}
        async with processes.alone():
            process = await asyncio.create_subprocess_exec(
                *command, env=environment, stdout=asyncio.subprocess.DEVNULL
            )
            assert await process.wait() == 0
            await processes.load_new_data()

    for number in range(count):
        syncing = asyncio.create_task(sync(GAMES[number % len(GAMES)]))
        while not syncing.done():
            outcomes += await crowd.play(1, 2)
        await syncing
        memory.append(f"{megabytes(os.getpid()):.0f}")
    return [
        (f"{count} syncs under a request a second", "no failed request", faults(outcomes)),
        ("… memory after each Magic sync, MB", "levels off", ", ".join(memory[:: len(GAMES)])),
    ]


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=300, help="of steady load; 0 skips it and the flood")
    parser.add_argument("--syncs", type=int, default=20)
    arguments = parser.parse_args()
    (HOME / "commands.sha256").unlink(missing_ok=True)
    async with real_engine(*GAMES) as engine:
        # The worker must open the same store.
        settings = synced_settings(*GAMES, database_url=str(engine.store.database.engine.url))
        async with crowd_at(engine, settings, SHEET) as (crowd, processes):
            if arguments.seconds:
                report([*await steady(crowd, arguments.seconds), *await flood(crowd)])
            if arguments.syncs:
                report(await under_syncs(crowd, processes, settings, arguments.syncs))


if __name__ == "__main__":
    asyncio.run(main())
