"""Conversation state, in LangGraph's checkpointer. Losing it loses no work, so its faults stop nothing."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, Checkpoint, CheckpointTuple
from langgraph.checkpoint.sqlite import SqliteSaver
from sqlalchemy import ColumnElement, String, column, delete, func, inspect, select, table, tuple_

from knowledge.store.database import CHECKPOINT_LOCK, Database
from rules.errors import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

KEEP_DAYS = 30
NOTHING = ""
"""The memory of a turn that must leave no checkpoint, whose key alone names the user."""
TABLES = ("checkpoints", "writes", "checkpoint_writes", "checkpoint_blobs")  # SQLite's and PostgreSQL's
GREGORIAN_TICKS = 0x01B21DD213814000  # a version 6 UUID counts 100 ns steps from 1582

_THREAD, _CHECKPOINT = column("thread_id", String), column("checkpoint_id", String)


def thread_id(server: str, channel: str, user: str) -> str:
    return "/".join(quote(part, safe="") for part in (server, channel, user))


class Conversations:
    """Beside a SQLite store they have a file of their own. In PostgreSQL they share the database."""

    def __init__(self, store: Database) -> None:
        self._database = store
        self._file = None
        if store.is_sqlite:
            self._file = _File(Path(str(store.engine.url.database)).with_suffix(".conversations"))
            self._database = Database(f"sqlite:///{self._file.path}")

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def checkpointer(self) -> Iterator[BaseCheckpointSaver[Any]]:
        url = self._database.engine.url
        if self._file:
            with closing(self._file):
                yield _Forgiving(self._file.saver)
            return
        # Imported here because PostgreSQL's packages are an optional extra.
        from langgraph.checkpoint.postgres import PostgresSaver
        from psycopg.rows import dict_row
        from psycopg_pool import ConnectionPool

        address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        options = {"autocommit": True, "prepare_threshold": None, "row_factory": dict_row}
        pool: Any = ConnectionPool(
            address,
            kwargs=options,
            min_size=1,
            max_size=4,
            timeout=5,
            check=ConnectionPool.check_connection,
            open=False,
        )
        with pool:
            shared = PostgresSaver(pool)
            self._set_up(shared.setup)
            yield _Forgiving(lambda: nullcontext(shared))

    def _set_up(self, setup: Callable[[], None]) -> None:
        """One process at a time. Waiting inside PostgreSQL would deadlock with the other's CREATE INDEX."""
        while True:
            with self._database.exclusive(CHECKPOINT_LOCK) as held:
                if held:
                    return setup()
            time.sleep(0.1)

    def prune(self, now: float | None = None) -> None:
        """Keep each conversation's last checkpoint, for a month."""
        ticks = int(((now or time.time()) - KEEP_DAYS * 86400) * 1e7) + GREGORIAN_TICKS
        recent = select(_THREAD, func.max(_CHECKPOINT)).select_from(table("checkpoints"))
        recent = recent.where(_CHECKPOINT > f"{ticks >> 28:08x}").group_by(_THREAD)  # noqa: SIM300
        # Memory is a string, which PostgreSQL keeps in the checkpoint itself, so there are no blobs.
        self._delete(tuple_(_THREAD, _CHECKPOINT).not_in(recent), TABLES[:-1])

    def forget(self, *, server: str | None = None, user: str | None = None) -> None:
        if server:
            self._delete(_THREAD.startswith(f"{quote(server, safe='')}/", autoescape=True), TABLES)
        if user:
            self._delete(_THREAD.endswith(f"/{quote(user, safe='')}", autoescape=True), TABLES)

    def _delete(self, which: ColumnElement[bool], names: Sequence[str]) -> None:
        identity = self._file.identity() if self._file else None
        try:
            with self._database.writing() as connection:
                for name in names:
                    if inspect(connection).has_table(name):
                        connection.execute(delete(table(name)).where(which))
            self._database.scrub()
        except Unavailable as error:
            cause = getattr(error.__cause__, "orig", None)
            if not (self._file and self._file.discard_if_damaged(cause, identity)):
                raise
        finally:
            if self._file:
                self._database.close()  # the next call may find another file there


class _File:
    """The conversations beside a SQLite store. A damaged file is deleted, and each process opens the next."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._saver: SqliteSaver | None = None
        self._opened: int | None = None
        self._in_use = threading.RLock()

    def identity(self) -> int | None:
        with suppress(FileNotFoundError):
            return self.path.stat().st_ino
        return None

    def discard_if_damaged(self, error: BaseException | None, identity: int | None) -> bool:
        """Given what went wrong in one file, which another process may have replaced already."""
        damaged = type(error) is sqlite3.DatabaseError  # its subclasses are locks, full disks and bugs
        if damaged and identity == self.identity():
            log.warning("the conversations file is damaged, and is replaced: %s", error)
            for ending in ("", "-wal", "-shm"):
                Path(f"{self.path}{ending}").unlink(missing_ok=True)
        return damaged

    @contextmanager
    def saver(self) -> Iterator[BaseCheckpointSaver[Any]]:
        with self._in_use:
            try:
                if self._saver is None or self._opened != self.identity():
                    self.close()
                    self._saver = SqliteSaver(sqlite3.connect(self.path, check_same_thread=False))
                    self._opened = self.identity()
                    self._saver.conn.executescript("PRAGMA secure_delete=ON; PRAGMA synchronous=NORMAL")
                yield self._saver
            except sqlite3.Error as error:
                self.discard_if_damaged(error, self._opened)
                raise

    def close(self) -> None:
        with self._in_use:
            if saver := self._saver:
                self._saver = None
                saver.conn.close()


class _Forgiving(BaseCheckpointSaver[str]):
    """A checkpointer that forgets when it fails, so that saved work is never reported as a failure."""

    def __init__(self, saver: Callable[[], AbstractContextManager[BaseCheckpointSaver[Any]]]) -> None:
        super().__init__()
        self._saver = saver

    def get_next_version(self, current: str | None, channel: None) -> str:
        """In the form that both of LangGraph's savers use, which sorts as text."""
        return f"{int((current or '0').partition('.')[0]) + 1:032}.0"

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return self._tried(lambda saver: saver.get_tuple(config))

    def put(
        self, config: RunnableConfig, checkpoint: Checkpoint, *more: Any, **options: Any
    ) -> RunnableConfig:
        if checkpoint["channel_values"].get("memory") == NOTHING:
            return config
        return self._tried(lambda saver: saver.put(config, checkpoint, *more, **options)) or config

    def put_writes(self, *arguments: Any, **options: Any) -> None:
        """These only resume a run that was cut short, which no request is."""

    def _tried(self, call: Callable[[BaseCheckpointSaver[Any]], T]) -> T | None:
        try:
            with self._saver() as saver:
                return call(saver)
        except Exception as error:  # each database's driver has errors of its own
            log.warning("a conversation's memory is out of reach: %s", error)
            return None
