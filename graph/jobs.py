"""A request on its way to a process, and the choice of that process."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from graph.reply import Reply
from graph.requests import Request
from graph.turn import Actor
from knowledge.deadline import Deadline
from knowledge.store.conversations import thread_id

OnProgress = Callable[[str], Awaitable[None]]

LONG_SECONDS = 1  # a request that has run this long counts as two


@dataclass(frozen=True, eq=False)
class Job:
    id: str
    request: Request
    actor: Actor
    deadline: Deadline

    @property
    def conversation(self) -> str:
        return thread_id(self.actor.server, self.actor.channel, self.actor.user)


class Runner(Protocol):
    """A process that has the games' data and runs the graph."""

    async def answer(self, job: Job, on_progress: OnProgress | None) -> Reply: ...

    def wind_down(self, seconds: float) -> None: ...


class Runners:
    """Any process can take any request, since the store and the checkpointer hold all that they share."""

    def __init__(self, here: Runner) -> None:
        self.workers: list[Runner] = []
        """The other processes that are ready."""
        self._here = here
        self._running: dict[Job, tuple[Runner, float]] = {}

    async def answer(self, job: Job, on_progress: OnProgress | None) -> Reply:
        # This process comes last, since its event loop also has to acknowledge every command.
        runner = min([*self.workers, self._here], key=self._load)
        self._running[job] = runner, time.perf_counter()
        try:
            return await runner.answer(job, on_progress)
        finally:
            del self._running[job]

    @property
    def elsewhere(self) -> set[Runner]:
        """The other processes that have a request in hand."""
        return {runner for runner, _ in self._running.values()} - {self._here}

    def _load(self, runner: Runner) -> float:
        ages = (time.perf_counter() - since for busy, since in self._running.values() if busy is runner)
        return sum(1 + min(age / LONG_SECONDS, 1) for age in ages)
