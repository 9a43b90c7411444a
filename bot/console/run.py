"""`theorycraft run`."""

import asyncio
import logging
from argparse import Namespace

from bot.app import open_engine
from bot.discord.client import Theorycraft
from bot.settings import Settings
from rules.errors import BadInput


def main(arguments: Namespace, settings: Settings) -> int:
    if settings.discord_token is None:
        raise BadInput("DISCORD_TOKEN is not set. The README shows how to get one, and where to put it.")
    logging.getLogger().setLevel(logging.INFO)
    asyncio.run(_serve(settings, settings.discord_token.get_secret_value()))
    return 0


async def _serve(settings: Settings, token: str) -> None:
    async with open_engine(settings) as engine, Theorycraft(engine, settings) as bot:
        await engine.warm()
        await bot.start(token)
