import pytest

from tests.support.discord import text_of
from tests.support.izzet import LIST


@pytest.fixture
async def shown(table):
    return await table.slash("deck check", file=("Izzet.txt", LIST.encode()), format="modern")


async def test_a_tweak_by_command_is_limited_checked_and_compared(table, shown):
    tweaked = await table.slash("deck tweak", change="swap opt for consider", quality_check=True)
    assert all(part in text_of(tweaked) for part in ("−4 Opt", "+4 Consider", "Quality check"))
    assert "4 Consider" in text_of(await table.slash("deck compare"))
    await table.slash("deck lock", card="Shock")
    assert "Shock is locked" in text_of(await table.slash("deck tweak", change="cut shock"))
    limited = await table.slash("deck tweak", change="cut consider", max_changes=1)
    assert "−4 Consider" not in text_of(limited)


async def test_the_tweak_button_gives_anyone_else_their_own_copy(table, shown):
    theirs = await table.fill(shown, "Tweak", by=table.bob, text="swap opt for consider")
    assert "your own copy" in text_of(theirs)
    assert "4 Opt" in text_of(await table.slash("deck show"))


async def test_a_mention_tweaks_and_words_with_no_change_are_refused(table, shown):
    assert "−2 Negate" in text_of(await table.mention("negate out, mana leak in"))
    assert "found no change" in text_of(await table.slash("deck tweak", change="hello there"))
