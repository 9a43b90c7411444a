from tests.support.discord import text_of


async def test_a_suggestion_is_built_after_a_restart_and_its_bracket_shown(table):
    message = await table.slash("deck commanders", theme="goblins", colours="red")
    assert "1. Krenko, Mob Boss" in text_of(message)
    await table.restart()
    assert "Krenko Goblins" in text_of(await table.click(message, "Build Krenko"))
    assert "bracket 1 or 2" in text_of(await table.slash("deck bracket"))


async def test_two_players_compare_their_decks(table):
    await table.slash("build deck", commander="Krenko, Mob Boss")
    assert "no commander deck here" in text_of(await table.slash("deck pod", second=table.bob))
    await table.slash("build deck", by=table.bob, commander="Talrand, Sky Summoner")
    message = await table.slash("deck pod", second=table.bob)
    assert all(name in text_of(message) for name in ("A fair pod", "Krenko Goblins", "Talrand Spellslinger"))
    assert [file.filename for file in message.attachments] == ["chart.png"]
