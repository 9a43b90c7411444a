"""The AI strategy and the fighters that a set of capsules suits."""

from collections import Counter

from rules.capsules.builder import playable_strategies
from rules.capsules.catalogue import Build
from rules.capsules.legality import fighter_faults
from rules.capsules.model import Model
from rules.capsules.outlook import Outlook
from rules.capsules.ruleset import Rules

REGULARS = 40  # the most used fighters, whose habits are well measured


def regulars(model: Model, rules: Rules) -> list[str]:
    """Fighters who may start a match, the most used first."""
    uses, names = Counter(use.record.character for use in model.uses), model.catalogue.characters
    by_use = sorted(names, key=lambda key: -uses[key])
    return [key for key in by_use[: 2 * REGULARS] if not fighter_faults(names[key], rules)][:REGULARS]


def best_strategy(outlook: Outlook, build: Build) -> str | None:
    choices = playable_strategies(outlook.model.catalogue)
    return max(choices, key=lambda ai: outlook.strength(build.but(ai=ai)), default=None)


def best_wearers(model: Model, build: Build, fighters: list[str], count: int = 3) -> list[str]:
    """Those who most use the moves that the capsules improve. Without battles, nobody's habits are known."""
    design = model.design
    places = [design.mechanics.places[capsule.id] for capsule in model.catalogue.known(build.capsules)]
    worth = {
        who: float(design.mechanics.worth(who, design.habits.of(who, build.ai), "", places).sum())
        for who in fighters
        if who in design.families
    }
    return sorted(worth, key=lambda who: -worth[who])[:count]
