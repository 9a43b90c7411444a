"""A league's battles as two tables of numbers, oldest first: a twentieth of the memory of their objects."""

import sys
from collections.abc import Hashable, Iterable, Iterator
from datetime import date
from itertools import islice
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from rules.arrays import Rows
from rules.capsules.battle import Battle, Record
from rules.capsules.catalogue import Build, Catalogue
from rules.capsules.moves import MOVES

Key = TypeVar("Key", bound=Hashable)
Table = NDArray[np.void]

BATCH = 500
MOST_MOVES = 2**16 - 1
BATTLE = np.dtype(
    [
        ("id", "S24"),
        ("first_won", "?"),
        ("margin", "f4"),
        ("size", "i1"),
        ("map", "i4"),
        ("level", "i2"),
        ("day", "i4"),  # an ordinal, or 0
        ("number", "i4"),
        ("teams", "i4", 2),
        ("listed", "i1", 2),  # how many records each side has
        ("start", "i4"),  # the first of them
        ("test", "i4"),  # shared by rematches, and numbered in order of time
    ]
)
RECORD = np.dtype(
    [
        *((name, "i4") for name in ("battle", "character", "final", "ai", "behaviour", "worn", "equipped")),
        *((name, "i1") for name in ("side", "place", "knockouts")),
        ("dealt", "f8"),
        *((name, "f4") for name in ("taken", "health", "seconds")),
        ("moves", "u2", len(MOVES)),
    ]
)


class Codes(Generic[Key]):
    """A number for each distinct key. The first, 0, is the empty one."""

    def __init__(self, empty: Key) -> None:
        self.keys = [empty]
        self._codes = {empty: 0}

    def add(self, key: Key) -> int:
        code = self._codes.setdefault(key, len(self.keys))
        if code == len(self.keys):
            self.keys.append(key)
        return code

    def find(self, key: Key) -> int:
        """-1, which no row holds, for one that was never seen."""
        return self._codes.get(key, -1)


class Ledger:
    """Names and sets of capsules are held as codes. `worn` is as the file has it, `equipped` as fitted."""

    def __init__(self, battles: Iterable[Battle], catalogue: Catalogue) -> None:
        self.names = Codes("")
        self.sets = Codes[tuple[str, ...]](())
        self._passing = catalogue.switch_ins
        self.battles, self.records = self._tables(iter(battles))
        # Within a day, or with no date, the harder difficulty is the later: leagues move up.
        order = np.lexsort((self.battles["number"], self.battles["level"], self.battles["day"]))
        self.battles = self.battles[order]
        self.records["battle"] = np.argsort(order)[self.records["battle"]]
        _, firsts, tests = np.unique(self.battles["test"], return_index=True, return_inverse=True)
        self.battles["test"] = np.argsort(np.argsort(firsts))[tests]
        self._restore_lost_capsules()

    def __len__(self) -> int:
        return len(self.battles)

    @property
    def tests(self) -> int:
        return int(self.battles["test"].max(initial=-1)) + 1

    def day(self, number: int) -> date | None:
        ordinal = int(self.battles["day"][number])
        return date.fromordinal(ordinal) if ordinal else None

    def holds(self, ids: Iterable[str | bytes]) -> list[bool]:
        return list(np.isin(np.array(list(ids), "S24"), self.battles["id"]).tolist())

    def sides(self, number: int) -> tuple[range, range]:
        """Where each side's records are."""
        start, (first, second) = int(self.battles["start"][number]), self.battles["listed"][number].tolist()
        return range(start, start + first), range(start + first, start + first + second)

    def builds(self, rows: Rows | range) -> list[Build]:
        names, sets = self.names.keys, self.sets.keys
        columns = (self.records[name][rows].tolist() for name in ("character", "ai", "behaviour", "equipped"))
        return [
            Build(character=names[who], ai=names[ai or behaviour] or None, capsules=sets[worn])
            for who, ai, behaviour, worn in zip(*columns, strict=True)
        ]

    def lineups(self, number: int) -> tuple[list[Build], list[Build]]:
        """The positions recorded on both sides.

        Side 2's unused reserves are left out of the files, so a shorter side 2 gives the winner away.
        """
        first, second = self.sides(number)
        builds, shared = self.builds(range(first.start, second.stop)), min(len(first), len(second))
        return builds[:shared], builds[len(first) :][:shared]

    def _tables(self, battles: Iterator[Battle]) -> tuple[Table, Table]:
        heads, bodies = [np.empty(0, BATTLE)], [np.empty(0, RECORD)]
        tests, number, start = Codes[Hashable](None), 0, 0
        while batch := list(islice(battles, BATCH)):
            rows, records = [], []
            for battle in batch:
                rows.append((*self._head(battle), start, tests.add(self._rematch_key(battle))))
                for side, team in enumerate(battle.sides):
                    records += [self._body(each, number, side, place) for place, each in enumerate(team)]
                number, start = number + 1, start + sum(map(len, battle.sides))
            heads.append(np.array(rows, BATTLE))
            bodies.append(np.array(records, RECORD))
        return np.concatenate(heads), np.concatenate(bodies)

    def _head(self, battle: Battle) -> tuple[Any, ...]:
        result = battle.id, battle.first_won, battle.margin, battle.size
        when = battle.day.toordinal() if battle.day else 0, battle.number
        sides = tuple(map(self.names.add, battle.teams)), tuple(map(len, battle.sides))
        return *result, self.names.add(battle.map), battle.level, *when, *sides

    def _body(self, record: Record, number: int, side: int, place: int) -> tuple[Any, ...]:
        keys = record.character, record.final or record.character, record.ai or "", record.behaviour or ""
        worn = self.sets.add(tuple(sorted(map(sys.intern, set(record.capsules)))))
        amounts = record.knockouts, record.dealt, record.taken, record.health, record.seconds
        moves = [min(record.moves.get(move, 0), MOST_MOVES) for move in MOVES]
        return number, *map(self.names.add, keys), worn, worn, side, place, *amounts, moves

    def _rematch_key(self, battle: Battle) -> int:
        """What the rounds of one test can't differ in.

        Side 2's reserves go missing, a transformation changes the AI, and a switch-in capsule is dropped
        from some records.
        """
        fixed = (*battle.sides[0], battle.sides[1][0])
        return hash(tuple((r.character, frozenset(r.capsules) - self._passing) for r in fixed))

    def _restore_lost_capsules(self) -> None:
        """Put a switch-in capsule back where a build lacks only that of one seen elsewhere.

        Files record equipment at the end, and some have lost Savior. Those fighters win less often, so the
        records as they stand would flatter it.
        """
        without = {
            code: self.sets.find(tuple(key for key in keys if key not in self._passing))
            for code, keys in enumerate(self.sets.keys)
            if self._passing.intersection(keys)
        }
        builds = self.records["character"].tolist(), self.records["worn"].tolist()
        whole = {(who, without[worn]): worn for who, worn in zip(*builds, strict=True) if worn in without}
        self.records["equipped"] = [whole.get(build, build[1]) for build in zip(*builds, strict=True)]
