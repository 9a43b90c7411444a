import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from knowledge.store import database
from tests.support.talk import Talk
from tests.support.toy import toy_engine


@pytest.fixture
def games():
    return ()


@pytest.fixture
async def engine(settings, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
    async with toy_engine(settings) as engine:
        yield engine


async def test_a_locked_database_is_named_and_the_bot_goes_on(talk, settings):
    await talk.say("make")
    with closing(sqlite3.connect(settings.theorycraft_home / "store.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "database is busy" in (await talk.say("change a")).problems[0]
        assert (await talk.say("show my note")).text == "try 1 of 1"
    assert (await talk.say("change a")).text == "a"


async def test_a_full_disk_is_named_and_loses_nothing(talk):
    def fill_the_disk(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite takes it as "no more than now"

    await talk.say("make")
    pool = talk.engine.store.database.engine
    event.listen(pool, "checkout", fill_the_disk)
    assert "disk is full" in (await talk.say("change " + "a" * 15_000)).problems[0]
    event.remove(pool, "checkout", fill_the_disk)
    pool.dispose()
    assert (await talk.say("show my note")).text == "try 1 of 1"
    assert not (await talk.say("change " + "a" * 15_000)).failed


async def test_damaged_conversations_stop_nothing(settings):
    (settings.theorycraft_home / "store.conversations").write_bytes(b"damaged" * 1000)
    async with toy_engine(settings) as engine:
        await Talk(engine).say("make")
        assert (await Talk(engine).say("change a")).text == "a"
