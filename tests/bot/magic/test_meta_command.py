import pytest

from tests.support.discord import text_of
from tests.support.tournaments import season_settings


@pytest.fixture
def settings(tmp_path, tmp_path_factory):
    return season_settings(tmp_path, tmp_path_factory)


async def test_from_the_field_to_a_deck_across_a_restart(table):
    field = await table.slash("meta", format="standard")
    assert "1. Mono-Red Burn" in text_of(field)
    assert field.attachments[0].filename.endswith(".png")
    await table.restart()
    matchups = await table.choose(field, "Azorius Control")
    assert all(words in text_of(matchups) for words in ("Azorius Control in Standard", "160 matches"))
    assert "Day of Judgment" in text_of(await table.click(matchups, "Build it"))


async def test_deck_names_complete(table):
    [choice] = await table.alice.autocomplete(table.channel, "meta", "deck", "elv")
    assert choice["value"] == "Mono-Green Elves"
