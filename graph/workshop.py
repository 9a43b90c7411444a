"""The protocol behind `parse`, `build`, `verify`, `refine` and `modify`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from graph.reply import Reply
from graph.turn import Turn
from rules.verdict import Verdict

Wish_contra = TypeVar("Wish_contra", contravariant=True)
Edit_contra = TypeVar("Edit_contra", contravariant=True)
Plan = TypeVar("Plan")
Candidate = TypeVar("Candidate")


@dataclass(frozen=True)
class Round(Generic[Candidate]):
    """One try, and what the judge said of it."""

    candidate: Candidate
    verdict: Verdict


class Workshop(Protocol[Wish_contra, Edit_contra, Plan, Candidate]):
    """How one game makes and changes its builds. A game that solves exactly passes at the first try."""

    def plan(self, request: Wish_contra, turn: Turn) -> Plan:
        """Resolve the request against the catalogue, raising `Unclear` for what must be asked."""

    def build(self, plan: Plan, turn: Turn) -> Candidate: ...

    def judge(self, plan: Plan, candidate: Candidate, turn: Turn) -> Verdict: ...

    def improve(self, plan: Plan, rounds: Sequence[Round[Candidate]], turn: Turn) -> Candidate:
        """Another try, acting on what the judge found in the earlier ones."""

    def finish(
        self, plan: Plan, best: Round[Candidate], rounds: Sequence[Round[Candidate]], turn: Turn
    ) -> Reply:
        """Complete the best try (a sideboard), save it and show it."""

    def edit(self, request: Edit_contra, turn: Turn) -> Reply:
        """Apply a change to a saved build in one pass, save it and show the difference."""
