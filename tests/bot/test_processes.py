"""A real second process, on the toy game."""

import asyncio
import os
import signal
from functools import partial

import psutil
import pytest

from bot import processes
from bot.processes import Processes
from knowledge.files import File
from knowledge.progress import Progress
from tests.support.discord import text_of
from tests.support.toy import Make
from tests.support.whereabouts import Where, engine_with_where


@pytest.fixture
def games():
    return ()


@pytest.fixture
async def engine(settings):
    async with engine_with_where(settings) as engine:
        yield engine


@pytest.fixture
async def running(engine, settings, monkeypatch):
    monkeypatch.setattr(processes, "RESTART_SECONDS", (0, 0))
    async with Processes(engine, 1, partial(engine_with_where, settings)).running() as running:
        yield running


async def worker_of(engine):
    async with asyncio.timeout(180):
        while not engine.runners.workers:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return engine.runners.workers[0].pid


async def pid(talk):
    return int((await talk.ask(Where())).text)


async def test_both_processes_answer_share_conversations_and_make_way_for_a_sync(talk, running):
    # Nobody waits for the worker to start.
    assert (await talk.ask(Where(then="search"))).text == f"{os.getpid()} starter"
    worker = await worker_of(talk.engine)
    assert await asyncio.gather(pid(talk), pid(talk.but(user="bob"))) == [worker, os.getpid()]

    file = File(name="large.bin", data=os.urandom(3 * 2**20))
    assert (await talk.but(user="bob").ask(Where(files=(file,)))).files == (file,)
    progress = asyncio.Queue()
    await talk.engine.run(Make(), talk.but(user="bob").actor, on_progress=progress.put)
    assert progress.get_nowait() == "Building…"

    assert (await talk.ask(Where(then="search"))).text == f"{worker} starter"
    assert (await talk.ask(Where(then="has chroma"))).text == "False"

    if os.name == "posix":
        os.kill(worker, signal.SIGTERM)  # as systemd sends to every process: the bot decides when it ends
    asking = asyncio.create_task(talk.ask(Make(name="?")))
    await asyncio.sleep(0)
    assert talk.engine.runners.elsewhere
    async with running.alone():
        assert (await asking).question
        assert not psutil.pid_exists(worker)
        assert (await talk.say("2")).title == "Blue Plan"
    assert await worker_of(talk.engine) != worker


@pytest.mark.slow
async def test_a_worker_answers_a_mention_within_its_deadline(table, engine, running):
    await worker_of(engine)
    assert "try 1 of 1" in text_of(await table.mention("make"))


@pytest.mark.slow
async def test_after_a_sync_both_processes_search_the_new_data(talk, running, tmp_path):
    async def found():
        replies = await asyncio.gather(*(talk.but(user=user).ask(Where(then="search")) for user in "ab"))
        return [reply.text for reply in replies]

    await running.load_new_data()
    old = await worker_of(talk.engine)
    assert await found() == [f"{old} starter", f"{os.getpid()} starter"]
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy" / "lines.txt").write_text("synced")
    await asyncio.to_thread(talk.engine.shelves["toy"].generations.sync, tmp_path, Progress())
    assert await found() == [f"{old} synced", f"{os.getpid()} synced"]
    await running.load_new_data()
    assert not psutil.pid_exists(old)  # and with it, the old generation's memory
    new = await worker_of(talk.engine)
    assert await found() == [f"{new} synced", f"{os.getpid()} synced"]


@pytest.mark.slow
async def test_a_worker_that_dies_is_reported_and_replaced(talk, running):
    worker = await worker_of(talk.engine)
    assert (await talk.ask(Where(then="garble"))).failure == "bug"
    assert await pid(talk) == worker  # a reply that can't be sent fails alone
    reply = await talk.ask(Where(then="die"))
    assert (reply.failure, "cut off" in reply.problems[0]) == ("outage", True)
    assert await pid(talk) == os.getpid()
    assert await worker_of(talk.engine) == await pid(talk) != worker


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="it calls the C library's sleep")
async def test_a_frozen_worker_is_killed_after_the_deadline(talk, running):
    worker = await worker_of(talk.engine)
    frozen = asyncio.create_task(talk.ask(Where(then="freeze")))
    await asyncio.sleep(3)
    talk.engine.wind_down(0)
    assert "cut off" in (await frozen).problems[0]
    assert await worker_of(talk.engine) != worker
