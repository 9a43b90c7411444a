"""What kind of build a set of capsules makes."""

from collections import Counter
from collections.abc import Collection, Sequence

from rules.capsules.catalogue import TIE_BREAK, Capsule
from rules.capsules.themes import THEMES, has_theme

PURE = 5
DOMINANT = 4
BALANCED = 2
ASKED = 100
NAMING = {"damage": 0.3, "ultimate": 0.8}  # these come with too many builds to name them


def composition(capsules: Sequence[Capsule]) -> str:
    """Pure (5 or more of one archetype), hybrid (4 of one), balanced (2 of each), or else mixed."""
    counts = Counter(capsule.archetype for capsule in capsules)
    if not counts:
        return "Empty"
    leader = max((*TIE_BREAK, "utility"), key=lambda archetype: counts[archetype])
    if counts[leader] >= PURE or len(counts) == 1:
        return f"Pure {leader}"
    if counts[leader] >= DOMINANT:
        return f"Hybrid {leader}"
    if all(counts[archetype] >= BALANCED for archetype in TIE_BREAK):
        return "Balanced"
    return f"Mixed, led by {leader}"


def build_name(capsules: Sequence[Capsule], taken: Collection[str] = (), asked: Collection[str] = ()) -> str:
    """After a theme that was asked for, or else the one that it spends most on."""
    capsules = [capsule for capsule in capsules if capsule.archetype in asked] or capsules
    spent = {
        theme.build_name: sum(c.cost for c in capsules if has_theme(c, key))
        * (ASKED if key in asked else NAMING.get(key, 1))
        for key, theme in THEMES.items()
        if theme.build_name not in taken
    }
    best = max(spent, key=lambda name: spent[name])
    return best if spent[best] else "All-Rounder"


def position(capsules: Sequence[Capsule]) -> str:
    gains = [gain for capsule in capsules for gain in capsule.gains]
    if switched := next((capsule for capsule in capsules if capsule.on_switch_in), None):
        return f"Middle or anchor: {switched.name} needs a switch-in"
    if any(gain.when == "low_health" for gain in gains):
        return "Anchor: it gains at low health, and the last fighter can't tag out"
    if any(capsule.needs_team for capsule in capsules):
        return "Lead or middle: it gains by tagging out"
    if any(gain.stat == "starting ki" for gain in gains):
        return "Lead: it starts with extra ki"
    return "Any"
