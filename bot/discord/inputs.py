"""Discord's users and attachments as the graph knows them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from graph.turn import Actor
from knowledge import limits
from knowledge.files import File, check_size
from rules.errors import Busy, Refusal, Unavailable

BYTES_IN_HAND = limits.MESSAGE_BYTES + 8 * 2**20  # so the largest message leaves room for lists and sheets
WAIT_SECONDS = 180


def actor_of(
    event: discord.Interaction[discord.Client] | discord.Message, *, overheard: bool = False
) -> Actor:
    if isinstance(event, discord.Interaction):
        user, server, channel = event.user, event.guild_id, event.channel_id
        manages = event.permissions.manage_guild or event.permissions.administrator
    else:
        user, server, channel = event.author, event.guild.id if event.guild else None, event.channel.id
        manages = isinstance(user, discord.Member) and user.guild_permissions.manage_guild
    return Actor(
        user=str(user.id),
        server=str(server or ""),
        channel=str(channel or ""),
        name=user.display_name,
        roles=frozenset(str(role.id) for role in user.roles)
        if isinstance(user, discord.Member)
        else frozenset(),
        manages_server=bool(server and manages),
        parent_channel=str(event.channel.parent_id) if isinstance(event.channel, discord.Thread) else "",
        overheard=bool(server and overheard),
    )


class Attachments:
    """Downloads wait for room, so that the memory which they take is bounded however many arrive."""

    def __init__(self) -> None:
        self._held = 0
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def downloaded(self, *attachments: discord.Attachment | None) -> AsyncIterator[tuple[File, ...]]:
        """They count until the block ends."""
        present = [attachment for attachment in attachments if attachment]
        for attachment in present:
            check_size(attachment.filename, attachment.size)
        if (size := sum(attachment.size for attachment in present)) > limits.MESSAGE_BYTES:
            raise Refusal(
                f"I take at most {limits.MESSAGE_BYTES // 2**20} MiB of files at once. Send them in parts."
            )
        await self._take_room(size)
        try:
            yield tuple([await _download(attachment) for attachment in present])
        finally:
            self._held -= size
            self._freed.set()

    async def _take_room(self, size: int) -> None:
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                while self._held + size > BYTES_IN_HAND:
                    self._freed.clear()
                    await self._freed.wait()
        except TimeoutError:
            raise Busy(
                "I'm busy with other large files, and did nothing with these. Try again soon."
            ) from None
        self._held += size


async def _download(attachment: discord.Attachment) -> File:
    try:
        return File(name=attachment.filename, data=await attachment.read())
    except discord.HTTPException as error:
        raise Unavailable("Discord wouldn't give me that file. Attach it again.") from error
