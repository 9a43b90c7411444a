"""Decks, builds and characters: owned, named and versioned, with undo and redo.

Versions are only ever added. An undo is a new version with an older body, so a version number
always tells whether a player is acting on what they saw.
"""

import hashlib
import time
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Integer, Row, Select, bindparam, delete, func, insert, select, update

from knowledge.store.database import Database
from knowledge.store.schema import versions, works
from rules.errors import BadInput, Refusal, Stale
from rules.wording import clipped

Body = TypeVar("Body", bound=BaseModel)
Query = Select[*tuple[Any, ...]]

NAME_CHARACTERS = 80

# Built once, since building a statement takes longer than running it.
_FIRST = versions.alias()
_CREATED = select(_FIRST.c.made).where(_FIRST.c.work == works.c.id, _FIRST.c.number == 1).scalar_subquery()
_VERSIONS = (
    select(works, versions, _CREATED.label("created"))
    .join_from(works, versions)
    .where(works.c.kind == bindparam("kind"))
    .order_by(works.c.updated.desc(), versions.c.number.desc())
)
_NAMED, _USERS = works.c.id == bindparam("id"), works.c.owner == bindparam("user")
_IN_SERVER = (works.c.server == bindparam("server")) & (works.c.server != "")
_VISIBLE = _USERS | (_IN_SERVER & (~works.c.private | versions.c.shared_as.is_not(None)))
"""The versions that a user may see: their own, and in a server, what is shared or not private there."""

_ONE = _VERSIONS.where(
    _NAMED, versions.c.number == func.coalesce(bindparam("number", type_=Integer), versions.c.number)
)
_OPEN = _ONE.where(_VISIBLE)
_CAN_OPEN = select(works.c.id).join(versions).where(_NAMED, _VISIBLE).limit(1)
_OWNER = select(works.c.owner).where(_NAMED)
_HISTORY = _VERSIONS.where(_NAMED, versions.c.number <= bindparam("number"))
_NEWEST = _VERSIONS.where(versions.c.number == works.c.version)
_OWNED = _NEWEST.where(_USERS)
_OWNED_HERE = _OWNED.where(_IN_SERVER | (works.c.server == ""))
_PUBLIC = _NEWEST.where(_IN_SERVER, ~works.c.private)


@dataclass(frozen=True)
class Kind(Generic[Body]):
    """A stored format: `name` is written to the database, and `model` must read all that was ever saved."""

    name: str
    model: type[Body]


@dataclass(frozen=True)
class Work(Generic[Body]):
    """One version of a piece of work."""

    kind: Kind[Body]
    id: str
    server: str
    owner: str
    name: str
    private: bool
    version: int
    body: Body
    summary: str
    made: float
    undo_to: int | None
    redo_to: int | None
    created: float = 0
    """When its first version was made."""
    shared_as: str | None = None
    """The name that this version was shared under, which opens it to the server although it is private."""

    def is_open_to(self, server: str) -> bool:
        """Whether a server's members may see this version, and its present name."""
        return bool(server) and server == self.server and (not self.private or self.shared_as == self.name)


