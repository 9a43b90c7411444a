"""Cards' rulings and combos' steps: long texts, which stay on disk until one is asked for."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json

from knowledge.magic import bulk
from knowledge.magic.scryfall import UNREADABLE
from knowledge.names import fold
from rules.magic.decks.combos import Combo

FILE = "rulings.sqlite"
SCHEMA = """
    CREATE TABLE IF NOT EXISTS rulings (name, day, source, comment);
    CREATE INDEX IF NOT EXISTS by_name ON rulings (name);
    CREATE TABLE IF NOT EXISTS steps (pieces PRIMARY KEY, steps);
"""


class Ruling(NamedTuple):
    day: str
    source: str
    """`wotc` or `scryfall`."""
    comment: str


class Rulings:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE

    @property
    def synced(self) -> bool:
        return bool(self._rows("SELECT 1 FROM rulings LIMIT 1"))

    def on(self, name: str) -> list[Ruling]:
        rows = self._rows("SELECT day, source, comment FROM rulings WHERE name = ? ORDER BY rowid", name)
        return [Ruling(*row) for row in rows]

    def steps(self, pieces: Iterable[str]) -> list[str]:
        """Empty where the source gives none."""
        rows = self._rows("SELECT steps FROM steps WHERE pieces = ?", _key(pieces))
        return [step for (steps,) in rows for step in steps.splitlines() if step.strip()]

    def _rows(self, query: str, *values: str) -> list[Any]:
        if not self._path.exists():
            return []
        address = f"{self._path.resolve().as_uri()}?immutable=1&mode=ro"
        with closing(sqlite3.connect(address, uri=True)) as database:
            return database.execute(query, values).fetchall()


def write_rulings(folder: Path, source: Path, named: Mapping[str, str]) -> None:
    """`named` has each card's name by its oracle id."""

    def rows() -> Iterator[tuple[str, ...]]:
        for line in bulk.lines_of(source / bulk.RULINGS):
            with suppress(*UNREADABLE):
                ruling = from_json(line)
                fields = (str(ruling[key]) for key in ("published_at", "source", "comment"))
                yield named[ruling["oracle_id"]], *fields

    if (source / bulk.RULINGS).exists():
        _insert(folder, "INSERT INTO rulings VALUES (?, ?, ?, ?)", rows())


def write_combo_steps(folder: Path, steps: Mapping[Combo, str]) -> None:
    rows = ((_key(combo.cards), text) for combo, text in steps.items() if text)
    _insert(folder, "INSERT OR REPLACE INTO steps VALUES (?, ?)", rows)


def _insert(folder: Path, statement: str, rows: Iterable[tuple[str, ...]]) -> None:
    with closing(sqlite3.connect(folder / FILE)) as database, database:
        database.executescript(SCHEMA)
        database.executemany(statement, rows)


def _key(pieces: Iterable[str]) -> str:
    return "+".join(sorted(fold(name.partition(" // ")[0]) for name in pieces))
