"""The store's tests run on SQLite, and with the slow tests on PostgreSQL too."""

from contextlib import closing

import pytest

from knowledge.store import Store


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def store(request, tmp_path):
    sqlite = request.param == "sqlite"
    url = f"sqlite:///{tmp_path / 'store.sqlite'}" if sqlite else request.getfixturevalue("postgres_url")
    with closing(Store(url)) as store:
        store.database.migrate()
        yield store