class Works:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(
        self,
        kind: Kind[Body],
        body: Body,
        *,
        name: str,
        owner: str,
        server: str,
        summary: str,
        request: str,
        private: bool = False,
    ) -> Work[Body]:
        """Save new work. The same request, run again, gets what it saved the first time."""
        work_id = hashlib.sha256(f"{request} {owner} {kind.name} {name}".encode()).hexdigest()[:16]
        row = {"kind": kind.name, "server": server, "owner": owner, "name": _tidy(name), "private": private}
        with self._database.writing() as connection:
            new = self._database.insert(works).values(id=work_id, version=1, updated=time.time(), **row)
            if connection.scalar(new.on_conflict_do_nothing().returning(works.c.id)):
                self._add_version(work_id, 1, body, summary, request)
            return self._one(kind, work_id)

    def open(
        self, kind: Kind[Body], work_id: str, user: str, server: str, version: int | None = None
    ) -> Work[Body]:
        """The newest version that the user may see, or the one named. What is shared comes with no past."""
        work = self._one(kind, work_id, version, _OPEN, user=user, server=server)
        if work.private and work.owner != user:
            return replace(work, name=work.shared_as or "", summary="Shared", undo_to=None, redo_to=None)
        return work

    def can_open(self, work_id: str, user: str, server: str) -> bool:
        with self._database.reading() as connection:
            return bool(connection.scalar(_CAN_OPEN, {"id": work_id, "user": user, "server": server}))

    def owner_of(self, work_id: str) -> str | None:
        with self._database.reading() as connection:
            return connection.scalars(_OWNER, {"id": work_id}).first()

    def owned(self, kind: Kind[Body], user: str, server: str, limit: int | None = None) -> list[Work[Body]]:
        """The user's work, last changed first: in a server, what they made there or in a DM."""
        return self._many(kind, _OWNED_HERE if server else _OWNED, limit, user=user, server=server)

    def in_server(self, kind: Kind[Body], server: str) -> list[Work[Body]]:
        """All that is not private in a server, such as a party's characters."""
        return self._many(kind, _PUBLIC, server=server)

    def history(self, work: Work[Body]) -> list[Work[Body]]:
        """Newest first."""
        return self._many(work.kind, _HISTORY, id=work.id, number=work.version)

    def revise(
        self, work: Work[Body], body: Body, summary: str, request: str, *, touch: bool = True
    ) -> Work[Body]:
        """Save the next version, unless another request has saved one since `work` was read.

        Without `touch`, it keeps its place among its owner's work.
        """
        return self._advance(work, body, summary, request, undo_to=work.version, touch=touch)

    def step(
        self, work: Work[Body], way: Literal["undo", "redo"], steps: int, request: str, *, touch: bool = True
    ) -> Work[Body]:
        """Undo or redo that many changes, or as many as there are."""
        with self._database.writing():
            target, taken = work, 0
            while taken < steps and (number := target.undo_to if way == "undo" else target.redo_to):
                target, taken = self._one(work.kind, work.id, number), taken + 1
                summary = f"{'Undo' if way == 'undo' else 'Redo'}: back to version {number}"
                redo_to = work.version if way == "undo" else target.redo_to
                work = self._advance(
                    work, target.body, summary, f"{request}/{taken}", target.undo_to, redo_to, touch=touch
                )
                target = work
            if not taken:
                raise Refusal(f"There is nothing to {way} in {work.name}.")
            return work

    def rename(self, work: Work[Body], name: str) -> Work[Body]:
        return self._set(work, name=_tidy(name))

    def share(self, work: Work[Body], server: str, *, whole: bool = False) -> Work[Body]:
        """Let the members of a server see this version, or else all that it has been and will be."""
        with self._database.writing():
            if work.server != server:
                self.unshare(work)
            if not whole:
                self._mark_shared(work, work.name, versions.c.number == work.version)
            return replace(self._set(work, private=not whole, server=server), shared_as=work.name)

    def share_no_more(self, work: Work[Body]) -> Work[Body]:
        """Keep the versions that the server has seen open to it, and make those to come private."""
        with self._database.writing():
            self._mark_shared(work, work.name)
            return replace(self._set(work, private=True), shared_as=work.name)

    def unshare(self, work: Work[Body]) -> None:
        with self._database.writing():
            self._mark_shared(work, None)
            self._set(work, private=True)

    def touch(self, work: Work[Body]) -> None:
        """Put it first among its owner's work."""
        with self._database.writing() as connection:
            connection.execute(update(works).where(works.c.id == work.id).values(updated=time.time()))

    def delete(self, work: Work[Any]) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(works).where(works.c.id == work.id))

    def _set(self, work: Work[Body], **values: Any) -> Work[Body]:
        with self._database.writing() as connection:
            connection.execute(update(works).where(works.c.id == work.id).values(values))
        return replace(work, **values)

    def _mark_shared(self, work: Work[Body], name: str | None, *which: ColumnElement[bool]) -> None:
        with self._database.writing() as connection:
            connection.execute(
                update(versions).where(versions.c.work == work.id, *which).values(shared_as=name)
            )

    def _advance(
        self,
        work: Work[Body],
        body: Body,
        summary: str,
        request: str,
        undo_to: int | None,
        redo_to: int | None = None,
        *,
        touch: bool = True,
    ) -> Work[Body]:
        with self._database.writing() as connection:
            saved = select(versions.c.number).where(versions.c.work == work.id, versions.c.request == request)
            if connection.scalar(saved):
                raise Stale("That is already done.")
            unchanged = update(works).where(works.c.id == work.id, works.c.version == work.version)
            updated = time.time() if touch else works.c.updated
            if not connection.execute(unchanged.values(version=work.version + 1, updated=updated)).rowcount:
                raise Stale(f"{work.name} has just been changed, so this was not applied. Try again.")
            self._add_version(
                work.id, work.version + 1, body, summary, request, undo_to=undo_to, redo_to=redo_to
            )
            return self._one(work.kind, work.id)

    def _add_version(
        self, work_id: str, number: int, body: BaseModel, summary: str, request: str, **links: int | None
    ) -> None:
        row = {
            "body": body.model_dump_json(),
            "summary": summary.replace("\0", ""),
            "request": request,
            "made": time.time(),
        }
        with self._database.writing() as connection:
            connection.execute(insert(versions).values(work=work_id, number=number, **row, **links))

    def _one(
        self, kind: Kind[Body], work_id: str, version: int | None = None, query: Query = _ONE, **values: str
    ) -> Work[Body]:
        if found := self._many(kind, query, 1, id=work_id, number=version, **values):
            return found[0]
        what = kind.name if version is None else f"version of that {kind.name}"
        raise BadInput(f"I can't find that {what}. It may have been deleted, or be private.")

    def _many(
        self, kind: Kind[Body], query: Query, limit: int | None = None, **values: object
    ) -> list[Work[Body]]:
        with self._database.reading() as connection:
            rows = connection.execute(_limited(query, limit), {"kind": kind.name, **values}).all()
        return [_work(kind, row) for row in rows]


@lru_cache
def _limited(query: Query, limit: int | None) -> Query:
    return query.limit(limit)


def _work(kind: Kind[Body], row: Row[Any]) -> Work[Body]:
    return Work(
        kind=kind,
        id=row.id,
        server=row.server,
        owner=row.owner,
        name=row.name,
        private=row.private,
        version=row.number,
        body=kind.model.model_validate_json(row.body),
        summary=row.summary,
        made=row.made,
        undo_to=row.undo_to,
        redo_to=row.redo_to,
        created=row.created,
        shared_as=row.shared_as,
    )


def _tidy(name: str) -> str:
    # PostgreSQL can't store a NUL.
    return clipped(" ".join(name.replace("\0", "").split()), NAME_CHARACTERS) or "Untitled"
