"""Who gets to run, and when: each user's rate and share, and the bot's capacity."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from math import ceil
from weakref import WeakValueDictionary

from knowledge.deadline import Deadline
from rules.errors import Busy

MOST_IN_FLIGHT = 32  # docs/benchmarks/running.md has the waits when all are taken
FREE_FOR_EACH_HELD = 3  # so one user holds at most 8 places, and fewer the fuller the bot is
RUNNING_EACH = 2
WINDOW_SECONDS = 60
BUSY = "I'm busy just now, and did nothing with that. Please try again in a moment."
STILL_BUSY = "I'm still busy with your earlier requests, and did nothing with that one."


class Admission:
    """Used on the event loop alone."""

    def __init__(self, requests_a_minute: int = 0) -> None:
        self.closed = False
        self._rate = requests_a_minute
        self._recent: dict[str, deque[float]] = {}
        self._held: Counter[str] = Counter()
        self._conversations: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._running: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @property
    def in_flight(self) -> int:
        return self._held.total()

    @asynccontextmanager
    async def admit(self, user: str, conversation: str, deadline: Deadline) -> AsyncIterator[None]:
        """Refuse at once, or hold a place. A request waits here only for its own user's earlier ones."""
        self._check(user)
        self._held += Counter([user])
        try:
            async with AsyncExitStack() as held:
                try:
                    async with asyncio.timeout(deadline.left):
                        # Two runs at once on one thread of the checkpointer lose updates.
                        await held.enter_async_context(
                            self._conversations.setdefault(conversation, asyncio.Lock())
                        )
                        await held.enter_async_context(
                            self._running.setdefault(user, asyncio.Semaphore(RUNNING_EACH))
                        )
                except TimeoutError:
                    raise deadline.error() from None
                yield
        finally:
            self._held -= Counter([user])

    def _check(self, user: str) -> None:
        free = MOST_IN_FLIGHT - self.in_flight
        if self.closed:
            raise Busy("I'm restarting, and did nothing with that. Please try again in a minute.")
        if not free:
            raise Busy(BUSY)
        if self._held[user] * FREE_FOR_EACH_HELD >= free:
            raise Busy(STILL_BUSY)
        if self._rate:
            self._count(user, time.monotonic())

    def _count(self, user: str, now: float) -> None:
        # Users are kept in order of their last request, so the idle ones are at the front.
        while self._recent and self._recent[oldest := next(iter(self._recent))][-1] < now - WINDOW_SECONDS:
            del self._recent[oldest]
        times = self._recent.get(user) or deque(maxlen=self._rate)
        if len(times) == self._rate and (wait := times[0] + WINDOW_SECONDS - now) > 0:
            raise Busy(
                f"That is over the limit of {self._rate} requests a minute. Try again in {ceil(wait)} s."
            )
        times.append(now)
        self._recent.pop(user, None)
        self._recent[user] = times
