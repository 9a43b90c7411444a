"""When a request must end. Past that moment its thread is stopped, and the store refuses its changes."""

import asyncio
import ctypes
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from typing import TypeVar

from rules.errors import Unavailable

T = TypeVar("T")

TICK_SECONDS = 0.25
GRACE_SECONDS = 1.5  # for a stopped request to make its own reply, which says what it did get done

_current: ContextVar["Deadline | None"] = ContextVar("deadline", default=None)


class _Overdue(BaseException):
    """Like KeyboardInterrupt it can be raised at any line, and no `except Exception` swallows it."""


class Deadline:
    def __init__(self, seconds: float, restarting: bool = False) -> None:
        # Not `monotonic`: simcord, which the demo runs on, replaces that in some threads and not in others.
        self._at = time.perf_counter() + seconds
        self._restarting = restarting
        self._saved = False
        self._threads: set[int] = set()
        self._shields = 0
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[type["Deadline"], tuple[float, bool]]:
        return Deadline, (self.left, self._restarting)

    @staticmethod
    def current() -> "Deadline":
        """That of the request which this thread works for, or one that never comes."""
        return _current.get() or Deadline(inf)

    @property
    def left(self) -> float:
        return self._at - time.perf_counter()

    def bring_forward(self, seconds: float) -> None:
        """For a bot that has been told to stop."""
        if seconds < self.left:
            self._at, self._restarting = time.perf_counter() + seconds, True

    def error(self) -> Unavailable:
        outcome = (
            "It may be partly done, so look before you ask again." if self._saved else "Nothing was changed."
        )
        if self._restarting:
            return Unavailable(
                f"I'm restarting, and had to stop that. {outcome} Please try again in a minute."
            )
        return Unavailable(f"That took longer than I can give one request, so I stopped. {outcome}")

    def run(self, work: Callable[[], T]) -> T:
        """Do the work on this thread, where `watch` can stop it. It needs no checks of its own."""
        token, thread = _current.set(self), threading.get_ident()
        try:
            try:
                self._threads.add(thread)
                self.check()
                return work()
            finally:
                with self._lock:
                    self._threads.discard(thread)
        except _Overdue:
            self._threads.discard(thread)  # it may have been raised in the `finally`
            raise self.error() from None
        finally:
            _current.reset(token)

    async def watch(self, request: Awaitable[T]) -> T:
        """Wait for a request, and stop its threads when its time is up.

        A thread inside compiled code stops when that call returns. The player is not kept waiting for it.
        """
        task = asyncio.ensure_future(request)
        try:
            while not (await asyncio.wait([task], timeout=TICK_SECONDS))[0]:
                if self.left < -GRACE_SECONDS:
                    raise self.error()
                if self.left < 0:
                    self._interrupt()
            return task.result()
        finally:
            if task.cancel():
                self._at = -inf
                self._interrupt()

    def check(self) -> None:
        """For a thread inside `run` that waits, or is shielded."""
        if self.left < 0:
            raise _Overdue

    def allow_commit(self) -> None:
        self.check()
        self._saved = True

    @contextmanager
    def shield(self) -> Iterator[None]:
        """Around what requests share and must not leave half-changed, such as the pool of connections."""
        with self._lock:
            self._shields += 1
        try:
            yield
        finally:
            with self._lock:
                self._shields -= 1
        self.check()

    def _interrupt(self) -> None:
        with self._lock:
            for thread in () if self._shields else tuple(self._threads):
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(_Overdue))
