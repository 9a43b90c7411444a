import asyncio
from types import SimpleNamespace

import pytest

from bot.discord.inputs import Attachments
from knowledge import limits
from tests.support.discord import text_of


@pytest.fixture
def games():
    return ()


async def test_the_files_of_one_message_have_a_limit_in_all(table, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BYTES", 2**20)
    files = [(f"{n}.txt", bytes(2**19)) for n in range(3)]
    assert "1 MiB of files at once" in text_of(await table.mention("", attachments=files))
    assert "MiB of files" not in text_of(await table.mention("", attachments=files[:2]))


async def test_large_files_wait_for_room_and_small_ones_pass():
    attachments, fetched = Attachments(), []

    async def use(size, until):
        async def read():
            fetched.append(size)
            return b""

        files = [SimpleNamespace(filename="a.zip", size=size // 4, read=read)] * 4
        async with attachments.downloaded(*files):
            await until.wait()

    done, large = asyncio.Event(), limits.MESSAGE_BYTES
    using = asyncio.gather(use(large, done), use(large - 4, done), use(4096, done))
    await asyncio.sleep(0.01)
    assert set(fetched) == {large, 4096}
    done.set()
    await using
    assert large - 4 in fetched
