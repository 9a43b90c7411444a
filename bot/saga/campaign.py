"""/campaign"""

from typing import Literal

import discord
from discord import app_commands

from bot.discord.desk import Desk, Interaction
from bot.saga.completion import ARCHETYPE_CHOICES
from graph.requests import Ref
from graph.saga import requests as ask
from rules.saga.prerequisites import split

Signal = Literal["talents", "feats", "skills", "abilities", "classes"]


def campaign_group(desk: Desk) -> app_commands.Group:
    group = app_commands.Group(
        name="campaign", description="The GM's commands for Saga Edition", guild_only=True
    )

    @group.command(description="Show the campaign and its party, or set its channel and GM role")
    @app_commands.describe(
        mentor_channel="Where level-ups are posted", gm_role="Who may use the GM's commands"
    )
    async def settings(
        interaction: Interaction,
        mentor_channel: discord.TextChannel | None = None,
        gm_role: discord.Role | None = None,
    ) -> None:
        channel, role = (str(chosen.id) if chosen else None for chosen in (mentor_channel, gm_role))
        await desk.ask(interaction, ask.SetCampaign(mentor_channel=channel, gm_role=role))

    @group.command(description="Put a character in the party, or leave it out")
    @app_commands.describe(member="Whether it is in the party")
    async def party(interaction: Interaction, character: str, member: bool) -> None:
        await desk.ask(
            interaction, ask.SetCampaign(join=(character,)) if member else ask.SetCampaign(bench=(character,))
        )

    @group.command(description="Award XP to one character, or with none named, to the whole party")
    @app_commands.describe(amount="How much each gets")
    async def xp(
        interaction: Interaction, amount: app_commands.Range[int, 1], character: str | None = None
    ) -> None:
        await desk.ask(interaction, ask.Award(ref=Ref(name=character), xp=amount, everyone=not character))

    @group.command(description="Award a level to one character, or with none named, to the whole party")
    @app_commands.describe(to="The level reached; the next if left out")
    async def milestone(
        interaction: Interaction,
        to: app_commands.Range[int, 2, 20] | None = None,
        character: str | None = None,
    ) -> None:
        await desk.ask(interaction, ask.Award(ref=Ref(name=character), to=to, everyone=not character))

    _add_rulings(group, desk)
    _add_house_rules(group, desk)
    return group


def _add_rulings(group: app_commands.Group, desk: Desk) -> None:
    @group.command(description="Grant an option, or an extra pick for the player to choose")
    @app_commands.describe(kind="The kind of extra pick, where no option is named")
    async def grant(
        interaction: Interaction,
        character: str,
        option: str = "",
        kind: Literal["feat", "talent", "skill", "power"] = "feat",
    ) -> None:
        await desk.ask(
            interaction,
            ask.Rule(action="grant", ref=Ref(name=character), names=(option,) if option else (), kind=kind),
        )

    @group.command(description="Waive an option's prerequisites for a character")
    @app_commands.describe(lift="End the waiver")
    async def waive(interaction: Interaction, character: str, option: str, lift: bool = False) -> None:
        await desk.ask(
            interaction, ask.Rule(action="waive", ref=Ref(name=character), names=(option,), lift=lift)
        )

    @group.command(description="Ban an option or a book from the campaign")
    @app_commands.describe(lift="End the ban")
    async def ban(interaction: Interaction, option: str, lift: bool = False) -> None:
        await desk.ask(interaction, ask.Rule(action="ban", names=(option,), lift=lift))


def _add_house_rules(group: app_commands.Group, desk: Desk) -> None:
    @group.command(description="Allow only some books. With “all” or none named, allow all")
    @app_commands.describe(allowed="With commas between: core, KOTOR, Scum and Villainy")
    async def books(interaction: Interaction, allowed: str = "") -> None:
        names = () if allowed.strip().lower() == "all" else tuple(split(allowed, ","))
        await desk.ask(interaction, ask.SetCampaign(books=names))

    @group.command(description="Give every character a feat or talent for free, new ones too")
    @app_commands.describe(lift="End the house rule")
    async def house(interaction: Interaction, option: str, lift: bool = False) -> None:
        await desk.ask(interaction, ask.Rule(action="house", names=(option,), lift=lift))

    @group.command(description="Define a feat or talent of your own, or remove one")
    @app_commands.describe(
        name="Its name",
        text="Its rules",
        kind="A feat, if left out",
        prerequisites="As a book gives them: Dexterity 13, Dodge",
        tree="A talent's tree or class, or the class that has the feat as a bonus feat",
        remove="Take it out of the campaign",
    )
    async def homebrew(
        interaction: Interaction,
        name: str,
        text: str = "",
        kind: Literal["feat", "talent"] = "feat",
        prerequisites: str = "",
        tree: str = "",
        remove: bool = False,
    ) -> None:
        request = ask.Homebrew(
            name=name, text=text, kind=kind, prerequisites=prerequisites, tree=tree, remove=remove
        )
        await desk.ask(interaction, request)

    @group.command(description="Limit how many picks a character may retrain")
    @app_commands.describe(limit="0 allows none", per="In each level, or in a whole career")
    async def retraining(
        interaction: Interaction,
        limit: app_commands.Range[int, 0, 99],
        per: Literal["level", "career"] = "level",
    ) -> None:
        await desk.ask(interaction, ask.SetCampaign(retrains=limit, retrains_per=per))

    @group.command(description="Tune how readily the mentor sees an archetype")
    @app_commands.describe(
        archetype="Which", weight="1 is the usual, and 0 is never", signal="Only this evidence"
    )
    @app_commands.choices(archetype=ARCHETYPE_CHOICES)
    async def weights(
        interaction: Interaction,
        archetype: str,
        weight: app_commands.Range[float, 0, 5],
        signal: Signal | None = None,
    ) -> None:
        await desk.ask(
            interaction,
            ask.SetCampaign(weight=ask.Weight(archetype=archetype, signal=signal or "", times=weight)),
        )
