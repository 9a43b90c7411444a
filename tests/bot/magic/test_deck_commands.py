from tests.support.decklists import BURN, as_lines, red_singles
from tests.support.discord import labels_of, text_of


async def paste(table, text, **options):
    opened = await table.alice.slash(table.channel, "deck check", **options)
    return (await table.alice.submit_modal(opened, {"text": text, "name": "Friday"})).response


async def test_a_pasted_list_is_checked_and_its_buttons_outlive_a_restart(table):
    message = await paste(table, as_lines(BURN), format="standard")
    assert "Lightning Bolt and Lava Spike are not legal in Standard" in text_of(message)
    await table.restart()
    assert "```\nDeck\n4 Boltwave" in text_of(await table.click(message, "Copy list"))
    assert "Legal, " in text_of(await table.choose(message, "Modern"))
    assert "Friday" in text_of(await table.slash("deck list"))


async def test_an_attached_list_is_checked(table):
    message = await table.slash("deck check", file=("Mono Red.txt", as_lines(BURN).encode()))
    assert text_of(message).startswith("Mono Red\nModern · 60 cards")


async def test_a_hundred_cards_fit_in_one_message_and_one_code_block(table):
    cards = {**red_singles(80), "Mountain": 19}
    message = await paste(table, f"1 Krenko, Mob Boss\n{as_lines(cards)}")
    assert all(f"{count} {name}" in text_of(message) for name, count in cards.items())
    assert [file.filename for file in message.attachments] == ["chart.png", "friday-arena.txt"]
    exported = await table.slash("deck export", style="mtgo")
    assert text_of(exported).count("```") == 2
    assert labels_of(exported) == ["Arena", "Plain text"]
