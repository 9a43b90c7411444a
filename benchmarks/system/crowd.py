"""Many players at once, under simcord, each with requests whose answers can be told apart."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord._settlement import _run_due_virtual_callbacks

from bot.discord.client import Theorycraft
from bot.discord.embeds import FAILED
from bot.processes import Processes
from bot.settings import Settings
from graph.admission import BUSY, STILL_BUSY
from graph.engine import Engine

SERVERS, PLAYERS = 10, 50
BUILD_SHARE = 0.1
Command = tuple[str, dict[str, Any]]

BUILDS: list[Command] = [
    *(
        ("build deck", {"format": key, "colours": colours})
        for key, colours in {
            "standard": "RW",
            "modern": "UR",
            "pioneer": "BG",
            "pauper": "U",
            "legacy": "UB",
        }.items()
    ),
    ("build deck", {"commander": "Krenko, Mob Boss", "budget": 100}),
    ("build deck", {"format": "commander", "theme": "Elves"}),
    ("build capsules", {"character": "Gohan Beast"}),
]
OWN_DECK: list[Command] = [
    ("deck show", {}),
    ("deck history", {}),
    ("deck list", {}),
    ("deck tweak", {"change": "add a Mountain"}),
]
OTHERS: list[Command] = [
    ("card", {"name": "Lightning Bolt"}),
    ("search", {"query": "cheap green ramp"}),
    ("search", {"query": "make my opponents regret attacking"}),
    ("capsules browse", {}),
    ("mentor suggest", {}),
    ("help", {}),
]


@dataclass
class Outcome:
    acknowledged: float | None = None
    done: float | None = None
    text: str = ""
    expected: str = ""
    """What only this player's answer would hold."""
    failed: bool = False

    @property
    def busy(self) -> bool:
        return BUSY in self.text or STILL_BUSY in self.text


@dataclass
class Crowd:
    env: Any
    seats: list[tuple[Any, Any]] = field(default_factory=list)
    waiting: dict[int, tuple[float, Outcome]] = field(default_factory=dict)
    rng: random.Random = field(default_factory=lambda: random.Random(7))

    async def play(self, rate: float, seconds: float) -> list[Outcome]:
        """Requests at random moments, sent whether or not earlier ones have been answered."""
        sending = []
        due = time.perf_counter()
        end = due + seconds
        while (due := due + self.rng.expovariate(rate)) < end:
            if (wait := due - time.perf_counter()) > 0:
                await asyncio.to_thread(time.sleep, wait)
            sending.append(asyncio.create_task(self._send(due)))
        outcomes = await asyncio.gather(*sending)
        for _ in range(600):
            if self.waiting:
                await asyncio.to_thread(time.sleep, 0.1)
        return outcomes

    async def _send(self, due: float) -> Outcome:
        player, channel = self.rng.choice(self.seats)
        building = self.rng.random() < BUILD_SHARE
        name, options = command = self.rng.choice(BUILDS if building else OWN_DECK + OTHERS)
        outcome = Outcome()
        if command in OWN_DECK:
            outcome.expected = f"Deck of {player.name}"
            options = options if name == "deck list" else {**options, "name": outcome.expected}
        result = await player.slash(channel, name, **options)
        self.waiting[result._interaction.id] = (due, outcome)
        return outcome


@asynccontextmanager
async def crowd_at(engine: Engine, settings: Settings, sheet: str) -> AsyncIterator[tuple[Crowd, Processes]]:
    bot = Theorycraft(engine, settings)
    async with simcord.run(bot, settle_timeout=120) as env:
        crowd = Crowd(env)
        for number in range(SERVERS):
            server = env.create_guild(f"League {number}")
            channel = server.create_text_channel("general")
            names = (f"player{number}x{seat}" for seat in range(PLAYERS // SERVERS))
            crowd.seats += [(server.add_member(env.create_user(name)), channel) for name in names]
        for player, channel in crowd.seats:
            for text in ("build a red modern aggro deck", f"rename it to Deck of {player.name}", sheet):
                await player.send(channel, f"<@{bot.user and bot.user.id}> {text}")
        # Only now, since simcord doesn't wait for a worker's answer before the next message.
        async with Processes.of(engine, settings).running() as processes:
            await processes.load_new_data()
            while len(engine.runners.workers) < settings.processes - 1:
                await asyncio.to_thread(time.sleep, 0.1)
            with _watching(crowd):
                yield crowd, processes


@contextmanager
def _watching(crowd: Crowd) -> Iterator[None]:
    """Let requests overlap, which simcord otherwise prevents by waiting after each, and time them."""
    defer, edit = discord.InteractionResponse.defer, discord.Interaction.edit_original_response

    async def deferred(response: Any, **options: Any) -> None:
        await defer(response, **options)
        due, outcome = crowd.waiting[response._parent.id]
        outcome.acknowledged = time.perf_counter() - due

    async def edited(interaction: Any, **options: Any) -> Any:
        message = await edit(interaction, **options)
        if embed := options.get("embed"):
            due, outcome = crowd.waiting.pop(interaction.id)
            outcome.done, outcome.text = time.perf_counter() - due, str(embed.to_dict())
            outcome.failed = embed.colour.value == FAILED
            _forget(crowd.env, message)
        return message

    async def no_wait(**options: Any) -> None:
        if "_deadline" in options:  # simcord is moving its clock to a timer, and spins until that has run
            _run_due_virtual_callbacks(crowd.env._settlement_state(), options["_deadline"])
            await asyncio.sleep(0)

    with (
        patch.object(discord.InteractionResponse, "defer", deferred),
        patch.object(discord.Interaction, "edit_original_response", edited),
        patch.object(crowd.env, "_settle_internal", no_wait),
    ):
        yield


def _forget(env: Any, message: Any) -> None:
    """simcord keeps every call and picture, which would count as the bot's memory."""
    backend = env.backend
    del backend.messages[message.channel.id][message.id]
    for kept in (backend.http_requests, backend.transcript, backend.cdn._blobs):
        kept.clear()
