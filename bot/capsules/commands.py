"""/build capsules, /build team, and the two groups."""

from typing import Any

from discord import app_commands

from bot.capsules.capsules import capsules_group
from bot.capsules.league import league_group
from bot.capsules.options import choices, complete_names
from bot.capsules.week import PICK
from bot.discord.desk import Desk, Interaction
from graph.capsules.requests import BuildCapsules, BuildTeam, Wish
from graph.requests import Message
from rules.capsules.wishes import STYLES

STYLE = "An archetype, or a kind of effect to build around"
WISHES = "In words: “with Savior, no Light Body, at most 18 points”"


def register(tree: app_commands.CommandTree[Any], build: app_commands.Group, desk: Desk) -> None:
    @build.command(description="The best legal Sparking! ZERO capsule build for a fighter")
    @app_commands.rename(stage="map")
    @app_commands.choices(style=choices(*STYLES))
    @app_commands.describe(
        style=STYLE,
        wishes=WISHES,
        size="Fighters on each side",
        leads="It starts the match; as it usually does if left out",
    )
    async def capsules(
        interaction: Interaction,
        character: str = "",
        ai: str = "",
        style: str = "",
        wishes: str = "",
        stage: str = "",
        size: app_commands.Range[int, 1, 5] | None = None,
        leads: bool | None = None,
        opponent: str = "",
    ) -> None:
        wish = Wish(character=character, ai=ai, more=(style,) if style else ())
        request = BuildCapsules(wish=wish, map=stage, size=size, leads=leads, against=opponent)
        await desk.ask(interaction, Message(text=wishes, within=request))

    @build.command(description="Capsule builds for up to five fighters, within the team-wide limits")
    @app_commands.rename(stage="map")
    @app_commands.choices(style=choices(*STYLES))
    @app_commands.describe(
        style=STYLE, wishes=WISHES, test="For a test, where team limits are waived", pick=PICK
    )
    async def team(
        interaction: Interaction,
        lead: str = "",
        fighter2: str = "",
        fighter3: str = "",
        fighter4: str = "",
        fighter5: str = "",
        team: str = "",
        style: str = "",
        wishes: str = "",
        stage: str = "",
        test: bool = False,
        against: str = "",
        pick: app_commands.Range[int, 1, 5] | None = None,
    ) -> None:
        members = tuple(
            Wish(character=name) for name in (lead, fighter2, fighter3, fighter4, fighter5) if name
        )
        wish = Wish(more=(style,) if style else ())
        request = BuildTeam(members=members, team=team, wish=wish, map=stage, test=test, pick=pick)
        request = request.but(against=(against,) if against else ())
        await desk.ask(interaction, Message(text=wishes, within=request))

    complete_names(capsules, desk)
    complete_names(team, desk)
    tree.add_command(capsules_group(desk))
    tree.add_command(league_group(desk))
