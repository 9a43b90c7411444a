"""A simulated server with the real bot in it."""

import discord


class Table:
    """One server, one channel, two players and an admin."""

    def __init__(self, env, make_bot):
        self.env = env
        self.make_bot = make_bot
        self.guild = env.create_guild("League")
        self.channel = self.guild.create_text_channel("general")
        self.alice = self.guild.add_member(env.create_user("alice"))
        self.bob = self.guild.add_member(env.create_user("bob"))
        managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.admin = self.guild.add_member(env.create_user("admin"), roles=[managers])

    async def slash(self, command, /, by=None, **options):
        """The message that answers a command such as "build deck"."""
        return (await (by or self.alice).slash(self.channel, command, **options)).response

    async def mention(self, text, by=None, **options):
        """The last message in the channel after the bot is mentioned."""
        await (by or self.alice).send(self.channel, f"{self.env.bot.user.mention} {text}", **options)
        return self.channel.last_message

    async def click(self, message, label, by=None):
        """The message that answers a button: a new one, or this one as it was edited."""
        result = await (by or self.alice).click(message, label=label)
        return result.followups[-1] if result.followups else result.response

    async def choose(self, message, *labels, by=None):
        """The message that answers a pick from whichever menu has these options."""
        for menu in components_of(message):
            values = {option["label"]: option["value"] for option in menu.get("options", ())}
            if values.keys() >= set(labels) and values:
                picked = [values[label] for label in labels]
                result = await (by or self.alice).select(message, picked, custom_id=menu["custom_id"])
                return result.followups[-1] if result.followups else result.response
        raise AssertionError(f"no menu offers {labels}")

    async def fill(self, message, label, by=None, **values):
        """The message that answers a button's modal."""
        player = by or self.alice
        return (await player.submit_modal(await player.click(message, label=label), values)).response

    async def restart(self):
        await self.env.restart_bot(self.make_bot())


def components_of(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [component for row in rows for component in row["components"]]


def labels_of(message):
    return [component["label"] for component in components_of(message) if "label" in component]


def text_of(message):
    """All that a message shows, with Discord's escapes taken out."""
    parts = [message.content]
    for embed in message.embeds:
        fields = [text for field in embed.fields for text in (field.name, field.value)]
        parts += [embed.title, embed.description, *fields, embed.footer.text]
    return "\n".join(filter(None, parts)).replace("\\", "")
