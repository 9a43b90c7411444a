"""How much more than usual a deck with this plan would play each card."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from rules.arrays import Floats, Mask
from rules.magic.building.commander.library import Library
from rules.magic.building.commander.plan import Plan
from rules.magic.building.commander.wants import cheats

# In the units of `Library.fame`, fitted by `python -m benchmarks.magic.commander_weights`.
WEIGHTS = {
    "profile": 0.76, "reads like the commander": 0.86, "reads like the core": 0.69,
    "acts like the commander": 0.28, "combo": 0.26, "near precons": 0.47, "near duels": 0.47,
    "own duels": 0.24, "own cedh": 0.99,
}  # fmt: skip
KEENER = 1.4  # than a precon, which splits itself between three commanders, is a player's own deck
PER_RARITY, RARITY_RANGE = 0.62, (0.9, 1.9)
CORE_CARDS = 30
_REACH = re.compile(r"(?:cards?|spells?) with mana value (\d) or less")


def fit(library: Library, plan: Plan) -> Floats:
    """By the profile alone. A rarer tag says more, and several add up like the sides of a right angle."""
    least, most = RARITY_RANGE
    squares = {tag: (w * min(max(library.rarity(tag), least), most)) ** 2 for tag, w in plan.wants.items()}
    reach = [int(most) for card in plan.commanders for most in _REACH.findall(card.text)]
    cost = library.traits.figure("cost")
    scale = np.where(cost > max(reach, default=np.inf), 0.5, 1)
    if any(map(cheats, plan.commanders)):  # the dearer one of its tribe is, the more it is worth putting in
        scale *= np.where(library.traits.has(*filter(str.istitle, plan.wants)), (cost / 4).clip(0.5, 1.5), 1)
    return np.asarray(scale * PER_RARITY * np.sqrt(library.traits.weigh(squares)))


class Synergy:
    def __init__(self, library: Library, plan: Plan, leads: Sequence[str] = ()) -> None:
        """`leads` are cards that a search found for the player's strategy, best first."""
        self._library, self._plan, traits = library, plan, library.traits
        self._leaders = library.rows(plan.commanders)
        self.playable: Mask = library.spells & traits.within(plan.identity)
        self.playable[self._leaders] = False
        self.fit = fit(library, plan)
        rows = traits.rows(leads)
        self.fit[rows] += np.linspace(1, 0.5, len(rows))

    @cached_property
    def total(self) -> Floats:
        return np.asarray(KEENER * sum(weight * self.signals[name] for name, weight in WEIGHTS.items()))

    @cached_property
    def signals(self) -> dict[str, Floats]:
        library, traits, commanders = self._library, self._library.traits, self._plan.commanders
        names = [card.name for card in commanders]
        walker = all("Planeswalker" in card.types for card in commanders)  # it does several unrelated things
        alike = np.minimum(traits.similarity.reads_like(self._leaders), 0.1 if walker else 0.35)
        plain = self.fit + 1.6 * alike
        ranking = np.where(self.playable & (plain > 0.3), plain + 0.4 * library.fame, 0)
        core = np.argsort(-ranking)[: min(CORE_CARDS, np.count_nonzero(ranking))]
        like_core = np.minimum(traits.similarity.reads_like(np.concatenate([self._leaders, core])), 0.4)
        marks = (plain + 2 * like_core) * library.spells
        pairs = (combo.cards for combo in library.lore.combos_with(names, names) if len(combo.cards) == 2)
        shelves = library.shelves
        return {
            "profile": self.fit,
            "reads like the commander": alike,
            "reads like the core": like_core,
            "acts like the commander": traits.similarity.doing
            @ traits.similarity.doing[self._leaders].sum(axis=0),
            "combo": traits.marked(name for pair in pairs for name in pair).astype(float),
            "near precons": np.sqrt(shelves["precons"].near_lift(marks).clip(0)),
            "near duels": np.sqrt(shelves["duels"].near_lift(marks).clip(0)),
            **{f"own {game}": shelf.own_lift(names).clip(0) for game, shelf in shelves.items()},
        }
