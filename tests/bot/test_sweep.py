"""Every command and control, against Discord's limits, awkward names and other players."""

import discord
import pytest
from sqlalchemy import select, update

from bot.discord.client import Theorycraft
from bot.plain import as_json, as_text
from graph.controls import Button, Menu
from graph.magic.league.records import COLLECTION
from graph.saved_work import SavedWork
from graph.turn import Actor
from knowledge.store.schema import documents, versions, works
from tests.support.decklists import BURN, as_lines
from tests.support.discord import text_of
from tests.support.discord_rules import HOSTILE, check_commands
from tests.support.sweep import Sweep
from tests.support.sweep_scripts import SCRIPTS

NEED_A_SYNC = {
    "precon",
    "lookup combos",
    "meta",
    "deck guide",
    "deck field",
    "deck stock",
    "deck stand-in",
    "deck upgrades",
    "league schedule",
    "league standings",
}
NAMING_WORK = {"name", "saved", "other", "character", "build"}
SECRET = "Zyzzyva"


def test_the_commands_fit_discords_limits(engine, settings):
    tree = Theorycraft(engine, settings).tree
    check_commands([command.to_dict(tree) for command in tree.get_commands()])


@pytest.mark.slow
@pytest.mark.parametrize("games", [(game,) for game in SCRIPTS], ids=SCRIPTS)
class TestEachGame:
    @pytest.fixture(params=["starter", "real"])
    def data(self, request):
        return request.param

    @pytest.fixture
    def settings(self, settings, data, request):
        return request.getfixturevalue("real_settings") if data == "real" else settings

    async def test_every_reply_fits_and_is_its_owners_alone(self, table, engine, games, data):
        sweep = Sweep(table, engine, table.admin)
        await SCRIPTS[games[0]](sweep)
        refused = await sweep.run_the_rest()
        assert {name: why for name, why in refused.items() if data == "real" or name not in NEED_A_SYNC} == {}
        for name in sweep.commands:
            await sweep.complete(name, ("", "a", HOSTILE))
            await sweep.run_at_extremes(name)
        sweep.check_traffic()
        await strangers_change_nothing(sweep)
        await strangers_read_nothing_private(sweep)


@pytest.mark.parametrize("games", [("magic",)])
async def test_a_button_copied_to_another_server_does_nothing(table):
    shown = await table.mention(f"{SECRET}\n{as_lines(BURN)}")
    stranger, channel = await elsewhere(table)
    copy = await table.env.bot.get_channel(channel.id).send("…", view=discord.ui.View.from_message(shown))
    answer = text_of(await table.click(copy, "Copy list", by=stranger))
    assert (SECRET in text_of(shown), SECRET in answer, "out of date" in answer) == (True, False, True)


async def strangers_change_nothing(sweep):
    before = rows_of_the_owner(sweep)
    async for request, _ in controls_pressed_by_strangers(sweep):
        assert rows_of_the_owner(sweep) == before, request


async def strangers_read_nothing_private(sweep):
    table, owned = sweep.table, works.c.owner == str(sweep.player.id)
    with sweep.engine.store.database.writing() as connection:
        connection.execute(update(works).where(owned).values(private=True, name=SECRET))
        ids = dict(connection.execute(select(works.c.kind, works.c.id).where(owned)).all())
    before = rows_of_the_owner(sweep)
    async for request, reply in controls_pressed_by_strangers(sweep):
        assert SECRET not in str(as_json(reply)), request
        assert reply.failed or not getattr(getattr(request, "ref", None), "id", None), request
    for player, channel in ((table.bob, table.channel), await elsewhere(table)):
        for name, option in options_that_name_work(sweep):
            assert SECRET not in str(await player.autocomplete(channel, name, option, ""))
            for work in ids.values():
                result = await player.slash(channel, name, **{**sweep.answered[name], option: work})
                assert SECRET not in text_of(result.response), name
    assert rows_of_the_owner(sweep) == before
    owner = Actor(str(sweep.player.id), str(table.guild.id))
    for kind, work in ids.items():  # so the strangers were refused for who they are
        request = SavedWork(kind=kind, picked=work)
        tell = "of them different" if kind == COLLECTION.name else SECRET  # a collection shows no name
        assert tell in as_text(await sweep.engine.run(request, owner))
        assert tell not in as_text(await sweep.engine.run(request, Actor("newcomer", str(table.guild.id))))


async def controls_pressed_by_strangers(sweep):
    """Straight to the engine, as if the id of any button could be forged, even one in a private message."""
    here = (str(sweep.table.guild.id), str(sweep.table.channel.id))
    for stranger in (Actor("neighbour", *here), Actor("outsider", "other", "there", manages_server=True)):
        for control in sweep.pressed.values():
            request = filled_in(control)
            yield request, await sweep.engine.run(request, stranger)


def filled_in(control):
    if isinstance(control, Button):
        return control.request
    if isinstance(control, Menu):
        value = control.options[0].value
        return control.request.filled({control.field: [value] if control.most > 1 else value})
    return control.request.filled(
        {box.field: box.default or box.placeholder or "1" for box in control.inputs}
    )


def options_that_name_work(sweep):
    return [
        (name, parameter.display_name)
        for name in sweep.answered
        for parameter in sweep.commands[name].parameters
        if parameter.autocomplete and parameter.display_name in NAMING_WORK
    ]


def rows_of_the_owner(sweep):
    """Their work and records, and what belongs to their server as a whole."""
    owner, server = str(sweep.player.id), str(sweep.table.guild.id)
    theirs = (documents.c.owner == owner) | ((documents.c.owner == "") & (documents.c.server == server))
    queries = (
        select(works, versions).join(versions).where(works.c.owner == owner),
        select(documents).where(theirs),
    )
    with sweep.engine.store.database.reading() as connection:
        return {row for query in queries for row in connection.execute(query)}


async def elsewhere(table):
    """The manager of another server, and a channel there."""
    guild = table.env.create_guild("Rivals")
    managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    found = (
        guild.add_member(table.env.create_user("eve"), roles=[managers]),
        guild.create_text_channel("general"),
    )
    await table.env.settle()
    return found
