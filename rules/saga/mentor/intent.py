"""Where a sheet is heading, by theme."""

from rules.saga.standing import Standing
from rules.saga.terms import Kind
from rules.saga.themes import themes_of

EVIDENCE: dict[Kind, float] = {"feat": 0.15, "talent": 0.2, "skill": 0.1, "power": 0.05}
CLASS_EVIDENCE = 0.25  # these and the above are the figures of the Foundry mentor's build intent

CLASS_THEMES = {
    "Jedi": ("force", "melee"),
    "Noble": ("social", "leadership"),
    "Scoundrel": ("stealth", "tech", "ranged"),
    "Scout": ("exploration", "tracking", "ranged"),
    "Soldier": ("ranged", "melee"),
    "Ace Pilot": ("vehicle",),
    "Assassin": ("stealth", "ranged"),
    "Bounty Hunter": ("tracking", "ranged"),
    "Charlatan": ("social", "stealth"),
    "Corporate Agent": ("leadership", "social"),
    "Crime Lord": ("social", "leadership"),
    "Droid Commander": ("leadership", "support"),
    "Elite Trooper": ("ranged", "melee"),
    "Enforcer": ("tracking", "control"),
    "Force Adept": ("force",),
    "Force Disciple": ("force",),
    "Gladiator": ("melee", "control"),
    "Gunslinger": ("ranged",),
    "Imperial Knight": ("melee", "force"),
    "Improviser": ("tech",),
    "Independent Droid": ("tech", "stealth"),
    "Infiltrator": ("stealth", "melee"),
    "Jedi Knight": ("force", "melee"),
    "Jedi Master": ("force", "melee"),
    "Martial Arts Master": ("melee",),
    "Master Privateer": ("vehicle", "leadership"),
    "Medic": ("support",),
    "Melee Duelist": ("melee",),
    "Military Engineer": ("tech", "vehicle"),
    "Officer": ("leadership", "support"),
    "Outlaw": ("stealth", "ranged"),
    "Pathfinder": ("exploration", "support"),
    "Saboteur": ("tech", "stealth"),
    "Shaper": ("support", "tech"),
    "Sith Apprentice": ("force", "melee"),
    "Sith Lord": ("force", "melee"),
    "Vanguard": ("stealth", "ranged"),
}
"""What each class is played for, chief theme first. The words of its talents are too noisy to tell."""


def class_themes(name: str) -> tuple[str, ...]:
    return CLASS_THEMES.get(name, ())


def chosen_themes(standing: Standing, kind: Kind) -> list[tuple[str, ...]]:
    """The themes of each pick of a kind, but for the feats that came with a class."""
    picks = [pick for pick in standing.sheet.of(kind) if pick.label not in standing.starting_feats]
    return [themes_of(pick, standing.book.option(pick)) for pick in picks]


def leanings(standing: Standing) -> dict[str, float]:
    """Each theme's evidence as a share of the strongest's."""
    found = [(CLASS_EVIDENCE, class_themes(name)) for name in standing.sheet.classes]
    found += [
        (weight, themes) for kind, weight in EVIDENCE.items() for themes in chosen_themes(standing, kind)
    ]
    totals: dict[str, float] = {}
    for weight, themes in found:
        for theme in themes:
            totals[theme] = totals.get(theme, 0) + weight / len(themes)
    most = max(totals.values(), default=1)
    return {theme: total / most for theme, total in totals.items()}
