"""Conversation state, in LangGraph's checkpointer. Losing it loses no work, so its faults stop nothing."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from sqlalchemy import ColumnElement, String, column, delete, func, inspect, select, table, tuple_

from knowledge.store.database import CHECKPOINT_LOCK, Database

log = logging.getLogger(__name__)

T = TypeVar("T")

KEEP_DAYS = 30
TABLES = ("checkpoints", "writes", "checkpoint_writes", "checkpoint_blobs")  # SQLite's and PostgreSQL's
GREGORIAN_TICKS = 0x01B21DD213814000  # a version 6 UUID counts 100 ns steps from 1582

_THREAD, _CHECKPOINT = column("thread_id", String), column("checkpoint_id", String)


def thread_id(server: str, channel: str, user: str) -> str:
    return "/".join(quote(part, safe="") for part in (server, channel, user))


class Conversations:
    """Beside a SQLite store they have a file of their own. In PostgreSQL they share the database."""

    def __init__(self, store: Database) -> None:
        self._database = store
        if store.is_sqlite:
            self._database = Database(
                f"sqlite:///{Path(str(store.engine.url.database)).with_suffix('.conversations')}"
            )

    def close(self) -> None:
        self._database.close()

    @asynccontextmanager
    async def checkpointer(self) -> AsyncIterator[BaseCheckpointSaver[Any]]:
        url = self._database.engine.url
        if self._database.is_sqlite:
            async with AsyncSqliteSaver.from_conn_string(str(url.database)) as saver:
                yield _Forgiving(saver)
            return
        # Imported here because PostgreSQL's packages are an optional extra.
        from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
        from psycopg.rows import dict_row
        from psycopg_pool import AsyncConnectionPool

        address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        options = {"autocommit": True, "prepare_threshold": None, "row_factory": dict_row}
        pool: Any = AsyncConnectionPool(
            address,
            kwargs=options,
            min_size=1,
            max_size=4,
            timeout=5,
            check=AsyncConnectionPool.check_connection,
            open=False,
        )
        async with pool:
            shared = AsyncPostgresSaver(pool)
            await self._set_up(shared.setup)
            yield _Forgiving(shared)

    async def _set_up(self, setup: Callable[[], Awaitable[None]]) -> None:
        """One process at a time. Waiting inside PostgreSQL would deadlock with the other's CREATE INDEX."""
        while True:
            with self._database.exclusive(CHECKPOINT_LOCK) as held:
                if held:
                    return await setup()
            await asyncio.sleep(0.1)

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
        with self._database.writing() as connection:
            for name in names:
                if inspect(connection).has_table(name):
                    connection.execute(delete(table(name)).where(which))


class _Forgiving(BaseCheckpointSaver[Any]):
    """A checkpointer that forgets when it fails, so that saved work is never reported as a failure."""

    def __init__(self, saver: BaseCheckpointSaver[Any]) -> None:
        super().__init__(serde=saver.serde)
        self._saver = saver

    def get_next_version(self, current: Any, channel: None) -> Any:
        return self._saver.get_next_version(current, channel)

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await _tried(self._saver.aget_tuple, config)

    async def aput(self, config: RunnableConfig, *arguments: Any, **options: Any) -> RunnableConfig:
        return await _tried(self._saver.aput, config, *arguments, **options) or config

    async def aput_writes(self, *arguments: Any, **options: Any) -> None:
        await _tried(self._saver.aput_writes, *arguments, **options)


async def _tried(call: Callable[..., Awaitable[T]], *arguments: Any, **options: Any) -> T | None:
    try:
        return await call(*arguments, **options)
    except Exception as error:  # each database's driver has errors of its own
        log.warning("a conversation's memory is out of reach: %s", error)
        return None
