"""`theorycraft serve`: the HTTP routes alone, with no Discord."""

import asyncio
from argparse import Namespace

from bot.app import open_engine
from bot.heap import settle_heap
from bot.http.server import listening
from bot.lifetime import log_requests, stop_signal
from bot.settings import Settings

DEFAULT_PORT = 8000


def main(arguments: Namespace, settings: Settings) -> int:
    log_requests()
    asyncio.run(_serve(settings))
    return 0


async def _serve(settings: Settings) -> None:
    stop = stop_signal()
    async with open_engine(settings) as engine:
        await engine.warm()
        settle_heap()
        port = DEFAULT_PORT if settings.http_port is None else settings.http_port
        async with listening(engine, settings.http_host, port):
            await stop.wait()
