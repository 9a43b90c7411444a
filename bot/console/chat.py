"""`theorycraft chat`: the graph in a terminal, for people or, with `--json`, for scripts."""

import asyncio
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import ConfigDict, ValidationError
from rich.console import Console

from bot.app import open_engine
from bot.console.terminal import show
from bot.plain import as_json
from bot.settings import Settings
from graph.engine import Engine, OnProgress
from graph.failures import reply_to_failure
from graph.reply import Reply
from graph.requests import Message
from graph.turn import Actor
from knowledge.files import File, check_size
from rules.errors import BadInput, PlayerError
from rules.model import Frozen

GREETING = "Say what you want. “help” gives ideas, “/attach PATH” sends a file, and “quit” leaves."


class Said(Frozen):
    """One line of `--json` input."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str = ""
    user: str | None = None
    server: str | None = None
    channel: str | None = None
    files: tuple[Path, ...] | None = None

    @property
    def actor(self) -> Actor:
        """Whoever has the terminal has the data folder too, so they count as the server's manager."""
        user = self.user or "you"
        server = "terminal" if self.server is None else self.server
        return Actor(user, server, self.channel or "terminal", name=user, manages_server=True)


def main(arguments: Namespace, settings: Settings) -> int:
    first = (
        Said(text=" ".join(arguments.message), files=arguments.file)
        if arguments.message or arguments.file
        else None
    )
    if "requests_per_minute" not in settings.model_fields_set:  # a script may ask as fast as it likes
        settings = settings.model_copy(update={"requests_per_minute": 0})
    # Input is read between runs of the loop, so that Ctrl-C at the prompt leaves at once.
    with asyncio.Runner() as runner:
        opening = open_engine(settings)
        engine = runner.run(opening.__aenter__())
        try:
            return (_for_scripts if arguments.json else _for_people)(runner, engine, first)
        finally:
            runner.run(opening.__aexit__(None, None, None))


async def say(engine: Engine, said: Said, on_progress: OnProgress | None = None) -> list[Reply]:
    """The reply, and then whatever the request made the bot post."""
    try:
        files = await asyncio.to_thread(lambda: tuple(map(_attachment, said.files or ())))
    except PlayerError as error:
        return [reply_to_failure(error, "")]
    reply = await engine.run(Message(text=said.text, files=files), said.actor, on_progress=on_progress)
    return [reply, *await engine.collect_posts(said.actor)]


def _for_scripts(runner: asyncio.Runner, engine: Engine, first: Said | None) -> int:
    for line in [first.model_dump_json().encode()] if first else sys.stdin.buffer:
        try:
            reply, *posts = runner.run(say(engine, Said.model_validate_json(line)))
        except ValidationError as error:
            problem = BadInput(f'Each line is JSON such as {{"text": "help"}}. {error.errors()[0]["msg"]}.')
            reply, posts = reply_to_failure(problem, ""), []
        print(json.dumps(as_json(reply, *posts)), flush=True)
    return 0


def _for_people(runner: asyncio.Runner, engine: Engine, first: Said | None) -> int:
    console = Console(markup=False, highlight=False)
    failed = False
    for said in [first] if first else _typed(console):
        with console.status("Thinking…") as status:

            async def on_progress(text: str) -> None:
                status.update(text)

            replies = runner.run(say(engine, said, on_progress))
        for reply in replies:
            show(console, reply)
            if reply.files and not reply.sections:
                console.print("\n".join(file.text() for file in reply.files), soft_wrap=True)
        failed = replies[0].failed
    return int(failed and first is not None)


def _typed(console: Console) -> Iterator[Said]:
    with suppress(ImportError):
        import readline  # noqa: F401 - importing it gives `input` history and editing
    console.print(GREETING, style="dim")
    with suppress(EOFError):
        while (text := input("\n> ").strip()).lower() not in ("quit", "exit"):
            command, _, path = text.partition(" ")
            if text:
                yield Said(files=(Path(path.strip("'\" ")),)) if command == "/attach" else Said(text=text)


def _attachment(path: Path) -> File:
    try:
        path = path.expanduser()
        check_size(path.name, path.stat().st_size)
        if not path.is_file():
            raise BadInput(f"{path} is not a file.")
        return File(name=path.name, data=path.read_bytes())
    except (OSError, ValueError) as error:
        raise BadInput(f"I can't read {path}: {getattr(error, 'strerror', error)}.") from error
