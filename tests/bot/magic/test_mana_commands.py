from tests.support.bench import BURN
from tests.support.decklists import as_lines
from tests.support.discord import text_of


async def test_the_mana_commands_answer_about_the_current_deck(table):
    await table.slash("deck check", file=("Burn.txt", as_lines(BURN.cards).encode()))
    report = await table.slash("deck mana")
    assert ("cast on time" in text_of(report), bool(report.attachments)) == (True, True)
    assert "drawing on the first turn" in text_of(await table.click(report, "On the draw"))
    assert "39.9%" in text_of(await table.slash("deck odds", of="Shock"))
    assert "Next draws" in text_of(await table.slash("deck hand"))
    assert "no prices" in text_of(await table.slash("deck stand-in", card="Shock"))
    assert "no prices" in text_of(await table.slash("deck upgrades", spend=5.0))
