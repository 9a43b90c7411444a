"""Turns at one process's processor.

Each thread that computes slows the others and the event loop, so only a few start at once. Nobody can
tell beforehand which request is heavy. So a place is lent for a short time, and a node that outstays
it goes on without one, beside those that come after it.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from knowledge.deadline import Deadline

T = TypeVar("T")

LOOK_AGAIN_SECONDS = 0.05


class Lane:
    def __init__(self, *, places: int, seconds: float, most: int) -> None:
        """`most` counts those that have outstayed their places too, and so bounds memory."""
        self._places, self._seconds, self._most = places, seconds, most
        self._waiting: list[Deadline] = []
        self._since: dict[int, float] = {}
        self._changed = threading.Condition()

    def enter(self, deadline: Deadline) -> None:
        with deadline.shield(), self._changed:
            self._waiting.append(deadline)
            self._waiting.sort(key=lambda waiting: waiting.left)  # finish what was begun first
            try:
                while self._waiting[0] is not deadline or not self._has_room():
                    self._changed.wait(LOOK_AGAIN_SECONDS)
                    deadline.check()
                self._since[threading.get_ident()] = time.perf_counter()
            finally:
                self._waiting.remove(deadline)
                self._changed.notify_all()

    def leave(self) -> None:
        with self._changed:
            self._since.pop(threading.get_ident(), None)
            self._changed.notify_all()

    def _has_room(self) -> bool:
        placed = sum(time.perf_counter() - since < self._seconds for since in self._since.values())
        return placed < self._places and len(self._since) < self._most


class Lanes:
    def __init__(self) -> None:
        self._quick = Lane(places=2, seconds=0.1, most=6)  # most nodes take under 0.05 s
        self._builds = Lane(places=1, seconds=2, most=2)  # most tries take under 1 s
        self._held = threading.local()

    def run(self, node: Callable[[], T], deadline: Deadline, *, slow: bool) -> T:
        """Builds are known to be `slow`, so they wait for each other and leave the rest their room."""
        lane = self._held.lane = self._builds if slow else self._quick

        def in_turn() -> T:
            lane.enter(deadline)
            return node()

        try:
            return deadline.run(in_turn)
        finally:
            self._held.lane = None
            lane.leave()

    @contextmanager
    def idle(self) -> Iterator[None]:
        """Give up this thread's place while it waits on the network."""
        lane: Lane | None = getattr(self._held, "lane", None)
        deadline = Deadline.current()
        if lane:
            with deadline.shield():
                lane.leave()
        try:
            yield
        finally:
            if lane:
                lane.enter(deadline)
