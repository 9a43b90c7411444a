"""The bot itself: its commands, and where Discord's events go."""

import discord
from discord import app_commands

from bot.discord import messages, presses
from bot.discord.desk import Desk, Interaction
from bot.games import part
from bot.settings import Settings
from graph.engine import Engine
from graph.requests import Help


class Theorycraft(discord.Client):
    def __init__(self, engine: Engine, settings: Settings) -> None:
        intents = discord.Intents(guilds=True, messages=True, message_content=settings.message_content_intent)
        super().__init__(intents=intents, allowed_mentions=discord.AllowedMentions.none(), max_messages=None)
        self.desk = Desk(engine, self)
        self.tree = app_commands.CommandTree(self)
        self.tree.error(self._on_command_error)
        self._add_commands(settings)

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def on_ready(self) -> None:
        await self.desk.poster.deliver()

    async def on_message(self, message: discord.Message) -> None:
        if self.user:
            await messages.on_message(self.desk, self.user, message)

    async def on_interaction(self, interaction: Interaction) -> None:
        try:
            await presses.on_press(self.desk, interaction)
        except Exception as error:
            await self.desk.fail(interaction, error)

    async def _on_command_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        await self.desk.fail(interaction, getattr(error, "original", error))

    def _add_commands(self, settings: Settings) -> None:
        build = app_commands.Group(name="build", description="Build something new")
        for game in settings.games:
            part("bot", game, "commands").register(self.tree, build, self.desk)
        if build.commands:
            self.tree.add_command(build)

        @self.tree.command(name="help", description="What I can do")
        async def show_help(interaction: Interaction) -> None:
            await self.desk.ask(interaction, Help())
