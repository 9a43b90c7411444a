"""Does a request slow down as the store fills?"""

import asyncio
import random
import sqlite3
from contextlib import closing

import numpy as np

from benchmarks.harness import Stopwatch, duration, real_engine, report
from bot.examples import SHEET
from graph.engine import Engine
from graph.requests import Message
from graph.turn import Actor

USERS = 20
BASE_COPIES = 50  # 1,000 users, each with a deck, a character and a conversation
TIMED = ("show my deck", "add a Mountain", "undo", "my decks", "show my character", "suggest a feat")
COPIED: dict[str, dict[str, tuple[str, ...]]] = {
    "store": {"works": ("id", "owner", "server"), "versions": ("work",)},
    "conversations": {"checkpoints": ("thread_id",)},
}
"""The columns that make a copy of a row another user's, in another server."""


def actor(number: int) -> Actor:
    return Actor(f"user{number}", f"server{number % 4}", "general")


def multiply(engine: Engine, copies: range) -> None:
    stem = str(engine.store.database.engine.url.database).removesuffix(".sqlite")
    for name, tables in COPIED.items():
        with (
            closing(sqlite3.connect(f"{stem}.{'sqlite' if name == 'store' else name}")) as database,
            database,
        ):
            for table, keys in tables.items():
                columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
                values = ", ".join(
                    f"{column} || '~' || :copy" if column in keys else column for column in columns
                )
                copy_rows = f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {keys[0]} NOT LIKE '%~%'"
                database.executemany(copy_rows, [{"copy": copy} for copy in copies])


async def p95(engine: Engine) -> float:
    watch, rng = Stopwatch(), random.Random(1)
    for user in rng.choices(range(USERS), k=50):
        for text in TIMED:
            with watch.lap():
                reply = await engine.run(Message(text=text), actor(user))
            assert not reply.failed, reply.problems
    return float(np.percentile(watch.seconds, 95))


async def main() -> None:
    async with real_engine("magic", "saga") as engine:
        for user in range(USERS):
            for text in ("build a red modern aggro deck", SHEET, *TIMED):
                await engine.run(Message(text=text), actor(user))
        multiply(engine, range(1, BASE_COPIES))
        small = await p95(engine)
        multiply(engine, range(BASE_COPIES, 10 * BASE_COPIES))
        large = await p95(engine)
    result = f"{large / small:.2f} times ({duration(small)}, then {duration(large)})"
    report(
        [("From 1,000 to 10,000 users' decks, characters and conversations: p95", "within 1.5 times", result)]
    )


if __name__ == "__main__":
    asyncio.run(main())
