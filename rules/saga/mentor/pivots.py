"""Noticing that a player has changed direction.

stable --one off-theme pick--> exploratory --three of one archetype--> pivoting --consent--> locked,
and from any of them an on-theme pick leads back to stable.
"""

from collections.abc import Collection

from rules.saga.mentor.archetypes import ARCHETYPES
from rules.saga.mentor.memory import MentorMemory
from rules.saga.themes import COMMON_THEMES

PICKS_TO_PIVOT = 3


def after_pick(
    memory: MentorMemory, themes: tuple[str, ...], level: int, archetypes: Collection[str]
) -> MentorMemory:
    """Called once for each feat and talent. `archetypes` are those open to the character."""
    anchor, pivot = memory.anchor, memory.pivot
    if not anchor or not memory.preferences.detect_pivots or COMMON_THEMES.issuperset(themes):
        return memory
    if not ARCHETYPES[anchor.archetype].contradicts(themes):
        if pivot.emerging and ARCHETYPES[pivot.emerging].match(themes):
            return memory  # it suits both directions
        return memory.but(anchor=anchor.awake(), pivot=pivot.moved("stable", level))
    strays = (*pivot.strays, themes)[-2 * PICKS_TO_PIVOT :]
    if emerging := _emerging(strays, archetypes, pivot.emerging):
        return memory.but(
            anchor=anchor.but(state="dormant"), pivot=pivot.moved("pivoting", level, strays, emerging)
        )
    return memory.but(anchor=anchor.awake(), pivot=pivot.moved("exploratory", level, strays))


def _emerging(
    strays: tuple[tuple[str, ...], ...], archetypes: Collection[str], held: str | None
) -> str | None:
    matches = {key: [ARCHETYPES[key].match(themes) for themes in strays] for key in archetypes}
    steady = [key for key, found in matches.items() if sum(map(bool, found)) >= PICKS_TO_PIVOT]
    return max(steady, key=lambda key: (sum(matches[key]), key == held), default=None)
