"""What finished characters teach: who takes what, and what goes with what."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from rules.arrays import Floats
from rules.saga.options import Pick
from rules.saga.sheet import Sheet
from rules.saga.terms import PROFICIENCIES

Token = tuple[str, str]

# Chosen on the hide-one benchmark, where the result is flat from half to twice each.
RIDGE = 25
SHARPNESS = 4
CLASS_PRIOR = 2
# A pair is a known combination when enough characters have both, far oftener than chance.
COMBO_SHARE, COMBO_LIFT, COMBO_FEWEST = 0.4, 2.5, 3
FOCUSES = ("Weapon Focus", "Skill Focus")


@dataclass(frozen=True)
class Usage:
    """How much characters like this one use an option. Each is roughly a share of characters."""

    overall: float = 0
    in_class: float = 0
    predicted: float = 0
    """By a ridge regression on everything else on the sheet."""
    among_alike: float = 0


class Examples:
    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self.size = len(sheets)
        self.choices = Counter(pick for sheet in sheets for pick in sheet.picks if pick.choice)
        tokens = [_tokens(sheet) for sheet in sheets]
        self._place = {token: place for place, token in enumerate(sorted({t for row in tokens for t in row}))}
        self._has = np.array([self._row(row) for row in tokens]).reshape(self.size, len(self._place))
        self._together = self._has.T @ self._has
        self._counts = np.diag(self._together)
        # Each column is regressed on all the others at once, in closed form.
        inverse = np.linalg.inv(self._together + RIDGE * np.eye(len(self._place)))
        self._weights = np.eye(len(self._place)) - inverse / np.diag(inverse)
        self._rarity = np.sqrt(np.log1p(self.size / self._counts))
        self._directions = _unit(self._has * self._rarity)
        self._overall = self._counts / max(self.size, 1)
        self._by_class = {}
        for name in {name for sheet in sheets for name in sheet.levels}:
            shares = np.array([sheet.levels.count(name) / sheet.level for sheet in sheets])
            self._by_class[name] = (shares @ self._has + CLASS_PRIOR * self._overall) / (
                shares.sum() + CLASS_PRIOR
            )

    def usage(self, sheet: Sheet) -> Callable[[Token], Usage]:
        """By `token_of` a pick."""
        rates = [self._by_class.get(name, self._overall) for name in sheet.levels] or [self._overall]
        held = np.flatnonzero(self._row(_tokens(sheet)))
        likeness = (self._directions[:, held] @ _unit(self._rarity[held])) ** SHARPNESS
        columns = (
            self._overall,
            np.mean(rates, axis=0),
            self._weights[held].sum(axis=0),
            likeness @ self._has / (likeness.sum() or 1),
        )
        rows = np.stack(columns, 1)

        @cache
        def of(token: Token) -> Usage:
            return Usage(*rows[self._place[token]].tolist()) if token in self._place else Usage()

        return of

    def partners(self, held: Sequence[Pick]) -> dict[Token, Pick]:
        """For each option that makes a known combination with something held, the closest such pick."""
        picks = [pick for pick in held if token_of(pick) in self._place]
        if not picks:
            return {}
        rows = [self._place[token_of(pick)] for pick in picks]
        both = self._together[rows]
        share = both / self._counts[rows, None]
        known = (both >= COMBO_FEWEST) & (share >= COMBO_SHARE) & (share >= COMBO_LIFT * self._overall)
        best, found = (both * share * known).argmax(axis=0), known.any(axis=0)
        return {token: picks[best[place]] for token, place in self._place.items() if found[place]}

    def _row(self, tokens: set[Token]) -> Floats:
        row = np.zeros(len(self._place))
        row[[self._place[token] for token in tokens if token in self._place]] = 1
        return row


def token_of(pick: Pick) -> Token:
    """Options are learned without their choices, but for proficiencies, whose choice is all that they say."""
    whole = pick.name in PROFICIENCIES
    return pick.kind, (pick.label if whole else pick.name).lower()


def _tokens(sheet: Sheet) -> set[Token]:
    tokens = {token_of(pick) for pick in sheet.picks} | {("species", sheet.species.lower())}
    tokens |= {("class", name.lower()) for name in sheet.levels}
    tokens |= {("mostly", name) for name, levels in sheet.classes.items() if 2 * levels > sheet.level}
    tokens |= {(name, str(bar)) for name, score in sheet.scores.items() for bar in (13, 15) if score >= bar}
    tokens |= {("choice", pick.label.lower()) for pick in sheet.picks if pick.name in FOCUSES and pick.choice}
    tokens |= {("gear", label.partition(" (")[0]) for label in sheet.gear}
    return tokens | {("level", str(bar)) for bar in (1, 7, 12) if sheet.level >= bar}


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return unit
