"""`theorycraft tour`: a few real requests, with nothing kept afterwards."""

import asyncio
import os
import tempfile
from argparse import Namespace

from rich.console import Console
from rich.text import Text

from bot.app import open_engine
from bot.console.chat import Said, say
from bot.console.terminal import show
from bot.examples import EXAMPLES
from bot.settings import Settings

NEXT = {
    "chat": "talk to it yourself",
    "demo": "try the Discord bot in a browser, with no token",
    "sync": "download the full data of each game",
    "doctor": "check your Discord token and get the invite link",
    "run": "run the bot",
}


def main(arguments: Namespace, settings: Settings) -> int:
    console = Console(markup=False, highlight=False)
    with tempfile.TemporaryDirectory() as folder:
        failed = asyncio.run(_tour(console, settings.for_trial(folder)))
    console.rule("What to type next")
    program = os.environ.get("THEORYCRAFT_COMMAND", "theorycraft")  # start.py names itself here
    for command, purpose in NEXT.items():
        console.print(Text.assemble((f"{program} {command:<8}", "bold"), purpose))
    return int(failed)


async def _tour(console: Console, settings: Settings) -> bool:
    failed = False
    async with open_engine(settings) as engine:
        for text in (text for game in settings.games for text in EXAMPLES[game]):
            console.rule()
            console.print("> " + text.replace("\n", "\n  ") + "\n", style="bold green")
            with console.status("Thinking…"):
                replies = await say(engine, Said(text=text))
            for reply in replies:
                show(console, reply)
            failed = failed or replies[0].failed
    return failed
