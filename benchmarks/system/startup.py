"""Whole processes: the bot from start to ready, and one message through `theorycraft chat`."""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
from functools import partial

import psutil

from benchmarks.harness import Stopwatch, duration, report, synced_settings, timed
from benchmarks.system.gateway import loopback_discord
from bot.settings import Settings

RUNS = 3
MESSAGES = (
    "Build a Standard Aggro deck with red and white",
    "krenko mob boss edh under 50 bucks",
    "add more removal",
    "find cards that punish greedy players",
    "best caps for gohan beast",
    "gg that was close",
)


async def start_to_ready(settings: Settings) -> str:
    watch, memory = Stopwatch(), 0
    async with loopback_discord() as discord:
        for _ in range(RUNS):
            starting = discord.bot(settings)
            with watch.lap():
                process = await starting.__aenter__()
            await discord.ask(2 << 22, 1, MESSAGES[0])
            memory = psutil.Process(process.pid).memory_info().rss
            await starting.__aexit__(None, None, None)
    return f"{duration(statistics.median(watch.seconds))}, {memory / 1e6:.0f} MB"


def chat(settings: Settings, message: str) -> str:
    environment = {**os.environ, **settings.as_environment()}
    command = [sys.executable, "-m", "bot", "chat", message]
    watch = timed([partial(subprocess.run, command, env=environment, check=True, capture_output=True)] * RUNS)
    return duration(statistics.median(watch.seconds))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = synced_settings("magic", "league", "saga", database_url=f"sqlite:///{folder}/store.sqlite")
        ready = ("Start to ready, all three games", "6 s, 800 MB", asyncio.run(start_to_ready(settings)))
        report([ready, *((f"`theorycraft chat` “{text}”", "6 s", chat(settings, text)) for text in MESSAGES)])


if __name__ == "__main__":
    main()
