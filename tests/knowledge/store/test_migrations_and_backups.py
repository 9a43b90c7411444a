import os
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text

from knowledge.store import Store, schema
from knowledge.store.backups import Backups
from knowledge.store.database import MIGRATIONS, NEWEST_REVISION
from rules.errors import BadInput, Unavailable
from tests.support.notes import NOTES, new_note, revised


@pytest.fixture
def backups(store, tmp_path):
    return Backups(store.database, tmp_path / "backups")


def everything(store):
    return [store.works.history(work) for work in store.works.owned(NOTES, "alice", "")]


def test_the_migrations_make_the_schema_and_take_it_down(store):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == NEWEST_REVISION
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    store.database.migrate("base")
    assert inspect(store.database.engine).get_table_names() == ["alembic_version"]


def test_another_revision_is_backed_up_first_and_a_newer_one_is_refused(store, backups, tmp_path):
    with store.database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Unavailable, match="newer Theorycraft"):
        backups.migrate()
    assert len(list(tmp_path.glob("backups/*before-migration.sqlite"))) == 1


def test_a_restore_brings_back_the_backup_and_can_itself_be_undone(store, backups):
    work = revised(store, new_note(store, private=True), "two")
    then, backup = everything(store), backups.take()
    revised(store, work, "three")
    now = everything(store)
    set_aside = backups.restore(backup)
    assert everything(store) == then
    backups.restore(set_aside)
    assert everything(store) == now


def test_a_backup_restores_over_a_damaged_file(store, backups, tmp_path):
    new_note(store)
    (tmp_path / "other.sqlite").write_bytes(b"not a database" * 1000)
    with closing(Store(f"sqlite:///{tmp_path / 'other.sqlite'}")) as damaged:
        with pytest.raises(Unavailable, match="damaged"):
            everything(damaged)
        assert Backups(damaged.database, tmp_path).restore(backups.take()).read_bytes().startswith(b"not a")
        assert everything(damaged) == everything(store)


@pytest.mark.parametrize("content", [b"", b"a deck list" * 500])
def test_a_file_that_is_no_backup_changes_nothing(store, backups, tmp_path, content):
    new_note(store)
    (tmp_path / "wrong").write_bytes(content)
    with pytest.raises(BadInput, match="not a Theorycraft backup"):
        backups.restore(tmp_path / "wrong")
    assert everything(store)


def test_one_backup_is_taken_a_day_and_old_ones_go(backups, tmp_path):
    old = backups.take()
    os.utime(old, (0, time.time() - 14 * 86400))
    backups.take_if_due()
    backups.take_if_due()
    assert [path.stem.rpartition("-")[2] for path in (tmp_path / "backups").iterdir()] == ["daily"]
