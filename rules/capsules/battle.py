"""A finished battle, and what makes two of them the same or rematches."""

import hashlib
from collections.abc import Hashable, Sequence

from rules.capsules.catalogue import Build, Catalogue
from rules.capsules.mechanics import FULL_HEALTH
from rules.model import Frozen


class Record(Frozen):
    """What one fighter did."""

    character: str
    """The starting form."""
    ai: str | None = None
    """The AI item, which a transformation may remove."""
    behaviour: str | None = None
    """The AI that the game says it ran."""
    capsules: tuple[str, ...] = ()
    health: float = 0
    dealt: float = 0
    taken: float = 0
    seconds: float = 0
    moves: dict[str, int] = {}

    @property
    def build(self) -> Build:
        return Build(character=self.character, ai=self.ai or self.behaviour, capsules=self.capsules)


class Battle(Frozen):
    sides: tuple[tuple[Record, ...], tuple[Record, ...]]
    """Each in order, lead first."""
    first_won: bool
    map: str = ""
    level: int = 0
    """The CPU's difficulty: 11 is Strong and 20 Ultra."""

    @property
    def id(self) -> str:
        """The same whatever the file's name, layout, encoding or tags."""
        facts = [
            [(r.character, r.ai, sorted(r.capsules), r.health, r.dealt, r.taken, r.seconds) for r in side]
            for side in self.sides
        ]
        return hashlib.sha256(repr((self.first_won, self.map, facts)).encode()).hexdigest()[:24]

    @property
    def size(self) -> int:
        return max(map(len, self.sides))

    @property
    def lineups(self) -> tuple[list[Build], list[Build]]:
        """The positions recorded on both sides.

        Side 2's unused reserves are left out of the files, so a shorter side 2 gives the winner away.
        """
        shared = min(map(len, self.sides))
        return [r.build for r in self.sides[0][:shared]], [r.build for r in self.sides[1][:shared]]

    @property
    def margin(self) -> float:
        """Side 1's lead in health at the end, in whole fighters. An unlisted reserve is unhurt."""
        first, second = (sum(r.health for r in s) / FULL_HEALTH + self.size - len(s) for s in self.sides)
        return first - second


def rematch_groups(battles: Sequence[Battle], catalogue: Catalogue) -> list[int]:
    """A number for each battle, shared by the rounds of one test.

    It rests on what rounds can't differ in. Side 2's reserves go missing, a transformation changes the AI,
    and a switch-in capsule is dropped from some records.
    """
    passing = {capsule.id for capsule in catalogue.capsules.values() if capsule.on_switch_in}
    numbers: dict[Hashable, int] = {}
    keys = (
        tuple((r.character, frozenset(r.capsules) - passing) for r in (*battle.sides[0], battle.sides[1][0]))
        for battle in battles
    )
    return [numbers.setdefault(key, len(numbers)) for key in keys]


def as_equipped(battles: Sequence[Battle], catalogue: Catalogue) -> list[Battle]:
    """The battles, with a switch-in capsule put back where a build lacks only that of one seen elsewhere.

    Files record equipment at the end, and some have lost Savior. Those fighters win less often, so the
    records as they stand would flatter it.
    """
    passing = {capsule.id for capsule in catalogue.capsules.values() if capsule.on_switch_in}
    whole = {
        (record.character, frozenset(record.capsules) - passing): record.capsules
        for battle in battles
        for side in battle.sides
        for record in side
        if passing.intersection(record.capsules)
    }

    def restored(record: Record) -> Record:
        capsules = whole.get((record.character, frozenset(record.capsules)))
        return record.but(capsules=capsules) if capsules else record

    return [b.but(sides=tuple(tuple(map(restored, side)) for side in b.sides)) for b in battles]
