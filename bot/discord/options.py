"""An option that many commands share."""

from typing import Any

from discord import app_commands

from bot.discord.desk import Completer


def complete_option(
    command: app_commands.Command[Any, ..., Any], name: str, description: str, completer: Completer
) -> None:
    """Describe and autocomplete one option of a command that is already built."""
    others = {option.name: option.description for option in command.parameters}
    app_commands.describe(**others | {name: description})(command)  # it resets each one that it isn't given
    command.autocomplete(name)(completer)
