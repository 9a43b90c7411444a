"""A league as requests see it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from knowledge.capsules.lexicon import Lexicon
from knowledge.names import Found
from rules.capsules.battle import Battle
from rules.capsules.catalogue import Catalogue
from rules.capsules.lineup import Lineup, Review, review
from rules.capsules.model import Model
from rules.capsules.ruleset import Rules, Team


class Season:
    """Battles and the model of them, each made once, when first needed."""

    def __init__(
        self, catalogue: Catalogue, load: Callable[[], Sequence[Battle]], *, simulated: bool = False
    ) -> None:
        self.catalogue = catalogue
        self.simulated = simulated
        self._load = load
        self._battles: Sequence[Battle] | None = None
        self._model: Model | None = None
        self._lock = threading.RLock()

    @property
    def battles(self) -> Sequence[Battle]:
        with self._lock:
            if self._battles is None:
                self._battles = self._load()
            return self._battles

    @property
    def model(self) -> Model:
        with self._lock:
            if self._model is None:
                self._model = Model(self.catalogue, self.battles)
            return self._model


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

    def team(self, name: str) -> Team | None:
        """The team that a lineup names, if the league has it."""
        names = (name,) if name in self.lexicon.ids["team"] else self.lexicon.meant("team", name)
        return next((team for team in self.rules.teams if (team.name,) == names), None)

    def review(self, lineup: Lineup) -> Review:
        team = self.team(lineup.name)
        found = review(lineup, self.rules, self.catalogue, team)
        outsiders = (
            f"{self.catalogue.character(build.character)} is not on {team.name}'s eligible list."
            for build in lineup.members
            if team and build.character and not lineup.test and not self._eligible(team, build.character)
        )
        return replace(found, warnings=(*found.warnings, *outsiders))

    def _eligible(self, team: Team, character: str) -> bool:
        """Whether some form of the fighter is on the team's lists. A team with no list takes anyone."""
        found = (self.lexicon.names["fighter"].lookup(name) for name in (*team.roster, *team.eligible))
        keys = [self.lexicon.ids["fighter"][each.name] for each in found if isinstance(each, Found)]
        return not team.eligible or self.catalogue.family(character) in map(self.catalogue.family, keys)
