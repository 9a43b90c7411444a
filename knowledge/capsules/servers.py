"""What a server keeps of its own league, laid over the public one."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from knowledge.capsules.league import League, Season
from knowledge.store import Store
from knowledge.store.documents import Scope
from knowledge.store.works import Kind
from rules.capsules.battle import Battle
from rules.capsules.catalogue import Catalogue
from rules.capsules.ruleset import RuleChanges, Ruleset
from rules.capsules.simulator import Simulator, World
from rules.model import Frozen

T = TypeVar("T")

CACHED_SERVERS = 8  # a fitted league of 1,000 battles holds about 40 MB
SAMPLE_BATTLES = 600
MOST_BATTLES = 30_000  # thirty of the public league's seasons


class Access(Frozen):
    role: str = ""
    """The id of the role that may change the league, besides members with Manage Server."""


class Overlay(Frozen):
    catalogue: Catalogue = Catalogue()
    rules: RuleChanges = RuleChanges()
    public_battles: bool = True
    sample_seed: int | None = None


ACCESS = Kind("league access", Access)
SETUP = Kind("league setup", Overlay)
BATTLES = Kind("league battle", Battle)


class _Recent(Generic[T]):
    """One value for each of the servers last served, kept while its stamp holds."""

    def __init__(self) -> None:
        self._values: OrderedDict[str, tuple[Hashable, T]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, server: str, stamp: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if server not in self._values or self._values[server][0] != stamp:
                self._values[server] = stamp, make()
            self._values.move_to_end(server)
            if len(self._values) > CACHED_SERVERS:
                self._values.popitem(last=False)
            return self._values[server][1]


class Leagues:
    """Every look asks the store for its stamps, so a change made by another process is seen at once."""

    def __init__(self, public: League) -> None:
        self.public = public
        self._leagues: _Recent[League] = _Recent()
        self._seasons: _Recent[Season] = _Recent()

    def of(self, store: Store, server: str) -> League:
        scope = Scope(server=server)
        setup_stamp, battle_stamp = (
            store.documents.stamp(SETUP, scope),
            store.documents.stamp(BATTLES, scope),
        )
        if not server or not (setup_stamp[0] or battle_stamp[0]):
            return self.public
        return self._leagues.get(
            server, (setup_stamp, battle_stamp), lambda: self._league(store, scope, battle_stamp)
        )

    def _league(self, store: Store, scope: Scope, battle_stamp: tuple[int, float]) -> League:
        setup = store.documents.get(SETUP, scope) or Overlay()
        rules, data = self.public.rules.but(**setup.rules.given), setup.but(rules=RuleChanges())
        if data == Overlay() and not battle_stamp[0]:
            return League(rules, self.public.season)
        stamp = data.model_dump_json(), battle_stamp  # a change of rules needs no refit
        return League(
            rules, self._seasons.get(scope.server, stamp, lambda: self._season(store, scope, setup))
        )

    def _season(self, store: Store, scope: Scope, setup: Overlay) -> Season:
        catalogue = self.public.catalogue.updated(setup.catalogue)
        if (seed := setup.sample_seed) is not None:
            return Season(
                catalogue, lambda: _sample(catalogue, self.public.rules.ruleset, seed), simulated=True
            )

        def load() -> Sequence[Battle]:
            public = self.public.season.battles if setup.public_battles else ()
            return list(
                ({battle.id: battle for battle in public} | store.documents.all(BATTLES, scope)).values()
            )

        return Season(catalogue, load)


def _sample(catalogue: Catalogue, rules: Ruleset, seed: int) -> list[Battle]:
    return Simulator(catalogue, rules, World(seed, fighters=40)).season(SAMPLE_BATTLES)
