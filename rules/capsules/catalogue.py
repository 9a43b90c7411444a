"""What exists in the game, by the ids that battle files use."""

from collections import Counter
from collections.abc import Iterable

from rules.capsules.effects import Modifier, parse_effect
from rules.capsules.mechanics import Archetype
from rules.model import Frozen

TIE_BREAK: tuple[Archetype, ...] = ("aggressive", "defensive", "technical")


class Capsule(Frozen):
    id: str
    name: str
    cost: int
    effect: str

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return parse_effect(self.effect)

    @property
    def gains(self) -> tuple[Modifier, ...]:
        return tuple(modifier for modifier in self.modifiers if modifier.benefit > 0)

    @property
    def penalties(self) -> tuple[Modifier, ...]:
        return tuple(modifier for modifier in self.modifiers if modifier.benefit < 0)

    @property
    def archetypes(self) -> tuple[Archetype, ...]:
        """Those of its gains, the most prominent first. Tagging in and out counts as defensive."""
        weights = Counter(archetype for gain in self.gains for archetype in gain.kind.archetypes)
        weights["defensive"] += self.needs_team
        return tuple(sorted((a for a in TIE_BREAK if weights[a]), key=lambda a: -weights[a])) or ("utility",)

    @property
    def archetype(self) -> Archetype:
        return self.archetypes[0]

    @property
    def needs_team(self) -> bool:
        return bool(self.gains) and all(
            gain.when in ("team", "switch_in") or gain.kind.family == "switching" for gain in self.gains
        )

    @property
    def on_switch_in(self) -> bool:
        """It fires once a battle, for the first wearer who is switched in."""
        return bool(self.gains) and all(gain.when == "switch_in" for gain in self.gains)


class Catalogue(Frozen):
    capsules: dict[str, Capsule] = {}
    characters: dict[str, str] = {}
    strategies: dict[str, str] = {}
    maps: dict[str, str] = {}
    forms: dict[str, tuple[str, ...]] = {}
    """What each character can transform into."""

    def character(self, key: str | None) -> str:
        return self.characters.get(key, key) if key else "any fighter"

    def strategy(self, key: str | None) -> str:
        return self.strategies.get(key, key) if key else "any AI"

    def capsule(self, key: str) -> str:
        return self.capsules[key].name if key in self.capsules else key

    def known(self, keys: Iterable[str]) -> list[Capsule]:
        return [self.capsules[key] for key in keys if key in self.capsules]

    def cost(self, keys: Iterable[str]) -> int:
        return sum(capsule.cost for capsule in self.known(keys))

    def family(self, character: str) -> str:
        """The same for all the forms of one fighter."""
        seen, waiting = {character}, [character]
        while waiting:
            new = set(self.forms.get(waiting.pop(), ())) - seen
            seen |= new
            waiting += new
        return min(seen)

    def updated(self, newer: "Catalogue") -> "Catalogue":
        return Catalogue(**{field: {**known, **getattr(newer, field)} for field, known in self})


class Build(Frozen):
    """One fighter as a coach submits it. The last three fields are carried through as typed."""

    character: str | None = None
    ai: str | None = None
    capsules: tuple[str, ...] = ()
    costume: str = ""
    transform_ai: str = ""
    music: str = ""
