"""/setup: a server's games, channels and roles."""

from graph.controls import Button
from graph.reply import Line, Reply, Section
from graph.server_settings import SERVER_SETTINGS, ServerSettings, Setup
from graph.state import Context
from knowledge.store.documents import Scope
from rules.errors import Refusal
from rules.wording import listed


def set_up(request: Setup, context: Context) -> Reply:
    turn = context.turn
    if not (turn.actor.server and turn.actor.manages_server):
        raise Refusal("Only a member with Manage Server can set me up, and only in that server.")
    with turn.store.atomic():
        settings = turn.store.documents.change(
            SERVER_SETTINGS, Scope(turn.actor.server), lambda old: _changed(old, request)
        )
        sections = [
            Section(
                title=game.title,
                lines=("Off",) if name in settings.games_off else ("On", *game.setup(request, turn)),
            )
            for name, game in context.installed.items()
        ]
    channels = listed(f"<#{channel}>" for channel in settings.channels) or "every channel that I can see"
    switches = tuple(
        Button(
            label=f"Turn {'on' if name in settings.games_off else 'off'} {game.title}",
            request=Setup(games={name: name in settings.games_off}),
            shows="here",
        )
        for name, game in context.installed.items()
    )
    return Reply(
        title="This server's set-up",
        sections=(Section(lines=(Line(lead="I work in", text=channels),)), *sections),
        controls=switches,
        notes=("Run /setup with its options to choose channels and roles.",),
    )


def _changed(old: ServerSettings, request: Setup) -> ServerSettings:
    switches = dict.fromkeys(old.games_off, False) | request.games
    channels = dict.fromkeys(filter(None, [*old.channels, request.add_channel]))
    return ServerSettings(
        games_off=tuple(name for name, on in switches.items() if not on),
        channels=tuple(channel for channel in channels if channel != request.remove_channel),
    )
