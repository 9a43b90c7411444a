"""A league as requests see it."""

import threading
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property

from knowledge.capsules.fits import FitKey, Fits
from knowledge.capsules.lexicon import Lexicon
from knowledge.names import Found
from rules.capsules.battle import Battle
from rules.capsules.catalogue import Catalogue
from rules.capsules.eligibility import Squad
from rules.capsules.estimates.model import Model
from rules.capsules.ledger import Ledger
from rules.capsules.lineup import Lineup, Review, review
from rules.capsules.ruleset import Rules


@dataclass(frozen=True)
class Season:
    """Battles, and the model of them, which is fitted only if no process has kept it."""

    catalogue: Catalogue
    battles: Callable[[], Iterable[Battle]]
    fits: Fits
    key: FitKey
    level: int = 0
    """The difficulty to estimate for, where that is not the one of the latest battles."""
    simulated: bool = False
    large: bool = False
    after_fit: Callable[[], None] = lambda: None
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False)

    @property
    def model(self) -> Model:
        with self._lock:
            if model := self.fits.find(self.key):
                return model
            with self.fits.room_for_large() if self.large else nullcontext():
                return self.fits.find(self.key) or self._fitted()  # another process may have, meanwhile

    def _fitted(self) -> Model:
        if self.large:
            self.fits.release()
        model = Model(self.catalogue, Ledger(self.battles(), self.catalogue), self.level)
        self.fits.keep(self.key, model)
        self.after_fit()
        return self.fits.find(self.key) or model


@dataclass(frozen=True)
class League:
    rules: Rules
    season: Season

    @property
    def catalogue(self) -> Catalogue:
        return self.season.catalogue

    @property
    def model(self) -> Model:
        return self.season.model

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.catalogue, (team.name for team in self.rules.teams))

    @cached_property
    def squads(self) -> dict[str, Squad]:
        """The league's teams by name, with their lists read as fighters."""
        return {
            team.name: Squad.of(
                team, self._fighters(team.roster), self._fighters(team.eligible), self.catalogue
            )
            for team in self.rules.teams
        }

    def team(self, name: str) -> Squad | None:
        """The team that a lineup, a fixture or a battle names, if the league has it."""
        names = (name,) if name in self.squads else self.lexicon.meant("team", name)
        return self.squads[names[0]] if len(names) == 1 else None

    def review(self, lineup: Lineup) -> Review:
        return review(lineup, self.rules, self.catalogue, self.team(lineup.name), list(self.squads.values()))

    def _fighters(self, names: Iterable[str]) -> list[str]:
        found = map(self.lexicon.names["fighter"].lookup, names)
        return [self.lexicon.ids["fighter"][each.name] for each in found if isinstance(each, Found)]
