"""Running requests through the graph: the one call that every front end makes."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from typing import Any, TypeVar, cast
from weakref import WeakSet

from langgraph.checkpoint.base import BaseCheckpointSaver

from graph.admission import Admission
from graph.failures import reply_to_failure
from graph.game import Game
from graph.jobs import Job, OnProgress, Runners
from graph.lanes import Lanes
from graph.model.adviser import Adviser, Model
from graph.outdated import owed_post
from graph.reply import Reply
from graph.requests import MOST_PARTS, MOST_TRIES, Request
from graph.state import Context
from graph.turn import Actor, Turn
from graph.wiring import build_graph
from knowledge.deadline import Deadline
from knowledge.embedding import EmbedderName
from knowledge.shelf import Shelf
from knowledge.store import Store
from knowledge.store.documents import Scope

log = logging.getLogger(__name__)

__all__ = ["Engine", "OnProgress"]

T = TypeVar("T")

MOST_STEPS = 2 * MOST_PARTS * (2 * MOST_TRIES + 10)  # a backstop; LangGraph's own default is 10,007


class Engine:
    def __init__(
        self,
        games: Mapping[str, Game],
        store: Store,
        shelves: Mapping[str, Shelf[Any]],
        checkpointer: BaseCheckpointSaver[Any],
        *,
        embedder: EmbedderName,
        model: Model | None,
        admission: Admission,
        request_seconds: float,
    ) -> None:
        self.games = games
        self.store = store
        self.shelves = shelves
        self.admission = admission
        self.runners = Runners(self)
        self._embedder = embedder
        self._model = model
        self._graph = build_graph(checkpointer)
        self._lanes = Lanes()
        self._request_seconds = request_seconds
        self._deadlines: WeakSet[Deadline] = WeakSet()

    async def run(
        self,
        request: Request,
        actor: Actor,
        request_id: str | None = None,
        on_progress: OnProgress | None = None,
    ) -> Reply:
        """The reply to a request. A failure is a reply too."""
        job = Job(request_id or secrets.token_hex(8), request, actor, Deadline(self._request_seconds))
        self._deadlines.add(job.deadline)
        started = time.perf_counter()
        try:
            async with self.admission.admit(actor.user, job.conversation, job.deadline):
                reply = await self.runners.answer(job, on_progress)
        except Exception as error:
            reply = reply_to_failure(error, job.id)
        took = (time.perf_counter() - started) * 1000
        log.info("request %s: %s -> %s in %.0f ms", job.id, type(request).__name__, reply.intent, took)
        return reply

    async def answer(self, job: Job, on_progress: OnProgress | None) -> Reply:
        """Run an admitted request in this process."""
        self._deadlines.add(job.deadline)
        try:
            return await job.deadline.watch(self._follow(job, on_progress))
        except Exception as error:
            return reply_to_failure(error, job.id)

    def wind_down(self, seconds: float) -> None:
        """Refuse new requests, and give those in hand this long."""
        self.admission.closed = True
        for deadline in self._deadlines:
            deadline.bring_forward(seconds)
        for worker in self.runners.elsewhere:
            worker.wind_down(seconds)

    async def peek(self, actor: Actor, look: Callable[[Turn], T]) -> T:
        """Read without the graph, off the event loop, as autocomplete does."""

        def run() -> T:
            with closing(self._turn(actor, "peek")) as turn:
                return look(turn)

        return await asyncio.to_thread(run)

    async def collect_posts(self, actor: Actor) -> list[Reply]:
        """Take what the outbox owes from the actor's channel, for a front end with no other place to post."""
        posts = await asyncio.to_thread(self.store.outbox.take, actor.server, actor.channel)
        return [owed_post(post.body) for post in posts]

    async def warm(self) -> None:
        """Load what the first requests would otherwise wait for. What fails here fails again, to a player."""
        for game in self.games.values():
            try:
                await self.peek(Actor(user=""), game.language.warm)
                await self.peek(Actor(user=""), game.warm)
            except Exception as error:
                reply_to_failure(error, f"warming {game.name}")
        if self._model:
            await asyncio.to_thread(getattr, self._model.endpoint, "client")

    def _turn(self, actor: Actor, request_id: str) -> Turn:
        turn = Turn(request_id, actor, self.store, self.shelves, self._embedder)
        if self._model:
            payer = Scope(server=actor.server) if actor.server else Scope(user=actor.user)
            turn.adviser = Adviser(self._model, self.store, payer, turn.notes.append, self._lanes.idle)
        return turn

    async def _follow(self, job: Job, on_progress: OnProgress | None) -> Reply:
        """The whole graph runs in one thread, which takes half the processor time of a thread a node."""
        loop, news = asyncio.get_running_loop(), asyncio.Queue[str]()

        def tell(text: str) -> None:
            loop.call_soon_threadsafe(news.put_nowait, text)

        running = loop.run_in_executor(None, self._invoke, job, tell)
        running.add_done_callback(lambda _: news.put_nowait(""))
        while text := await news.get():
            if on_progress:
                await on_progress(text)
        return await running

    def _invoke(self, job: Job, progress: Callable[[str], None]) -> Reply:
        with closing(self._turn(job.actor, job.id)) as turn:
            turn.progress = progress
            end = self._graph.invoke(
                {"request": job.request},
                {"configurable": {"thread_id": job.conversation}, "recursion_limit": MOST_STEPS},
                context=Context(turn, self.games, self._lanes, job.deadline),
                durability="exit",
            )
        return cast(Reply, end["reply"])
