"""The best builds for a whole team under the team-wide limits, as one integer program."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from rules.capsules.builder import arranged
from rules.capsules.catalogue import Build
from rules.capsules.outlook import Outlook
from rules.capsules.ruleset import Ruleset
from rules.capsules.wishes import Wishes, limits_for
from rules.errors import Refusal
from rules.selection import Quota, select

SECONDS = 10  # a guard: real teams solve in well under one
SCALE = 1000  # HiGHS's tolerances are absolute, and a capsule's value is a few hundredths

Sum = tuple[Mapping[int, float], float, float]
"""Weights by variable, with the least and the most that they may add up to."""


@dataclass(frozen=True)
class Member:
    outlook: Outlook
    ai: str | None
    wishes: Wishes


def best_team(members: Sequence[Member], rules: Ruleset, somewhere: Sequence[str] = ()) -> list[Build]:
    """`somewhere` names capsules that at least one member must wear."""
    catalogue = members[0].outlook.model.catalogue
    program = _Program(rules, somewhere)
    worn = [program.add_member(member) for member in members]
    keys = list(catalogue.capsules)
    wearers = {key: [own[place] for own in worn if place in own] for place, key in enumerate(keys)}
    for key, variables in wearers.items():
        most = inf if rules.copies_per_team is None else rules.copies_per_team
        if catalogue.capsules[key].on_switch_in and key not in rules.required:
            most = min(most, 1)  # a second copy would never fire
        program.sums.append((dict.fromkeys(variables, 1), 1 if key in somewhere else -inf, most))
    program.add_exclusions(wearers)
    chosen = program.solve()
    return [
        Build(
            character=member.outlook.character,
            ai=member.ai,
            capsules=arranged(
                [place for place, variable in own.items() if chosen[variable]], rules, catalogue
            ),
        )
        for member, own in zip(members, worn, strict=True)
    ]


class _Program:
    def __init__(self, rules: Ruleset, somewhere: Sequence[str]) -> None:
        self._rules = rules
        self._somewhere = somewhere
        self._values: list[float] = []
        self.sums: list[Sum] = []

    def add_member(self, member: Member) -> dict[int, int]:
        """The variable for each capsule that could help the member, by its place in the catalogue."""
        catalogue = member.outlook.model.catalogue
        limits = limits_for(member.wishes, self._rules, catalogue)
        values, pairs = member.outlook.values(member.ai), member.outlook.pair_values
        useful = values + np.sort(np.maximum(pairs, 0))[:, ::-1][:, : limits.slots].sum(axis=1) > 0
        useful |= (
            limits.required | np.isin(list(catalogue.capsules), self._somewhere) | (limits.least_cost > 0)
        )
        for themed, _ in limits.floors:
            useful |= themed
        own = {int(place): self._variable(values[place]) for place in np.flatnonzero(useful & limits.allowed)}
        rows = [
            (np.ones(len(values)), -inf, limits.slots),
            (limits.costs, limits.least_cost, limits.most_cost),
            (limits.required, limits.required.sum(), inf),
            *((weights, -inf, most) for weights, most in limits.caps),
            *((themed, least, inf) for themed, least in limits.floors),
        ]
        self.sums += [({v: float(row[p]) for p, v in own.items()}, least, most) for row, least, most in rows]
        for i, j in zip(*np.nonzero(np.triu(pairs)), strict=True):
            if i in own and j in own:
                self.sums += self._both(own[i], own[j], pairs[i, j])
        return own

    def add_exclusions(self, wearers: Mapping[str, Sequence[int]]) -> None:
        for groups in self._rules.exclusive:
            drawn = [self._variable(0) for _ in groups]
            self.sums.append((dict.fromkeys(drawn, 1), -inf, 1))
            for group, switch in zip(groups, drawn, strict=True):
                inside = {variable: 1.0 for key in group.ids for variable in wearers.get(key, ())}
                self.sums.append(({**inside, switch: -group.most}, -inf, 0))

    def solve(self) -> Sequence[int]:
        self._variable(0)  # a program needs at least one
        quotas = []
        for weights, least, most in self.sums:
            row = np.zeros(len(self._values))
            row[list(weights)] = list(weights.values())
            quotas.append(Quota(row, least, most))
        chosen = select(np.array(self._values) * SCALE, quotas, gap=0, seconds=SECONDS)
        if chosen is None:
            raise Refusal("No team keeps the team-wide limits and meets all of those wishes.")
        return [int(count) for count in chosen]

    def _variable(self, value: float) -> int:
        self._values.append(value)
        return len(self._values) - 1

    def _both(self, first: int, second: int, value: float) -> Iterator[Sum]:
        """A variable that is 1 when both are worn, held only from the side that its value pushes against."""
        both = self._variable(value)
        if value > 0:
            yield {both: 1, first: -1}, -inf, 0
            yield {both: 1, second: -1}, -inf, 0
        else:
            yield {first: 1, second: 1, both: -1}, -inf, 1
