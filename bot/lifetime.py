"""Starting a long-running command, and stopping it without cutting a request short."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress

DRAIN_SECONDS = 8  # Docker kills a container ten seconds after asking it to stop


def log_requests() -> None:
    for package in ("bot", "graph", "knowledge"):
        logging.getLogger(package).setLevel(logging.INFO)


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has no such handlers, and raises KeyboardInterrupt
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def drained(busy: Callable[[], int]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(DRAIN_SECONDS):
            while busy():  # noqa: ASYNC110 - it waits once, on a count kept elsewhere
                await asyncio.sleep(0.05)
