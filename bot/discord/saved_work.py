"""The subcommands that every kind of saved work has."""

from typing import Any

from discord import app_commands

from bot.discord.desk import Completer, Desk, Interaction
from bot.discord.options import complete_option
from graph.cabinet import Cabinet
from graph.requests import Ref
from graph.saved_work import DeleteWork, ListWork, OpenWork, RenameWork, SavedWork, ShowHistory, Undo
from knowledge.names import fold

Steps = app_commands.Range[int, 1, 100]


def owned_names(desk: Desk, cabinet: Cabinet[Any]) -> Completer:
    """Autocomplete over the player's own work. Pass the value on as `Ref(name=...)`."""
    return desk.completer(
        lambda turn, typed: [
            (work.name, work.id) for work in cabinet.owned(turn, 100) if fold(typed) in fold(work.name)
        ]
    )


def add_saved_work(
    group: app_commands.Group,
    desk: Desk,
    cabinet: Cabinet[Any],
    *,
    private: bool = False,
    opener: str = "show",
) -> None:
    """Add list, show (or another `opener`), history, undo, redo, rename and delete to a group."""
    kind = cabinet.kind.name

    async def ask(
        interaction: Interaction, request: type[SavedWork], name: str | None, **fields: Any
    ) -> None:
        await desk.ask(interaction, request(kind=kind, ref=Ref(name=name), **fields), private=private)

    @group.command(name="list", description=f"List your {kind}s")
    async def list_all(interaction: Interaction) -> None:
        await ask(interaction, ListWork, None)

    @group.command(name=opener, description=f"Show a {kind} and make it your current one")
    async def show(interaction: Interaction, name: str | None = None) -> None:
        await ask(interaction, OpenWork, name)

    @group.command(description=f"Show how a {kind} has changed")
    async def history(interaction: Interaction, name: str | None = None) -> None:
        await ask(interaction, ShowHistory, name)

    @group.command(description=f"Take back the last change to a {kind}")
    @app_commands.describe(steps="How many changes")
    async def undo(interaction: Interaction, steps: Steps = 1, name: str | None = None) -> None:
        await ask(interaction, Undo, name, steps=steps)

    @group.command(description="Make a change again after undoing it")
    @app_commands.describe(steps="How many changes")
    async def redo(interaction: Interaction, steps: Steps = 1, name: str | None = None) -> None:
        await ask(interaction, Undo, name, steps=steps, way="redo")

    @group.command(description=f"Give a {kind} another name")
    @app_commands.describe(to="Its new name")
    async def rename(interaction: Interaction, to: str, name: str | None = None) -> None:
        await desk.ask(interaction, RenameWork(kind=kind, ref=Ref(name=name), name=to), private=private)

    @group.command(description=f"Delete a {kind} and its history")
    async def delete(interaction: Interaction, name: str | None = None) -> None:
        await ask(interaction, DeleteWork, name)

    named: list[app_commands.Command[Any, ..., None]] = [show, history, undo, redo, rename, delete]
    for command in named:
        complete_option(
            command, "name", f"Which {kind}; your current one if left out", owned_names(desk, cabinet)
        )
