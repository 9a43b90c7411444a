"""Keeping the processes that answer requests running, each with the newest data loaded."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.app import open_engine
from bot.heap import settle_heap
from bot.settings import Settings
from bot.worker import OpenEngine, Worker
from graph.engine import Engine

log = logging.getLogger(__name__)

LOOK_FOR_DATA_SECONDS = 60
RESTART_SECONDS = 1, 300  # the first wait, which doubles while a worker dies before it is ready, and the last


class Processes:
    """This process and its workers. While no worker is ready, this one answers everything."""

    def __init__(self, engine: Engine, workers: int, open_worker: OpenEngine) -> None:
        self._engine = engine
        self._workers = workers
        self._open_worker = open_worker
        self._keepers: list[asyncio.Task[None]] = []
        self._loaded: list[str | None] | None = None
        self._pauses = 0

    @classmethod
    def of(cls, engine: Engine, settings: Settings) -> "Processes":
        return cls(engine, settings.processes - 1, partial(open_engine, settings))

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Processes"]:
        """Workers start in the background, and load their data while this process loads its own."""
        self._start()
        watcher = asyncio.create_task(self._watch_for_data())
        try:
            yield self
        finally:
            self._workers = 0
            await _cancel([watcher, *self._keepers])

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """Do without the workers, for a sync that needs their cores and their memory."""
        self._pauses += 1
        try:
            self._engine.runners.workers = []
            while self._engine.runners.elsewhere:  # noqa: ASYNC110 - it waits once, on a count kept there
                await asyncio.sleep(0.05)
            await _cancel(self._keepers)
            yield
        finally:
            self._pauses -= 1
            self._start()

    async def load_new_data(self) -> None:
        """Open each new generation before a player has to wait for it, whichever process synced it."""
        shelves = self._engine.shelves.values()
        pointers = await asyncio.to_thread(lambda: [shelf.generations.pointer() for shelf in shelves])
        if pointers == self._loaded:
            return
        replacing, self._loaded = self._loaded is not None, pointers
        if replacing:  # this process holds both generations for a while, and the workers come back fresh
            async with self.alone():
                await self._load()
        else:
            await self._load()

    async def _load(self) -> None:
        await self._engine.warm()
        await asyncio.to_thread(settle_heap)
        log.info("the data is loaded")

    async def _watch_for_data(self) -> None:
        while True:
            await asyncio.sleep(LOOK_FOR_DATA_SECONDS)
            try:
                await self.load_new_data()
            except Exception:
                log.exception("new data could not be loaded")

    def _start(self) -> None:
        if not self._pauses and all(keeper.done() for keeper in self._keepers):
            self._keepers = [asyncio.create_task(self._keep_worker()) for _ in range(self._workers)]

    async def _keep_worker(self) -> None:
        wait, longest = RESTART_SECONDS
        while True:
            try:
                async with Worker(self._engine, self._open_worker) as worker:
                    if await worker.started():
                        wait = RESTART_SECONDS[0]
                        await self._use(worker)
                log.warning(
                    "worker %s ended with %s, and another starts in %s s", worker.pid, worker.exit_code, wait
                )
            except OSError as error:
                log.warning("a worker can't be started: %s", error)
            await asyncio.sleep(wait)
            wait = min(2 * wait, longest)

    async def _use(self, worker: Worker) -> None:
        runners = self._engine.runners
        if not self._pauses:
            runners.workers.append(worker)
            log.info("worker %s is ready", worker.pid)
        try:
            await worker.gone.wait()
        finally:
            runners.workers = [other for other in runners.workers if other is not worker]


async def _cancel(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
