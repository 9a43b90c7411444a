"""Replies that belong to no game."""

from collections.abc import Callable
from typing import Any

from graph.reading.message import Chatter
from graph.reply import Reply
from graph.requests import Help, Request
from graph.state import Context


def _help(request: Help, context: Context) -> Reply:
    return Reply(
        title="Theorycraft",
        text="Use a command, mention me or send me a DM. Plain words work.",
        sections=tuple(game.help for game in context.games.values()),
    )


def _chatter(request: Chatter, context: Context) -> Reply:
    return Reply(text="I've left everything as it is. Say “help” to see what I can do.")


HANDLERS: dict[type[Request], Callable[[Any, Context], Reply]] = {Help: _help, Chatter: _chatter}
