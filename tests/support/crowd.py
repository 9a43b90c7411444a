"""Members of a simulated server who speak, reply and press at random."""

import random

from tests.support.discord import components_of, text_of

SLOW_LABELS = ("Pairs",)  # its picture takes seconds, and shows no saved work


class Crowd:
    """Each move gives whether it was made in public, its words or label, and the message that answered."""

    def __init__(self, table, seed, words, changes):
        self.table, self.words, self.changes = table, words, changes
        self.random = random.Random(seed)
        self.members = (table.alice, table.bob, table.admin)
        self.sealed = 0
        self._read = set()

    async def say(self, member, **options):
        text = self.random.choice(self.words)
        return True, text, await self.table.mention(text, by=member, **options)

    async def reply(self, member):
        public = [message for message in self.messages(member) if not message.flags.ephemeral]
        return await self.say(member, reply_to=self.random.choice(public) if public else None)

    async def press(self, member):
        controls = [
            (message, control)
            for message in self.messages(member)[-8:]
            for control in components_of(message)
            if not control.get("disabled") and control.get("label") not in SLOW_LABELS
        ]
        if not controls:
            return await self.say(member)
        message, control = self.random.choice(controls)
        if options := control.get("options"):
            result = await member.select(
                message, [self.random.choice(options)["value"]], custom_id=control["custom_id"]
            )
        else:
            result = await member.click(message, custom_id=control["custom_id"])
        if result.modal:
            box = result.modal["components"][0]["component"]["custom_id"]
            result = await member.submit_modal(result, {box: self.random.choice(self.changes)})
        return not (message.flags.ephemeral or result.ephemeral), control.get("label"), result.response

    def messages(self, member):
        return [message for message in self.table.channel.history(viewer=member) if message.author.bot]

    async def unread(self, viewer):
        """The messages that are new or edited since the viewer last looked, each with all its text."""
        for message in self.messages(viewer):
            if (seen := (viewer.id, message.id, message.edited_at, text_of(message))) not in self._read:
                self._read.add(seen)
                text = await whole_text(message)
                self.sealed += "Show me" in text
                yield message, text


async def whole_text(message):
    files = [
        (await file.read()).decode() for file in message.attachments if not file.filename.endswith("png")
    ]
    controls = [part for control in components_of(message) for part in (control, *control.get("options", ()))]
    return "\n".join([text_of(message), *files, *(control.get("label", "") for control in controls)])
