"""A reply as a whole Discord message."""

import io
import secrets
from dataclasses import dataclass

import discord

from bot.discord import limits
from bot.discord.components import Offered, seal_for, view_for
from bot.discord.embeds import embed_for
from bot.pictures import draw
from bot.plain import as_text
from graph.reply import Reply
from knowledge.files import File
from knowledge.store import Store
from knowledge.store.offers import Offer
from rules.errors import Unavailable

CHART_FILE = "chart.png"


@dataclass(frozen=True)
class Rendered:
    embed: discord.Embed
    attachments: list[File]
    offered: Offered
    offer: str
    owner: str

    def files(self) -> list[discord.File]:
        """Made anew for each try, since sending uses them up."""
        return [discord.File(io.BytesIO(file.data), file.name) for file in self.attachments]

    def view(self) -> discord.ui.View:
        if self.offered.sealed:
            return seal_for(self.offer)
        return view_for(self.offered.controls, self.offer, self.owner)


def render(reply: Reply, store: Store, server: str, owner: str, *, overheard: bool = False) -> Rendered:
    """Draws and saves, so call it off the event loop. A private reply that is overheard is sealed."""
    offered = Offered.under(reply)
    if reply.private and overheard:
        offered = Offered(controls=(), subject=reply.subject, sealed=reply.model_dump_json())
        reply = Reply(text=f"<@{owner}>, my answer is private, so only you can open it.")
    try:
        offer = save_offer(offered, store, server, owner) if offered != Offered(controls=()) else ""
    except Unavailable:
        offer, offered = "", Offered(controls=())
        reply = reply.but(notes=(*reply.notes, "The database is out of reach, so this reply has no buttons."))
    files = [file for file in reply.files if len(file.data) <= limits.FILE_BYTES]
    too_big = [
        f"{file.name} is too big for Discord." for file in reply.files if len(file.data) > limits.FILE_BYTES
    ]
    embed, whole = embed_for(reply.but(problems=(*reply.problems, *too_big)))
    if not whole:
        files.insert(0, File(name="reply.txt", data=as_text(reply).encode()[: limits.FILE_BYTES]))
    if reply.charts:
        files.insert(0, File(name=CHART_FILE, data=draw(reply.charts)))
    embed.set_image(url=f"attachment://{CHART_FILE}" if reply.charts else reply.image_url)
    return Rendered(embed, files[: limits.FILES], offered, offer, owner)


def save_offer(offered: Offered, store: Store, server: str, owner: str) -> str:
    offer = Offer(secrets.token_hex(8), server, owner, offered.model_dump_json())
    store.offers.save(offer)
    return offer.id
