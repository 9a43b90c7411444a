"""Free text: mentions, DMs, replies and threads."""

import asyncio
import logging
import re
from contextlib import suppress

import discord

from bot.discord.components import Stored
from bot.discord.desk import Desk
from bot.discord.inputs import actor_of
from graph.controls import Form, Input
from graph.failures import reply_to_failure
from graph.reply import Reply
from graph.requests import Message, Subject
from graph.turn import Actor
from rules.errors import PlayerError

log = logging.getLogger(__name__)

BRACKETED = re.compile(r"\[\[[^\[\]]{1,150}\]\]")
UNKNOWN_WORK = "private"  # what a private answer is about, to all but its owner: no work has this id
NEEDED_PERMISSIONS = "View Channel, Send Messages, Embed Links, Attach Files and Read Message History"


async def on_message(
    desk: Desk, me: discord.ClientUser, message: discord.Message, *, reads_all: bool
) -> None:
    """`reads_all` is the message content intent. Without it, Discord blanks all but mentions and DMs."""
    if message.author.bot or message.is_system():
        return
    actor = actor_of(message, overheard=True)
    text, addressed = _without_mention(message, me)
    subject = await _subject(desk, message, actor)
    follows = bool(subject) or _answers(message, me)
    if not (addressed or follows):
        # Only with the message content intent is there any text here.
        text = " ".join(BRACKETED.findall(text))
    hidden = bool(message.guild and not (reads_all or message.content or message.attachments))
    if hidden and (addressed or (follows and message.reference)):
        reply, addressed = _cannot_read(subject), True
    elif addressed or text or (follows and message.attachments):
        reply = await _run(
            desk, message, Message(text=text, about=subject), actor, with_files=addressed or follows
        )
    else:
        return
    if addressed or reply.intent != "other":  # players in a thread also talk to each other
        await _send(desk, message, reply, actor)
    await desk.poster.deliver()


def _without_mention(message: discord.Message, me: discord.ClientUser) -> tuple[str, bool]:
    """The text, and whether it was meant for the bot. Players often pick the bot's role by mistake."""
    role = next((role for role in message.guild.me.roles if role.managed), None) if message.guild else None
    mention = rf"<@!?{me.id}>" + (rf"|<@&{role.id}>" if role else "")
    text, mentions = re.subn(mention, "", message.content)
    pinged = me in message.mentions or role in message.role_mentions
    return text.strip(), bool(mentions or pinged or not message.guild)


def _answers(message: discord.Message, me: discord.ClientUser) -> bool:
    """Whether it is a reply to one of the bot's messages."""
    earlier = message.reference and message.reference.resolved
    return isinstance(earlier, discord.Message) and earlier.author.id == me.id


async def _subject(desk: Desk, message: discord.Message, actor: Actor) -> Subject | None:
    """What the message replied to shows, or the one that started this thread, whose id is the thread's."""
    if message.reference and message.reference.message_id:
        shown = message.reference.message_id
    elif isinstance(message.channel, discord.Thread):
        shown = message.channel.id
    else:
        return None
    with suppress(PlayerError):
        if offer := await asyncio.to_thread(desk.engine.store.offers.of_message, str(shown), actor.server):
            stored = Stored.model_validate_json(offer.body)
            if stored.subject and stored.sealed and offer.owner != actor.user:
                return stored.subject.but(id=UNKNOWN_WORK)
            return stored.subject
    return None


def _cannot_read(subject: Subject | None) -> Reply:
    form = Form(
        label="Tweak" if subject else "Tell me",
        title="What shall I do?",
        request=Message(about=subject),
        inputs=(Input(field="text", label="Your message", long=True),),
        style="primary",
    )
    return Reply(
        text=f"Discord hides the text of that from me. Press {form.label}, or @mention me, not my role.",
        controls=(form,),
        subject=subject,
    )


async def _run(
    desk: Desk, message: discord.Message, request: Message, actor: Actor, *, with_files: bool
) -> Reply:
    async def typing(_: str = "") -> None:
        with suppress(discord.HTTPException):
            await message.channel.typing()

    try:
        async with desk.attachments.downloaded(*message.attachments if with_files else ()) as files:
            return await desk.engine.run(request.but(files=files), actor, str(message.id), typing)
    except PlayerError as error:
        return reply_to_failure(error, str(message.id))


async def _send(desk: Desk, message: discord.Message, reply: Reply, actor: Actor) -> None:
    rendered = await desk.rendered(reply, actor)
    try:
        sent = await message.channel.send(
            embed=rendered.embed,
            files=rendered.files(),
            view=rendered.view(),
            reference=message.to_reference(fail_if_not_exists=False),
        )
    except discord.Forbidden:
        log.warning("request %s: can't reply in channel %s", message.id, actor.channel)
        with suppress(discord.HTTPException):
            await message.author.send(
                f"I can't reply in <#{actor.channel}>. Ask an admin to give me {NEEDED_PERMISSIONS} there. "
                "Slash commands work without them."
            )
    else:
        await desk.poster.remember(rendered, sent)
