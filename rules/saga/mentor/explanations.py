"""One line on why a pick is suggested.

Each reason has four wordings and the level chooses among them, so no line comes back within three levels,
and showing a suggestion needs to save nothing.
"""

from collections.abc import Collection, Iterator

from rules.saga.mentor.signs import Signs
from rules.saga.mentor.wordings import WORDINGS
from rules.saga.options import Pick

SIGNS = (
    *("builds_on", "gap", "wanted", "species", "skill", "partner"),
    *("archetype", "theme", "ability", "usual", "hero_class"),
)
"""The weightiest first."""
BY_CHANCE = ("partner", "skill")
"""A skill that shares sheets with some feat seldom works with it."""


def explain(
    pick: Pick, signs: Signs, level: int, *, progress: float, score: int, used: Collection[str]
) -> str:
    """The weightiest reason that isn't already `used` in this list. `score` is an increased ability's."""
    lines = [
        WORDINGS[reason][level % len(WORDINGS[reason])].format(subject, progress=f"{progress:.0%}")
        for reason, subject in _reasons(pick, signs, score)
    ]
    return next((line for line in lines if line not in used), lines[0])


def _reasons(pick: Pick, signs: Signs, score: int) -> Iterator[tuple[str, str]]:
    if signs.goal and signs.goal != pick.name:
        yield "goal", signs.goal
    if pick.kind == "ability":
        yield "odd score" if score % 2 else "even score", pick.name
    elif pick.kind == "class":
        yield "prestige" if signs.prestige else "carry on" if signs.hero_class else "branch out", pick.name
    elif names := [name for name in SIGNS if getattr(signs, name) and (name, pick.kind) != BY_CHANCE]:
        yield from ((name, getattr(signs, name)) for name in names)
    else:
        yield "legal", pick.label
