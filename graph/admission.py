"""Who gets to run, and when: each user's rate, the bot's capacity, and turns at the processor."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from rules.errors import Busy

MOST_IN_FLIGHT = 32  # on two cores, the last of these is answered within about five seconds
WINDOW_SECONDS = 60
BUSY = "I'm busy just now, and did nothing with that. Please try again in a moment."


class Admission:
    """Used on the event loop alone."""

    def __init__(self, requests_a_minute: int = 0) -> None:
        self.in_flight = 0
        self.closed = False
        self._rate = requests_a_minute
        self._recent: dict[str, deque[float]] = {}

    @contextmanager
    def admit(self, user: str) -> Iterator[None]:
        if self.closed:
            raise Busy("I'm restarting, and did nothing with that. Please try again in a minute.")
        if self.in_flight >= MOST_IN_FLIGHT:
            raise Busy(BUSY)
        if self._rate:
            self._count(user, time.monotonic())
        self.in_flight += 1
        try:
            yield
        finally:
            self.in_flight -= 1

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


class Lanes:
    """Bounds the threads that compute at once.

    Each one that wants Python's lock delays the event loop, and Discord allows three seconds to
    acknowledge. Builds have their own lane, so that quick requests don't queue behind them.
    """

    def __init__(self) -> None:
        self._lanes = {True: threading.Semaphore(1), False: threading.Semaphore(2)}
        self._held = threading.local()

    @contextmanager
    def working(self, *, slow: bool) -> Iterator[None]:
        with self._lanes[slow]:
            self._held.lane = self._lanes[slow]
            try:
                yield
            finally:
                self._held.lane = None

    @contextmanager
    def idle(self) -> Iterator[None]:
        """Give up this thread's place while it waits on the network."""
        lane = getattr(self._held, "lane", None)
        if lane:
            lane.release()
        try:
            yield
        finally:
            if lane:
                lane.acquire()
