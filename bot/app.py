"""Putting the parts together."""

import asyncio
import sys
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing
from typing import Any

from bot.games import generations, part
from bot.settings import Settings
from bot.storage import backups_of, open_store
from graph.admission import MOST_IN_FLIGHT, Admission
from graph.engine import Engine
from graph.game import Game
from graph.model.adviser import Model
from graph.model.allowance import Allowance
from graph.model.endpoint import Endpoint
from knowledge.shelf import Shelf

# Each request may hold a thread while it waits for a lane or the model. The rest serve autocomplete.
THREADS = MOST_IN_FLIGHT + 16
SWITCH_SECONDS = 0.001  # how long the event loop waits for a busy thread; Python's default is five times this


@asynccontextmanager
async def open_engine(settings: Settings) -> AsyncIterator[Engine]:
    sys.setswitchinterval(SWITCH_SECONDS)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
    games: list[Game] = [part("graph", name, "game").GAME for name in settings.games]
    with ExitStack() as stack:
        shelves: dict[str, Shelf[Any]] = {
            name: stack.enter_context(closing(Shelf(generations(name, settings)))) for name in settings.games
        }
        store = stack.enter_context(closing(open_store(settings)))
        await asyncio.to_thread(backups_of(store, settings).migrate)
        for game in games:  # at the first start this takes too long to count against a request's deadline
            await asyncio.to_thread(game.language.learn)
        if model := model_of(settings):
            stack.callback(model.endpoint.close)
        yield Engine(
            {game.name: game for game in games},
            store,
            shelves,
            await asyncio.to_thread(stack.enter_context, store.conversations.checkpointer()),
            embedder=settings.embeddings,
            model=model,
            admission=Admission(settings.requests_per_minute),
            request_seconds=settings.request_seconds + (2 * settings.openai_timeout_seconds if model else 0),
        )


def model_of(settings: Settings) -> Model | None:
    if not (settings.openai_api_key or settings.openai_base_url):
        return None
    # A local server needs no key, but the client refuses to start without one.
    key = settings.openai_api_key.get_secret_value() if settings.openai_api_key else "none"
    return Model(
        Endpoint(settings.openai_model, key, settings.openai_base_url, settings.openai_timeout_seconds),
        Allowance(settings.daily_tokens_per_server, settings.daily_tokens),
    )
