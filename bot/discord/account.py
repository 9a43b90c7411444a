"""The bot's account with Discord: what it must be allowed, and what to say when its token is wrong."""

import discord

NO_TOKEN = (
    "DISCORD_TOKEN is not set. Copy .env.example to .env and paste the bot's token there. "
    "The README shows where to get one."
)
WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN. On the Bot page of the developer portal, "
    "press Reset Token and paste the new one into .env."
)
NO_INTENT = (
    "MESSAGE_CONTENT_INTENT is true, but Discord doesn't allow it yet. "
    "Turn on Message Content Intent on the Bot page of the developer portal."
)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,  # Discord asks for it to send a message as a reply
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)
