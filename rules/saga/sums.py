"""A number on a sheet, with the parts that make it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.saga.effects import CHOSEN, FEATURES, Effect, effects_in, effects_of
from rules.saga.options import Pick
from rules.saga.standing import Standing

Part = tuple[str, int]


@dataclass(frozen=True)
class Sum:
    name: str
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, name: str, *parts: Part) -> "Sum":
        return cls(name, tuple(part for part in parts if part[1]))

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.parts)


@dataclass(frozen=True)
class Applied:
    """An effect, and the pick or species trait that gives it."""

    source: str
    effect: Effect
    choice: str = ""


def by_target(standing: Standing) -> dict[str, list[Applied]]:
    applied = [
        Applied(name, effect) for name, text in standing.species.traits.items() for effect in effects_in(text)
    ]
    applied += from_picks(standing.picks, standing)
    applied += [
        Applied(name, replace(FEATURES[name], amount=amount))
        for name, amount in standing.features.items()
        if name in FEATURES
    ]
    found: dict[str, list[Applied]] = {}
    for each in applied:
        found.setdefault(each.choice if each.effect.target == CHOSEN else each.effect.target, []).append(each)
    return found


def from_picks(picks: Iterable[Pick], standing: Standing) -> list[Applied]:
    options = ((pick, standing.book.option(pick)) for pick in picks)
    return [Applied(p.name, e, p.choice) for p, option in options if option for e in effects_of(option)]


def bonuses(applied: Iterable[Applied], standing: Standing) -> list[Part]:
    """Those that stack, and the best of each type that doesn't."""
    parts: dict[str | int, Part] = {}
    for place, each in enumerate(applied):
        amount = each.effect.amount * (standing.sheet.level if each.effect.per_level else 1)
        key = each.effect.type or place
        if key not in parts or parts[key][1] < amount:
            parts[key] = each.source, amount
    return list(parts.values())


def best_ability(usual: str, applied: Iterable[Applied], standing: Standing) -> Part:
    """The usual ability's modifier, or a higher one that may stand in for it."""
    others = [each for each in applied if each.effect.instead in standing.sheet.scores]
    parts = [(f"{o.effect.instead}, by {o.source}", standing.modifier(o.effect.instead)) for o in others]
    return max([(usual, standing.modifier(usual)), *parts], key=lambda part: part[1])
