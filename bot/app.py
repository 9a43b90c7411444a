"""Putting the parts together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from bot.games import generations, part
from bot.settings import Settings
from graph.engine import Engine
from graph.game import Game
from knowledge.shelf import Shelf
from knowledge.store import Store


@asynccontextmanager
async def open_engine(settings: Settings) -> AsyncIterator[Engine]:
    settings.theorycraft_home.mkdir(parents=True, exist_ok=True)
    games: list[Game] = [part("graph", name, "game").GAME for name in settings.games]
    shelves: dict[str, Shelf[Any]] = {name: Shelf(generations(name, settings)) for name in settings.games}
    async with AsyncExitStack() as stack:
        store = Store(settings.store_url)
        stack.callback(store.close)
        for shelf in shelves.values():
            stack.callback(shelf.close)
        await asyncio.to_thread(store.database.migrate)
        conversations = str(settings.theorycraft_home / "conversations.sqlite")
        checkpointer = await stack.enter_async_context(AsyncSqliteSaver.from_conn_string(conversations))
        yield Engine({game.name: game for game in games}, store, shelves, checkpointer, settings.embeddings)
