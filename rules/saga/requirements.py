"""Prerequisites as a tree, and the three verdicts on one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from rules.saga.options import Pick

SAME = "*"
"""As a choice: whichever is chosen for the option that asks."""


@dataclass(frozen=True)
class Clause:
    text: str


@dataclass(frozen=True)
class Has(Clause):
    pick: Pick


@dataclass(frozen=True)
class AtLeast(Clause):
    measure: str
    """An ability, or one of `Standing.measures`."""
    amount: int


@dataclass(frozen=True)
class FromTrees(Clause):
    count: int
    trees: tuple[str, ...]


@dataclass(frozen=True)
class Is(Clause):
    """A species, a species trait or "droid", in lower case."""

    nature: str
    wanted: bool = True


@dataclass(frozen=True)
class Story(Clause):
    """What no sheet shows, such as a membership or a piece of equipment."""


@dataclass(frozen=True)
class AllOf(Clause):
    parts: tuple[Clause, ...]


@dataclass(frozen=True)
class AnyOf(Clause):
    parts: tuple[Clause, ...]


def leaves(clause: Clause) -> Iterator[Clause]:
    if isinstance(clause, AllOf | AnyOf):
        for part in clause.parts:
            yield from leaves(part)
    else:
        yield clause


class Answer(IntEnum):
    MET = 0
    ASK_THE_GM = 1
    NOT_MET = 2


@dataclass(frozen=True)
class Ruling:
    missing: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    """What only the GM can say."""

    @classmethod
    def of_all(cls, rulings: Iterable["Ruling"]) -> "Ruling":
        open_points = [ruling for ruling in rulings if ruling is not MET]
        if not open_points:
            return MET
        return cls(
            tuple(dict.fromkeys(text for ruling in open_points for text in ruling.missing)),
            tuple(dict.fromkeys(text for ruling in open_points for text in ruling.questions)),
        )

    @property
    def answer(self) -> Answer:
        return Answer.NOT_MET if self.missing else Answer.ASK_THE_GM if self.questions else Answer.MET

    @property
    def allowed(self) -> bool:
        """A question for the GM blocks nothing."""
        return not self.missing


MET = Ruling()
