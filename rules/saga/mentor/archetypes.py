"""The archetypes, and how strongly a sheet points at each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from rules.saga.mentor.intent import chosen_themes, class_themes
from rules.saga.options import Pick
from rules.saga.standing import FORCE_SENSITIVITY, Standing
from rules.saga.themes import COMMON_THEMES

SIGNALS = {"talents": 0.25, "feats": 0.3, "skills": 0.1, "abilities": 0.15, "classes": 0.2}
"""Picks count most, and above all feats, which no class confines. A GM can scale each, for each archetype."""
FLYING = 0.7


@dataclass(frozen=True)
class Archetype:
    name: str
    themes: Mapping[str, float]
    abilities: tuple[str, ...]

    def match(self, themes: Iterable[str]) -> float:
        return min(1.0, sum(self.themes.get(theme, 0) for theme in themes))

    def contradicts(self, themes: Iterable[str]) -> bool:
        """A pick with no direction of its own contradicts nothing."""
        telling = set(themes) - COMMON_THEMES
        return bool(telling) and not self.match(telling)


ARCHETYPES = {
    "frontline": Archetype("Frontline Damage Dealer", {"melee": 1}, ("Strength", "Constitution")),
    "controller": Archetype(
        "Battlefield Controller",
        {"control": 1, "leadership": 0.7, "support": 0.5},
        ("Intelligence", "Charisma"),
    ),
    "face": Archetype("Face / Social Manipulator", {"social": 1, "leadership": 0.4}, ("Charisma",)),
    "skill_monkey": Archetype(
        "Skill Monkey", {"exploration": 1, "stealth": 0.7, "tracking": 0.9}, ("Intelligence", "Wisdom")
    ),
    "force_dps": Archetype("Force DPS", {"force": 0.6, "melee": 0.9}, ("Strength", "Dexterity")),
    "force_support": Archetype(
        "Force Control / Support",
        {"force": 0.9, "support": 0.6, "control": 0.4, "leadership": 0.3},
        ("Wisdom", "Charisma"),
    ),
    "tech": Archetype("Tech Specialist", {"tech": 1, "vehicle": 0.3}, ("Intelligence",)),
    "sniper": Archetype("Sniper / Ranged", {"ranged": 1, "stealth": 0.3, "tracking": 0.3}, ("Dexterity",)),
    "pilot": Archetype("Pilot / Gunner", {"vehicle": 1, "ranged": 0.4, "tech": 0.4}, ("Dexterity",)),
    "leader": Archetype(
        "Leader", {"leadership": 1, "support": 0.7, "social": 0.4}, ("Charisma", "Intelligence")
    ),
    "medic": Archetype("Medic", {"support": 1, "tech": 0.3, "leadership": 0.3}, ("Wisdom", "Intelligence")),
    "infiltrator": Archetype("Infiltrator", {"stealth": 1, "tracking": 0.3}, ("Dexterity",)),
}


def open_to(standing: Standing) -> list[str]:
    sensitive = standing.has(FORCE_SENSITIVITY)
    return [key for key, archetype in ARCHETYPES.items() if sensitive or "force" not in archetype.themes]


def affinities(standing: Standing, weights: Mapping[str, float]) -> dict[str, float]:
    """About 0 to 1 for each archetype that is open to the character."""
    evidence = {
        "talents": chosen_themes(standing, "talent"),
        "feats": chosen_themes(standing, "feat"),
        "skills": chosen_themes(standing, "skill"),
        "classes": [class_themes(name) for name in standing.sheet.levels],
    }
    best = max(standing.sheet.scores.values())
    affinity = {}
    for key in open_to(standing):
        archetype = ARCHETYPES[key]
        signals = {name: _share(archetype, themes) for name, themes in evidence.items()}
        score = max(standing.sheet.scores.get(ability, 0) for ability in archetype.abilities)
        if key == "pilot":  # no class or score is a pilot's own, so the skill stands in
            signals["classes"] = max(signals["classes"], FLYING * standing.has(Pick("skill", "Pilot")))
        signals["abilities"] = max(0, 1 - (best - score) / 4)
        total = sum(
            SIGNALS[name] * weights.get(f"{key}.{name}", 1) * value for name, value in signals.items()
        )
        affinity[key] = total * weights.get(key, 1)
    return affinity


def _share(archetype: Archetype, picks: list[tuple[str, ...]]) -> float:
    telling = [themes for themes in picks if set(themes) - COMMON_THEMES]
    return fmean(map(archetype.match, telling)) if telling else 0
