"""Fixtures for the real parts: the store, the engine and the bot under simcord."""

import logging
import os
import secrets
import shutil
from contextlib import closing

import psycopg
import pytest
from filelock import FileLock
from hypothesis import settings as hypothesis_settings

from bot.app import open_engine
from bot.discord.client import Theorycraft
from bot.games import generations
from bot.heap import settle_heap, tune_heap
from bot.settings import Settings
from knowledge.progress import Progress
from knowledge.store import Store
from tests.support.discord import Table
from tests.support.homes import NOWHERE, link_generations, real_data, settings_for
from tests.support.model import scripted_model
from tests.support.services import postgres
from tests.support.talk import Talk

hypothesis_settings.register_profile("quick", max_examples=50, deadline=None, derandomize=True, database=None)
hypothesis_settings.load_profile("quick")
tune_heap()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A first sync of Magic's real data takes minutes."""
    for item in items:
        if "real_settings" in item.fixturenames and "magic" in item.nodeid:
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    settle_heap()


@pytest.fixture(autouse=True, scope="session")
def _clean_environment():
    """No test sees the developer's settings, downloads a model or calls a public source."""
    with pytest.MonkeyPatch.context() as patch:
        for name in Settings.model_fields:
            patch.delenv(name.upper(), raising=False)
        for name, value in {**NOWHERE, "embeddings": "words", "hf_hub_offline": "1"}.items():
            patch.setenv(name.upper(), value)
        yield


@pytest.fixture(autouse=True)
def _no_hidden_bugs(caplog):
    """The engine turns a bug into a polite reply, which must still fail the test."""
    yield
    bugs = [
        r for r in caplog.get_records("call") if r.name == "graph.failures" and r.levelno >= logging.ERROR
    ]
    if bugs:
        raise bugs[0].exc_info[1]


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """Shared by the workers of one run."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    """To copy, which is quicker than migrating."""
    path = tmp_path_factory.mktemp("empty") / "store.sqlite"
    with closing(Store(f"sqlite:///{path}")) as store:
        store.database.migrate()
    return path


@pytest.fixture
def games():
    """Override it in a folder or module to turn on fewer games."""
    return ("magic", "league", "saga")


@pytest.fixture
def settings(tmp_path, run_folder, games):
    """A home of the test's own, on starter packs that are compiled once a run."""
    shared = settings_for(run_folder / "starter", games)
    for game in games:
        generations(game, shared).starter()
    link_generations(shared, tmp_path / "home")
    return settings_for(tmp_path / "home", games)


@pytest.fixture
def real_settings(tmp_path, run_folder, games):
    """A home on the real data, synced once a run. Override `settings` with it to talk to that data."""
    source = real_data()
    shared = settings_for(os.environ.get("THEORYCRAFT_TEST_HOME", run_folder / "real"), games)
    for game in games:
        with FileLock(shared.theorycraft_home / f"{game}.lock"):
            if not generations(game, shared).synced():
                generations(game, shared).sync(source, Progress())
    link_generations(shared, tmp_path / "real")
    return settings_for(tmp_path / "real", games)


@pytest.fixture
def store(tmp_path, empty_store):
    with closing(Store(f"sqlite:///{shutil.copy(empty_store, tmp_path)}")) as store:
        yield store


@pytest.fixture(scope="session")
def postgres_server():
    with postgres() as url:
        yield url


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database of the test's own."""
    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(postgres_server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres_server.rpartition('/')[0]}/{name}"


@pytest.fixture
def model():
    with scripted_model() as model:
        yield model


@pytest.fixture
async def engine(settings, empty_store):
    if not (settings.theorycraft_home / empty_store.name).exists():
        shutil.copy(empty_store, settings.theorycraft_home)
    async with open_engine(settings) as engine:
        yield engine


@pytest.fixture
def talk(engine):
    return Talk(engine)


@pytest.fixture
def simcord_bot(engine, settings):
    return Theorycraft(engine, settings)


@pytest.fixture
async def table(simcord_env, engine, settings):
    simcord_env.settle_timeout = 120
    table = Table(simcord_env, lambda: Theorycraft(engine, settings))
    await simcord_env.settle()
    return table
