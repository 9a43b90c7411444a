"""Unversioned records of a server or a user: settings, rules, preferences and uploaded battles."""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, func, select

from knowledge.store.database import Database
from knowledge.store.schema import documents
from knowledge.store.works import Body, Kind

PAGE = 500

# Built once, since building a statement takes longer than running it. `_of` gives their parameters.
_OF_KIND = tuple(documents.c[name] == bindparam(name) for name in ("server", "owner", "kind"))
_KEYED = documents.c.key == bindparam("key")
_BODY = select(documents.c.body).where(*_OF_KIND, _KEYED)
_ROWS = select(documents).where(*_OF_KIND).order_by(documents.c.key)
_STAMP = select(func.count(), func.max(documents.c.updated)).where(*_OF_KIND)


@dataclass(frozen=True)
class Scope:
    """Whose records these are: a server's, a user's, or a user's within a server."""

    server: str = ""
    user: str = ""


class Documents:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, kind: Kind[Body], scope: Scope, key: str = "") -> Body | None:
        with self._database.reading() as connection:
            body = connection.scalar(_BODY, _of(kind, scope, key))
        return None if body is None else kind.model.model_validate_json(body)

    def all(self, kind: Kind[Body], scope: Scope) -> dict[str, Body]:
        with self._database.reading() as connection:
            rows = connection.execute(_ROWS, _of(kind, scope))
            return {row.key: kind.model.model_validate_json(row.body) for row in rows}

    def of_members(self, kind: Kind[Body], server: str) -> dict[str, Body]:
        """Each user's one record within a server."""
        query = select(documents.c.owner, documents.c.body).where(
            documents.c.server == server, documents.c.owner != "", documents.c.kind == kind.name
        )
        with self._database.reading() as connection:
            return {user: kind.model.model_validate_json(body) for user, body in connection.execute(query)}

    def each(self, kind: Kind[Body], scope: Scope) -> Iterator[tuple[Body, float]]:
        """Each record and when it was saved, a page at a time. No connection is held between pages."""
        page = _ROWS
        while True:
            with self._database.reading() as connection:
                rows = connection.execute(page.limit(PAGE), _of(kind, scope)).all()
            yield from ((kind.model.model_validate_json(row.body), row.updated) for row in rows)
            if len(rows) < PAGE:
                return
            page = _ROWS.where(documents.c.key > rows[-1].key)

    def keys(self, kind: Kind[Body], scope: Scope) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.scalars(select(documents.c.key).where(*_OF_KIND), _of(kind, scope)))

    def stamp(self, kind: Kind[Body], scope: Scope) -> tuple[int, float]:
        """How many records there are and when one last changed: a key for caches."""
        with self._database.reading() as connection:
            count, updated = connection.execute(_STAMP, _of(kind, scope)).one()
        return count, updated or 0.0

    def put(self, kind: Kind[Body], scope: Scope, body: Body, key: str = "") -> None:
        new = self._database.insert(documents).values(_row(kind, scope, key, body))
        changes = {"body": new.excluded.body, "updated": new.excluded.updated}
        with self._database.writing() as connection:
            connection.execute(new.on_conflict_do_update(index_elements=documents.primary_key, set_=changes))

    def change(self, kind: Kind[Body], scope: Scope, edit: Callable[[Body], Body], key: str = "") -> Body:
        """Read, edit and save a record with no other writer in between. It starts as the model's defaults."""
        with self._database.writing() as connection:
            self.add(kind, scope, {key: kind.model()})
            locked = connection.execute(_BODY.with_for_update(), _of(kind, scope, key))
            body = edit(kind.model.model_validate_json(locked.scalar_one()))
            self.put(kind, scope, body, key)
            return body

    def add(self, kind: Kind[Body], scope: Scope, bodies: Mapping[str, Body]) -> int:
        """Save those whose keys are new, and count them."""
        if not bodies:
            return 0
        rows = [_row(kind, scope, key, body) for key, body in bodies.items()]
        new = self._database.insert(documents).on_conflict_do_nothing().returning(documents.c.key)
        with self._database.writing() as connection:
            return len(connection.execute(new, rows).all())

    def remove(self, kind: Kind[Body], scope: Scope, key: str | None = None) -> None:
        """One record, or with no key, all of the kind."""
        keyed = [] if key is None else [_KEYED]
        with self._database.writing() as connection:
            connection.execute(delete(documents).where(*_OF_KIND, *keyed), _of(kind, scope, key or ""))


def _of(kind: Kind[Body], scope: Scope, key: str = "") -> dict[str, object]:
    return {"server": scope.server, "owner": scope.user, "kind": kind.name, "key": key}


def _row(kind: Kind[Body], scope: Scope, key: str, body: Body) -> dict[str, object]:
    return {**_of(kind, scope, key), "body": body.model_dump_json(), "updated": time.time()}
