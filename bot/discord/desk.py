"""Where a slash command or a press becomes a request, and its reply a message."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import discord
from discord import app_commands

from bot.discord import limits
from bot.discord.components import Address, Offered, modal_for
from bot.discord.inputs import Attachments, actor_of
from bot.discord.posting import Poster
from bot.discord.rendering import Rendered, render, save_offer
from graph.controls import Form
from graph.engine import Engine, OnProgress
from graph.failures import reply_to_failure
from graph.reply import Reply
from graph.requests import Request
from graph.turn import Actor, Turn
from rules.errors import PlayerError
from rules.wording import clipped

log = logging.getLogger(__name__)

Interaction = discord.Interaction[discord.Client]
Choices = list[app_commands.Choice[str]]
Completer = Callable[[Interaction, str], Coroutine[Any, Any, Choices]]

PROGRESS_EVERY_SECONDS = 1.5


class Desk:
    def __init__(self, engine: Engine, client: discord.Client) -> None:
        self.engine = engine
        self.poster = Poster(engine.store, client)
        self.attachments = Attachments()
        self.unanswered = 0

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Counts what a clean stop must wait for."""
        self.unanswered += 1
        try:
            yield
        finally:
            self.unanswered -= 1

    async def ask(
        self,
        interaction: Interaction,
        request: Request,
        *,
        files: Sequence[discord.Attachment | None] = (),
        private: bool = False,
    ) -> None:
        """Answer a slash command. Attachments are fetched after the defer, into the request's `files`."""
        private = private or request.asked_privately
        await interaction.response.defer(thinking=True, ephemeral=private)
        async with self.attachments.downloaded(*files) as fetched:
            request = request.but(files=fetched) if fetched else request
            await self.answer(interaction, request, str(interaction.id), private=private)

    async def read_and_ask(self, interaction: Interaction, read: Callable[[], Request]) -> None:
        """Answer a slash command whose options must be read, and may be refused, after the defer."""
        await interaction.response.defer(thinking=True)
        try:
            request = await asyncio.to_thread(read)
        except PlayerError as error:
            await self.fail(interaction, error)
        else:
            await self.answer(interaction, request, str(interaction.id), private=False)

    async def answer(
        self,
        interaction: Interaction,
        request: Request,
        request_id: str,
        *,
        private: bool,
        in_place: bool = False,
    ) -> None:
        """Run a request for an interaction that is already deferred, to an ephemeral message if `private`."""
        actor = actor_of(interaction, overheard=not private)
        with self.serving():
            reply = await self.engine.run(
                request, actor, request_id, None if in_place else _progress(interaction)
            )
            try:
                if in_place and reply.failed:
                    await self.refuse(interaction, reply)
                else:
                    await self.show(interaction, reply, actor)
            finally:
                await self.poster.deliver()
            await self.poster.hand_over(interaction)

    async def show(self, interaction: Interaction, reply: Reply, actor: Actor) -> None:
        """Fill the message that was deferred."""
        message = await self.rendered(reply, actor)
        sent = await interaction.edit_original_response(
            content=None, embed=message.embed, attachments=message.files(), view=message.view()
        )
        await self.poster.remember(message, sent)

    async def fail(self, interaction: Interaction, error: Exception) -> None:
        """Say what went wrong outside the graph, if Discord is still listening."""
        if isinstance(error, discord.NotFound):
            log.warning("request %s: the interaction expired before it was answered", interaction.id)
            return
        await self.refuse(interaction, reply_to_failure(error, str(interaction.id)))

    async def refuse(self, interaction: Interaction, reply: Reply) -> None:
        """Answer without the graph, whether or not the interaction is deferred yet."""
        message = await self.rendered(reply, actor_of(interaction))
        with suppress(discord.HTTPException):
            if not interaction.response.is_done():
                await interaction.response.send_message(
                    embed=message.embed, view=message.view(), ephemeral=True
                )
            elif interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
                await interaction.edit_original_response(
                    content=None, embed=message.embed, view=message.view()
                )
            else:
                await interaction.followup.send(embed=message.embed, view=message.view(), ephemeral=True)

    async def open_form(self, interaction: Interaction, form: Form) -> None:
        """Answer a slash command with a modal."""
        actor = actor_of(interaction)
        offer = await asyncio.to_thread(
            save_offer, Offered(controls=(form,)), self.engine.store, actor.server, actor.user
        )
        await interaction.response.send_modal(modal_for(form, Address.of(form, offer, 0, actor.user)))

    def completer(self, look: Callable[[Turn, str], Iterable[str | tuple[str, str]]]) -> Completer:
        """Autocomplete from a function of what is typed, which gives names or (label, value) pairs."""

        async def complete(interaction: Interaction, current: str) -> Choices:
            try:
                found = await self.engine.peek(actor_of(interaction), lambda turn: list(look(turn, current)))
            except PlayerError:
                return []
            pairs = [(item, item) if isinstance(item, str) else item for item in found[: limits.OPTIONS]]
            return [
                app_commands.Choice(
                    name=clipped(label, limits.OPTION_TEXT), value=value[: limits.OPTION_TEXT]
                )
                for label, value in pairs
            ]

        return complete

    async def rendered(self, reply: Reply, actor: Actor) -> Rendered:
        return await asyncio.to_thread(
            render, reply, self.engine.store, actor.server, actor.user, overheard=actor.overheard
        )


def _progress(interaction: Interaction) -> OnProgress:
    shown = -PROGRESS_EVERY_SECONDS

    async def show(text: str) -> None:
        nonlocal shown
        if time.monotonic() - shown >= PROGRESS_EVERY_SECONDS:
            shown = time.monotonic()
            with suppress(discord.HTTPException):
                await interaction.edit_original_response(content=f"⏳ {text}")

    return show
