"""A second process that answers requests, so that a second core is used.

It is started afresh, never forked: Chroma, onnxruntime and SQLite don't survive a fork, and Windows has none.
Its searches go to the first process, which spares it 200 MB.
"""

import asyncio
import itertools
import multiprocessing
import os
import pickle
import signal
import socket
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from typing import Any, cast

from bot.cli import prepare_process
from bot.heap import settle_heap
from bot.link import Link, pickled
from graph.engine import Engine
from graph.failures import reply_to_failure
from graph.jobs import Job, OnProgress
from graph.reply import Reply
from knowledge.deadline import GRACE_SECONDS
from knowledge.search import Hit, Query
from rules.errors import Unavailable

OpenEngine = Callable[[], AbstractAsyncContextManager[Engine]]
News = str | bytes | None
"""Of one request: its progress, its pickled reply, or that the worker has gone."""

SILENT_SECONDS = 2 * GRACE_SECONDS  # past a deadline, a worker that has said nothing is stuck
CUT_OFF = "I was cut off while working on that. It may be partly done, so look before you ask again."


class Worker:
    """The other process, as the bot sees it."""

    def __init__(self, home: Engine, open_engine: OpenEngine) -> None:
        self._home = home
        self.gone = asyncio.Event()
        self._heard = asyncio.Event()
        self._open_engine = open_engine
        self._numbers = itertools.count()
        self._inboxes: dict[int, asyncio.Queue[News]] = {}

    async def __aenter__(self) -> "Worker":
        ours, theirs = socket.socketpair()
        self._process = multiprocessing.get_context("spawn").Process(
            target=_main, args=(self._open_engine, theirs)
        )
        with theirs:
            self._process.start()
        self._link = Link(ours, self._receive)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._process.kill()  # it holds nothing that the store doesn't
        self._link.close()
        self._receive(None)
        await asyncio.to_thread(self._process.join)

    @property
    def pid(self) -> int | None:
        return self._process.pid

    @property
    def exit_code(self) -> int | None:
        return self._process.exitcode

    async def started(self) -> bool:
        """Wait until it has loaded the data, or has died."""
        await self._heard.wait()
        return not self.gone.is_set()

    async def answer(self, job: Job, on_progress: OnProgress | None) -> Reply:
        if self.gone.is_set():
            raise Unavailable(CUT_OFF)
        number = next(self._numbers)
        inbox = self._inboxes[number] = asyncio.Queue()
        try:
            self._link.send("answer", number, job)
            while isinstance(news := await self._next(inbox, job), str):
                if on_progress:
                    await on_progress(news)
        finally:
            del self._inboxes[number]
        if news is None:
            raise Unavailable(CUT_OFF)
        return cast(Reply, pickle.loads(news))

    def wind_down(self, seconds: float) -> None:
        self._link.send("wind down", seconds)

    async def _next(self, inbox: asyncio.Queue[News], job: Job) -> News:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(GRACE_SECONDS):
                    return await inbox.get()
            if job.deadline.left < -SILENT_SECONDS:
                self._process.kill()

    def _receive(self, message: Any) -> None:
        match message:
            case ["ready"]:
                self._heard.set()
            case ["search", number, game, query]:
                asyncio.get_running_loop().run_in_executor(None, self._search, number, game, query)
            case ["news", number, news] if number in self._inboxes:
                self._inboxes[number].put_nowait(news)
            case None:
                self.gone.set()
                self._heard.set()
                for inbox in self._inboxes.values():
                    inbox.put_nowait(None)

    def _search(self, number: int, game: str, query: Query) -> None:
        hits = None
        with suppress(Exception):  # the worker then tries for itself, and reports what it meets
            hits = self._home.shelves[game].search(query)
        with suppress(RuntimeError):  # it has gone meanwhile
            self._link.send("found", number, hits)


def _main(open_engine: OpenEngine, end: socket.socket) -> None:
    # A terminal and systemd signal every process. This one must finish its requests, and the bot ends it.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    prepare_process()
    asyncio.run(_Helper().serve(open_engine, end))


class _Helper:
    """The other process, as it sees itself."""

    def __init__(self) -> None:
        self._orders: asyncio.Queue[Any] = asyncio.Queue()
        self._searches: dict[int, Future[list[Hit] | None]] = {}

    async def serve(self, open_engine: OpenEngine, end: socket.socket) -> None:
        self._link = Link(end, self._receive)
        async with open_engine() as engine, asyncio.TaskGroup() as answering:
            for game, shelf in engine.shelves.items():
                shelf.search_through(partial(self._search, game))
            await engine.warm()
            settle_heap()
            self._link.send("ready")
            while True:
                self._obey(await self._orders.get(), engine, answering)

    def _receive(self, message: Any) -> None:
        match message:
            case ["found", number, hits]:
                self._searches.pop(number).set_result(hits)
            case None:
                os._exit(0)
            case _:
                self._orders.put_nowait(message)

    def _obey(self, order: Any, engine: Engine, answering: asyncio.TaskGroup) -> None:
        match order:
            case ["answer", number, job]:
                answering.create_task(self._answer(engine, number, job))
            case ["wind down", seconds]:
                engine.wind_down(seconds)

    async def _answer(self, engine: Engine, number: int, job: Job) -> None:
        async def on_progress(text: str) -> None:
            self._link.send("news", number, text)

        try:  # pickled here, since a fault in mid-stream would end every request of this process
            reply = pickled(await engine.answer(job, on_progress))
        except Exception as error:
            reply = pickled(reply_to_failure(error, job.id))
        self._link.send("news", number, reply)

    def _search(self, game: str, query: Query) -> list[Hit] | None:
        found = Future[list[Hit] | None]()
        self._searches[id(found)] = found
        self._link.send("search", id(found), game, query)
        return found.result()
