"""`/deck stand-in` and `/deck upgrades`."""

from typing import Any

from discord import app_commands

from bot.discord.desk import Desk, Interaction
from bot.discord.saved_work import owned_names
from bot.magic import choices
from graph.magic.cabinet import DECKS
from graph.magic.requests import AskAboutDeck
from graph.requests import Ref

Dollars = app_commands.Range[float, 0, 100_000]
WHICH_DECK = "Which deck; your current one if left out"


def register(tree: app_commands.CommandTree[Any], deck_group: app_commands.Group, desk: Desk) -> None:
    @deck_group.command(name="stand-in", description="Find cheaper cards that do a card's job")
    @app_commands.describe(
        card="Any card; the deck's dearest if left out",
        under="For a copy, in your /currency",
        name=WHICH_DECK,
    )
    @app_commands.autocomplete(card=desk.completer(choices.cards), name=owned_names(desk, DECKS))
    async def stand_in(
        interaction: Interaction,
        card: str | None = None,
        under: Dollars | None = None,
        name: str | None = None,
    ) -> None:
        await desk.ask(
            interaction, AskAboutDeck(about="stand_ins", ref=Ref(name=name), card=card or "", dollars=under)
        )

    @deck_group.command(description="List the next cards to buy, by gain per dollar")
    @app_commands.describe(spend="In all, in your /currency", name=WHICH_DECK)
    @app_commands.autocomplete(name=owned_names(desk, DECKS))
    async def upgrades(
        interaction: Interaction, spend: Dollars | None = None, name: str | None = None
    ) -> None:
        await desk.ask(interaction, AskAboutDeck(about="upgrades", ref=Ref(name=name), dollars=spend))
