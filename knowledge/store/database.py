"""Connections, transactions and migrations."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, create_engine, event, func, inspect, make_url, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DatabaseError, OperationalError
from tenacity import Retrying, retry_if_exception, stop_after_delay

from knowledge.deadline import Deadline
from rules.errors import Unavailable

MIGRATIONS = Path(__file__).parent / "migrations"
NEWEST_REVISION = "0002"  # named here so that an up-to-date start doesn't import Alembic
LOCK_WAIT_SECONDS, TRY_MILLISECONDS = 5, 8
MIGRATION_LOCK, CHECKPOINT_LOCK, SYNC_LOCK = range(0x7C_0001, 0x7C_0004)

# Parameters are users' work, which has no place in a logged error.
_ENGINE: dict[str, Any] = {"hide_parameters": True, "max_overflow": 30}


class Database:
    def __init__(self, url: str) -> None:
        address = make_url(url)
        self.is_sqlite = address.get_backend_name() == "sqlite"
        if self.is_sqlite:
            self.engine = create_engine(address, connect_args={"timeout": LOCK_WAIT_SECONDS}, **_ENGINE)
            event.listen(self.engine, "connect", _prepare_sqlite)
        else:
            self.engine = create_engine(
                address.set(drivername="postgresql+psycopg"), pool_pre_ping=True, **_ENGINE
            )
        self._open = threading.local()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        if joined := getattr(self._open, "connection", None):
            yield joined
            return
        try:
            with Deadline.current().shield(), self.engine.connect() as connection:
                yield connection
        except DatabaseError as error:
            if type(error) not in (DatabaseError, OperationalError):
                raise  # a broken constraint or statement is a bug, not an outage
            raise Unavailable(_explain(error)) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction. Inside another one on this thread, it is part of that one."""
        if joined := getattr(self._open, "connection", None):
            yield joined
            return
        with self.reading() as connection, connection.begin():
            if self.is_sqlite:
                _take_write_lock(connection)
            self._open.connection = connection
            try:
                yield connection
                Deadline.current().allow_commit()
            finally:
                self._open.connection = None

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection that sees the database as it is at one instant, and holds up no writer."""
        with self.reading() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    @contextmanager
    def exclusive(self, lock: int) -> Iterator[bool]:
        """Try for a lock among the processes that share PostgreSQL, and say whether it is held."""
        if self.is_sqlite:
            yield True
            return
        with self.reading() as pooled:
            connection = pooled.execution_options(isolation_level="AUTOCOMMIT")
            held = bool(connection.scalar(select(func.pg_try_advisory_lock(lock))))
            try:
                yield held
            finally:
                if held:
                    connection.execute(select(func.pg_advisory_unlock(lock)))

    def close(self) -> None:
        self.engine.dispose()

    def scrub(self) -> None:
        """Empty SQLite's write-ahead log, which still holds what was deleted. A long read may prevent it."""
        if self.is_sqlite:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def damage(self) -> str | None:
        """What is wrong with a SQLite file, if anything is."""
        if not self.is_sqlite:
            return None
        try:
            with self.engine.connect() as connection:
                finding = str(connection.scalar(text("PRAGMA quick_check(1)")))
        except OperationalError as error:
            raise Unavailable(_explain(error)) from error
        except DatabaseError as error:
            return str(error.orig)
        return None if finding == "ok" else finding

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that can say what to do on a conflict."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def revision(self) -> str | None:
        with self.reading() as connection:
            if not inspect(connection).has_table("alembic_version"):
                return None
            return connection.scalar(text("SELECT version_num FROM alembic_version"))  # type: ignore[no-any-return]

    def migrate(self, revision: str = NEWEST_REVISION) -> None:
        """Bring the tables up to date in one transaction, or with "base", take them down."""
        if self.revision() == revision:
            return
        from alembic import command, config, util

        settings = config.Config()
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.writing() as connection:
            if not self.is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            settings.attributes["connection"] = connection
            try:
                (command.downgrade if revision == "base" else command.upgrade)(settings, revision)
            except util.CommandError as error:
                raise Unavailable(
                    "The database was written by a newer Theorycraft. Upgrade this one."
                ) from error


def _take_write_lock(connection: Connection) -> None:
    """At once, since a transaction that has read first can't wait for it.

    SQLite's own wait slows to a try every 100 ms, and so misses the gaps between a long job's batches.
    """
    locked = retry_if_exception(lambda error: "locked" in str(error))
    connection.exec_driver_sql(f"PRAGMA busy_timeout={TRY_MILLISECONDS}")
    try:
        trying = Retrying(retry=locked, stop=stop_after_delay(LOCK_WAIT_SECONDS), reraise=True)
        trying(connection.exec_driver_sql, "BEGIN IMMEDIATE")
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000:.0f}")


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # transactions begin in `writing`, so DDL is inside them too
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _explain(error: DatabaseError) -> str:
    cause = str(error.orig).lower()
    if "locked" in cause:
        return "The database is busy, so nothing was changed. Try again in a moment."
    if "full" in cause or "no space" in cause:
        return "The bot's disk is full, so nothing was changed. Tell whoever runs the bot."
    if "malformed" in cause or "not a database" in cause:
        return "The database is damaged. “theorycraft restore” lets its operator bring back a backup."
    return "The database can't be used just now, so nothing was changed. Tell whoever runs the bot."
