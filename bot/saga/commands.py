"""/levelup, and the three groups."""

from typing import Any

from discord import app_commands

from bot.discord.desk import Desk, Interaction
from bot.saga import completion
from bot.saga.campaign import campaign_group
from bot.saga.character import character_group
from bot.saga.mentor import mentor_group
from graph.requests import Ref
from graph.saga.requests import LevelUp


def register(tree: app_commands.CommandTree[Any], build: app_commands.Group, desk: Desk) -> None:
    @tree.command(description="Level up a Saga Edition character, and get the mentor's suggestions")
    @app_commands.rename(hero_class="class")
    @app_commands.describe(
        to="The level reached; the next if left out",
        hero_class="The class, if you know it",
        character=completion.WHICH,
    )
    @app_commands.autocomplete(
        hero_class=completion.options(desk, "class"), character=completion.characters(desk)
    )
    async def levelup(
        interaction: Interaction,
        to: app_commands.Range[int, 2, 20] | None = None,
        hero_class: str = "",
        character: str | None = None,
    ) -> None:
        await desk.ask(
            interaction, LevelUp(ref=Ref(name=character), to=to, hero_class=hero_class), private=True
        )

    for group in (character_group(desk), mentor_group(desk), campaign_group(desk)):
        completion.complete_all(group, desk)
        tree.add_command(group)
