"""What a server's admin chose with /setup."""

from graph.requests import Request
from knowledge.store import Store
from knowledge.store.documents import Scope
from knowledge.store.works import Kind
from rules.model import Frozen


class ServerSettings(Frozen):
    games_off: tuple[str, ...] = ()
    channels: tuple[str, ...] = ()
    """Where the bot works, their threads included. Empty means everywhere."""


SERVER_SETTINGS = Kind("server settings", ServerSettings)


class Setup(Request):
    """Change what is given, and show the rest."""

    route = "manage"
    private = True
    anywhere = True

    games: dict[str, bool] = {}
    add_channel: str | None = None
    remove_channel: str | None = None
    league_role: str | None = None
    gm_role: str | None = None
    mentor_channel: str | None = None


def settings_of(server: str, store: Store) -> ServerSettings:
    return (store.documents.get(SERVER_SETTINGS, Scope(server)) if server else None) or ServerSettings()
