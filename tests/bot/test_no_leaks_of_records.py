"""Three members do things at random, and none reads another's collection, or work that was made in a DM.

Each secret holds a word or number that nothing else does. An organiser may read registered decks.
"""

import json

import pytest

from bot.examples import SHEET
from tests.support.crowd import Crowd, whole_text

CHANGES = ("swap 1 Shock for 1 Mountain", "use only cards I own", "take Toughness")
WORDS = (
    *CHANGES,
    *("show my collection", "do I own Shock?", "export my collection", "what am I missing?", "undo"),
    *("register this deck", "show all the entries", "export all submitted lists", "house rules"),
    *("ban Opt in our league", "my decks", "show my deck", "export", "history", "compare our decks"),
    *("show my character", "my characters", "show the party", "give the party 1000 XP", "suggest a feat"),
    *("plan to level 5", "show my plan", "1", "yes"),
)
COMMANDS = (
    *("collection show", "collection export", "collection missing", "deck show", "character show"),
    *("house register", "house entries", "house export", "privacy export"),
)


@pytest.fixture
def games():
    return ("magic", "saga")


class Keepers(Crowd):
    def __init__(self, table, seed):
        super().__init__(table, seed, WORDS, CHANGES)
        self.secrets = {
            member: (f"87{n}3", f"Zork{n}deck", f"Zork{n}hero") for n, member in enumerate(self.members)
        }
        self.shown_to_owner = set()

    async def keep_secrets(self):
        for member, (copies, deck, hero) in self.secrets.items():
            await member.send_dm("4 Shock\n56 Mountain")
            await member.send_dm(f"rename it to {deck}")
            await member.send_dm(SHEET.replace("Kira", hero))
            await self.table.slash("collection add", member, card="Shock", copies=int(copies))

    async def act(self):
        member = self.random.choice(self.members)
        await self.random.choice([self.command, self.say, self.say, self.reply, self.press])(member)

    async def command(self, member):
        await self.table.slash(self.random.choice(COMMANDS), member)

    async def check(self):
        for viewer in self.members:
            async for message, text in self.unread(viewer):
                organising = viewer is self.table.admin and message.flags.ephemeral
                for owner, secrets in self.secrets.items():
                    found = {secret for secret in secrets if secret in text.replace(",", "")}
                    if owner is viewer:
                        self.shown_to_owner |= found
                    else:
                        assert found <= ({secrets[1]} if organising else set()), text


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 5))])
async def test_no_member_reads_anothers_collection_entry_or_work_from_a_dm(table, seed):
    keepers = Keepers(table, seed)
    await keepers.keep_secrets()
    for _ in range(150 if seed else 40):
        await keepers.act()
        await keepers.check()
    assert keepers.sealed
    assert len(keepers.shown_to_owner) > 2


async def test_a_collection_and_an_entry_are_exported_and_erased(table, settings):
    async def exported():
        [file] = (await table.slash("privacy export")).attachments
        data = json.loads(await file.read())
        return {row["kind"] for row in (*data["works"], *data["records"])}

    await Keepers(table, 0).keep_secrets()
    await table.slash("house register")
    await table.slash("currency", to="eur")
    assert await exported() == {"deck", "character", "collection", "magic entry", "magic preferences"}
    await table.click(await table.slash("privacy erase"), "Yes, erase it all")
    assert not await exported()
    assert "Zork0" not in await whole_text(await table.slash("house entries", table.admin))
    assert not any(b"Zork0" in path.read_bytes() for path in settings.theorycraft_home.glob("store.*"))


async def test_a_reply_to_a_private_answer_does_not_tell_which_deck_was_registered(table):
    await table.mention("4 Shock\n56 Mountain")
    sealed = await table.mention("register this deck")
    assert "private" in await whole_text(await table.mention("export", by=table.bob, reply_to=sealed))
    assert "56 Mountain" in await whole_text(await table.mention("export", reply_to=sealed))
