"""Running requests through the graph: the one call that every front end makes."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import closing
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from langgraph.checkpoint.base import BaseCheckpointSaver

from graph.failures import reply_to_failure
from graph.game import Game
from graph.reply import Reply
from graph.requests import MOST_TRIES, Request
from graph.state import Context
from graph.turn import Actor, Turn
from graph.wiring import build_graph
from knowledge.embedding import EmbedderName
from knowledge.shelf import Shelf
from knowledge.store import Store

log = logging.getLogger(__name__)

T = TypeVar("T")
OnProgress = Callable[[str], Awaitable[None]]

MOST_STEPS = 2 * (2 * MOST_TRIES + 10)  # a request and its `then`; LangGraph's own default is 10,007


class Engine:
    def __init__(
        self,
        games: Mapping[str, Game],
        store: Store,
        shelves: Mapping[str, Shelf[Any]],
        checkpointer: BaseCheckpointSaver[Any],
        embedder: EmbedderName,
    ) -> None:
        self.games = games
        self.store = store
        self.shelves = shelves
        self._embedder = embedder
        self._graph = build_graph(checkpointer)
        self._conversations: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(
        self,
        request: Request,
        actor: Actor,
        request_id: str | None = None,
        on_progress: OnProgress | None = None,
    ) -> Reply:
        """The reply to a request. A failure is a reply too."""
        request_id = request_id or secrets.token_hex(8)
        started = time.perf_counter()
        turn = self._turn(actor, request_id)
        # Two runs at once on one thread of the checkpointer lose updates.
        async with self._conversations.setdefault(actor.conversation, asyncio.Lock()):
            try:
                reply = await self._stream(request, turn, on_progress)
            except Exception as error:
                reply = reply_to_failure(error, request_id)
            finally:
                await asyncio.to_thread(turn.close)
        took = (time.perf_counter() - started) * 1000
        log.info("request %s: %s -> %s in %.0f ms", request_id, type(request).__name__, reply.intent, took)
        return reply

    async def peek(self, actor: Actor, look: Callable[[Turn], T]) -> T:
        """Read without the graph, off the event loop, as autocomplete does."""

        def run() -> T:
            with closing(self._turn(actor, "peek")) as turn:
                return look(turn)

        return await asyncio.to_thread(run)

    async def collect_posts(self, actor: Actor) -> list[Reply]:
        """Take what the outbox owes from the actor's channel, for a front end with no other place to post."""

        def collect() -> list[Reply]:
            posts = [
                p
                for p in self.store.outbox.waiting()
                if (p.server, p.origin) == (actor.server, actor.channel)
            ]
            for post in posts:
                self.store.outbox.mark_sent(post)
            return [Reply.model_validate_json(post.body) for post in posts]

        return await asyncio.to_thread(collect)

    async def warm(self) -> None:
        for game in self.games.values():
            await self.peek(Actor(user=""), game.warm)

    def _turn(self, actor: Actor, request_id: str) -> Turn:
        return Turn(request_id, actor, self.store, self.shelves, self._embedder)

    async def _stream(self, request: Request, turn: Turn, on_progress: OnProgress | None) -> Reply:
        reply = None
        async for part in self._graph.astream(
            {"request": request},
            {"configurable": {"thread_id": turn.actor.conversation}, "recursion_limit": MOST_STEPS},
            context=Context(turn, self.games),
            stream_mode=["custom", "updates"],
            durability="exit",
            version="v2",
        ):
            if part["type"] == "custom" and on_progress:
                await on_progress(part["data"])
            elif part["type"] == "updates" and "respond" in part["data"]:
                reply = part["data"]["respond"]["reply"]
        assert isinstance(reply, Reply)
        return reply
