"""The league that a request sees, and from the names in a request to its ids."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from graph.capsules.requests import Loadout, Scoped
from graph.capsules.views import wording
from graph.naming import resolve
from graph.requests import Request
from graph.turn import Turn
from knowledge.capsules.dataset import DATASET
from knowledge.capsules.league import League
from knowledge.capsules.lexicon import Kind
from rules.capsules.catalogue import Build
from rules.capsules.estimates.outlook import Outlook
from rules.capsules.standings import Standing, standings
from rules.capsules.tallies import Uses

SIMULATED = "These figures come from a simulated season, not real battles. /league import replaces it."
NARROWED = "Counts and evidence are for this selection alone; estimates also draw on the rest of the league."
NOUNS: dict[Kind, str] = {"ai": "AI strategy"}


def league_at(turn: Turn) -> League:
    return turn.looked_up(League, lambda: turn.data(DATASET).leagues.of(turn.store, turn.actor.server))


def league_for_reply(turn: Turn) -> League:
    """The league, with the small print that every reply from a sample must carry."""
    league = league_at(turn)
    if league.season.simulated:
        turn.notes.append(SIMULATED)
    return league


@dataclass(frozen=True)
class Naming:
    """An unclear name becomes a question, whose choices repeat the request with that name put right."""

    league: League
    request: Request

    def one(self, kind: Kind, typed: str) -> str:
        lexicon = self.league.lexicon
        name = resolve(lexicon.names[kind], typed, NOUNS.get(kind, kind), lambda n: self.retry(typed, n))
        return lexicon.ids[kind][name]

    def optional(self, kind: Kind, typed: str) -> str | None:
        return self.one(kind, typed) if typed.strip() else None

    def capsules(self, typed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self.one("capsule", each) for each in typed)

    def every(self, kind: Kind, typed: str) -> list[str]:
        """All that the words may mean, as "rush boost" means three capsules."""
        lexicon = self.league.lexicon
        names = () if lexicon.names[kind].exact(typed) else lexicon.meant(kind, typed)
        return [lexicon.ids[kind][name] for name in names] or [self.one(kind, typed)]

    def build(self, given: Loadout) -> Build:
        character, ai = self.optional("fighter", given.character), self.optional("ai", given.ai)
        return Build(character=character, ai=ai, capsules=self.capsules(given.capsules))

    def retry(self, typed: str, name: str) -> Request:
        def corrected(value: Any) -> Any:
            if isinstance(value, dict):
                named = {key: item for key, item in value.items() if key != typed}
                return {key: corrected(item) for key, item in named.items()} | (
                    {name: value[typed]} if typed in value else {}
                )
            if isinstance(value, tuple | list):
                return tuple(map(corrected, value))
            return name if value == typed else value

        return self.request.model_validate(corrected(self.request.model_dump()))


class Scope:
    """The battles and the estimates for one fighter, AI strategy and map, or for all."""

    def __init__(self, request: Scoped, turn: Turn) -> None:
        self.league = league_for_reply(turn)
        self.catalogue = self.league.catalogue
        self.naming = Naming(self.league, request)
        self.character = self.naming.optional("fighter", request.character)
        self.ai = self.naming.optional("ai", request.ai)
        self.map = self.naming.optional("map", request.map)

    @property
    def small_print(self) -> str:
        narrowed = NARROWED if self.character or self.ai or self.map else ""
        return f"{wording.sample(self.league)} {wording.POINTS} {narrowed}".strip()

    @cached_property
    def outlook(self) -> Outlook:
        model = self.league.model
        return Outlook(model, self.character, replace(model.usual, map=self.map or ""))

    @cached_property
    def uses(self) -> Uses:
        return self.narrowed()

    def narrowed(self, *, character: bool = True) -> Uses:
        uses = self.league.model.uses
        for column, key in (("character", character and self.character), ("ai", self.ai), ("map", self.map)):
            uses = uses.where(column, key) if key else uses
        return uses

    @cached_property
    def standings(self) -> dict[str, Standing]:
        return standings(self.outlook, self.ai, self.uses)

    @property
    def names(self) -> dict[str, Any]:
        """The fields of a `Scoped` request with the same scope."""
        return {
            "character": self.catalogue.characters.get(self.character or "", ""),
            "ai": self.catalogue.strategies.get(self.ai or "", ""),
            "map": self.catalogue.maps.get(self.map or "", ""),
        }

    def titled(self, title: str) -> str:
        return " · ".join(filter(None, [title, *self.names.values()]))
