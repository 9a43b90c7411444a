"""What exists in the game, by the ids that battle files use."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from rules.capsules.effects import Modifier, parse_effect
from rules.capsules.fighters.forms import Form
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
    fusions: dict[str, tuple[str, ...]] = {}
    """Who can take part in each fusion."""
    stats: dict[str, Form] = {}
    costumes: dict[str, tuple[str, ...]] = {}
    """By the fighter's name."""
    music: dict[str, str] = {}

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
        return self._families.get(character, character)

    @property
    def switch_ins(self) -> frozenset[str]:
        """The capsules that fire on a switch-in."""
        return self._switch_ins

    @cached_property
    def _switch_ins(self) -> frozenset[str]:
        return frozenset(key for key, capsule in self.capsules.items() if capsule.on_switch_in)

    @cached_property
    def _families(self) -> dict[str, str]:
        """Some transformations go one way only, so links are followed both ways."""
        families: dict[str, set[str]] = {}
        for character, forms in self.forms.items():
            family = {kin for form in (character, *forms) for kin in families.get(form, {form})}
            families |= dict.fromkeys(family, family)
        return {form: min(family) for form, family in families.items()}

    def but(self, **changes: Any) -> "Catalogue":
        """Without what was worked out from the old fields."""
        return Catalogue.model_construct(**dict(self) | changes)

    def updated(self, newer: "Catalogue") -> "Catalogue":
        return Catalogue(**{field: {**known, **getattr(newer, field)} for field, known in self})


class Build(Frozen):
    """One fighter as a coach submits it. Its costume and music are names."""

    character: str | None = None
    ai: str | None = None
    capsules: tuple[str, ...] = ()
    costume: str = ""
    transform_ai: str = ""
    """The name of the AI that it runs once it has transformed."""
    music: str = ""
