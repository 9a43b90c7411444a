"""Raw counts. A use is one fighter who fought, and a win is a use on the winning side."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import TypeVar

from rules.capsules.battle import Battle, Record

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Use:
    record: Record
    won: bool
    map: str
    group: int


@dataclass(slots=True)
class Tally:
    uses: int = 0
    wins: int = 0
    damage: float = 0
    groups: set[int] = field(default_factory=set)

    @property
    def tests(self) -> int:
        """Rematches count once."""
        return len(self.groups)

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.uses if self.uses else None

    @property
    def mean_damage(self) -> float | None:
        return self.damage / self.uses if self.uses else None


def uses_in(battles: Sequence[Battle], groups: Sequence[int]) -> list[Use]:
    return [
        Use(record, battle.first_won == (side == 0), battle.map, group)
        for battle, group in zip(battles, groups, strict=True)
        for side, records in enumerate(battle.sides)
        for record in records
        if record.seconds
    ]


def tally(uses: Iterable[Use], keys: Callable[[Record], Iterable[Key]]) -> dict[Key, Tally]:
    tallies: dict[Key, Tally] = defaultdict(Tally)
    for use in uses:
        for key in keys(use.record):
            counts = tallies[key]
            counts.uses += 1
            counts.wins += use.won
            counts.damage += use.record.dealt
            counts.groups.add(use.group)
    return dict(tallies)


def by_capsule(record: Record) -> Iterable[str]:
    return set(record.capsules)


def by_pair(record: Record) -> Iterable[tuple[str, str]]:
    return combinations(sorted(set(record.capsules)), 2)
