"""Messages between the bot and a worker."""

import asyncio
import copy
import io
import logging
import pickle
import socket
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

log = logging.getLogger(__name__)


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """Leave out what a `cached_property` holds, which may be large, or a function."""
        kind: type = type(value)
        cached = [name for name in _cached_properties(kind) if name in vars(value)]
        if not cached:
            return NotImplemented
        bare = copy.copy(value)
        for name in cached:
            del vars(bare)[name]
        return bare.__reduce_ex__(pickle.DEFAULT_PROTOCOL)


@cache
def _cached_properties(kind: type) -> list[str]:
    members = (member for base in kind.__mro__ for member in vars(base).items())
    return list({name for name, member in members if isinstance(member, cached_property)})


def pickled(value: object) -> bytes:
    stream = io.BytesIO()
    _Pickler(stream).dump(value)
    return stream.getvalue()


class Link:
    """One end of a private socket pair. Objects are streamed, so that large attachments aren't copied."""

    def __init__(self, end: socket.socket, receive: Callable[[Any], object]) -> None:
        """`receive` is called on the event loop, and last with None."""
        self._end = end
        self._writer = ThreadPoolExecutor(1)
        self._loop, self._receive = asyncio.get_running_loop(), receive
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, *message: object) -> None:
        self._writer.submit(self._write, message)

    def close(self) -> None:
        self._writer.shutdown(wait=False, cancel_futures=True)
        self._end.close()

    def _write(self, message: object) -> None:
        try:
            with self._end.makefile("wb") as stream:
                _Pickler(stream).dump(message)
        except OSError:
            pass  # the reader reports that the other end has gone
        except Exception:
            log.exception("a message between processes could not be written")
            self._end.shutdown(socket.SHUT_RDWR)

    def _read(self) -> None:
        with suppress(RuntimeError), self._end.makefile("rb") as stream:  # the loop may have closed
            try:
                with suppress(EOFError, OSError, pickle.UnpicklingError):
                    while True:
                        self._loop.call_soon_threadsafe(self._receive, pickle.load(stream))
            finally:
                self._loop.call_soon_threadsafe(self._receive, None)
