"""What options and species do to a sheet's numbers at all times, as typed effects."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rules.saga.books import HOMEBREW
from rules.saga.options import Option
from rules.saga.terms import DEFENCES, SKILLS

THRESHOLD, HIT_POINTS, FORCE_POINTS = "Damage threshold", "Hit points", "Force points"
ATTACK, DAMAGE = "attack", "damage"
CHOSEN = "*"


@dataclass(frozen=True)
class Effect:
    target: str
    """A defence, a skill, one of the names above, or `CHOSEN` for the skill that the pick names."""
    amount: int = 0
    type: str = ""
    """Of two bonuses of one type, only the higher counts."""
    per_level: bool = False
    instead: str = ""
    """An ability, skill or defence that may stand in for the usual one."""
    weapons: Literal["any", "chosen", "melee", "ranged", "light", "lightsabers", "pistols"] = "any"


def _stands_in(skill: str, *others: str) -> tuple[Effect, ...]:
    return tuple(Effect(other, instead=skill) for other in others)


def _skills_of(ability: str) -> list[str]:
    return [skill for skill, key in SKILLS.items() if key == ability]


TEAM_FEATS = {
    "Aquatic Specialists": "Swim",
    "Ascension Specialists": "Climb",
    "Covert Operatives": "Stealth",
    "Medical Team": "Treat Injury",
    "Mounted Regiment": "Ride",
    "Nimble Team": "Acrobatics",
    "Slicer Team": "Use Computer",
    "Technical Experts": "Mechanics",
    "Tireless Squad": "Endurance",
    "Unhindered Approach": "Jump",
    "Unified Squadron": "Pilot",
    "Wary Sentries": "Perception",
    "Wilderness Specialists": "Survival",
}
PUBLISHED: dict[str, tuple[Effect, ...]] = {
    "Improved Defenses": tuple(Effect(defence, 1) for defence in DEFENCES),
    **dict.fromkeys(("Martial Arts I", "Martial Arts II", "Martial Arts III"), (Effect("Reflex", 1),)),
    "Thick Skin": (Effect("Fortitude", 2, "species"),),
    "Force of Will": (Effect("Will", 2, "insight"),),
    **dict.fromkeys(("Force of Personality", "Idealist"), (Effect("Will", instead="Charisma"),)),
    "Resilient Strength": (Effect("Fortitude", instead="Strength"),),
    "Body Control": (Effect("Fortitude", instead="Charisma"),),
    "Predictive Defense": (Effect("Reflex", instead="Intelligence"),),
    "Improved Damage Threshold": (Effect(THRESHOLD, 5),),
    "Fight Through Pain": (Effect(THRESHOLD, instead="Will"),),
    "Toughness": (Effect(HIT_POINTS, 1, per_level=True),),
    "Force Boon": (Effect(FORCE_POINTS, 3),),
    "Skill Focus": (Effect(CHOSEN, 5, "competence"),),
    **{name: (Effect(skill, 3, "competence"),) for name, skill in TEAM_FEATS.items()},
    "Cargo Hauler": tuple(Effect(skill, 5) for skill in _skills_of("Strength")),
    "Mind of Reason": tuple(Effect(skill, instead="Wisdom") for skill in _skills_of("Intelligence")),
    "Force Deception": _stands_in("Use the Force", "Deception"),
    "Force Intuition": _stands_in("Use the Force", "Initiative"),
    "Force Perception": _stands_in("Use the Force", "Perception"),
    "Force Persuasion": _stands_in("Use the Force", "Persuasion"),
    "Force Pilot": _stands_in("Use the Force", "Pilot"),
    "Force Treatment": _stands_in("Use the Force", "Treat Injury"),
    "Informer": _stands_in("Perception", "Gather Information"),
    "Computer Language": _stands_in("Persuasion", "Use Computer"),
    **dict.fromkeys(("Weapon Focus", "Greater Weapon Focus"), (Effect(ATTACK, 1, weapons="chosen"),)),
    **dict.fromkeys(
        ("Weapon Specialization", "Greater Weapon Specialization"), (Effect(DAMAGE, 2, weapons="chosen"),)
    ),
    "Melee Smash": (Effect(DAMAGE, 1, weapons="melee"),),
    "Weapon Finesse": (Effect(ATTACK, instead="Dexterity", weapons="light"),),
    "Noble Fencing Style": (Effect(ATTACK, instead="Charisma", weapons="light"),),
    "Ataru": (Effect(DAMAGE, instead="Dexterity", weapons="lightsabers"),),
}
"""Stated here, since a book's prose hides its conditions in other sentences."""
FEATURES = {"Trusty Sidearm": Effect(DAMAGE, weapons="pistols")}
"""The class features that always hold. A class's table gives the amount."""
ARMOUR_TALENTS = ("Armored Defense", "Improved Armored Defense", "Armor Mastery", "Second Skin")
"""These change how armour counts, and `defences` applies them."""

_TARGETS: dict[str, tuple[str, ...]] = {
    **{skill.lower(): (skill,) for skill in SKILLS},
    **{defence.lower(): (defence,) for defence in DEFENCES},
    **dict.fromkeys(("defenses", "defences"), tuple(DEFENCES)),
    **{name.lower(): (name,) for name in (THRESHOLD, HIT_POINTS, FORCE_POINTS)},
    "attack": (ATTACK,),
    "attacks": (ATTACK,),
    "damage": (DAMAGE,),
}
_TARGET = "|".join(map(re.escape, sorted(_TARGETS, key=len, reverse=True)))
_ONE = rf"(?:(?:all|of|your|their|its|three|melee|ranged) )*(?:{_TARGET})(?: defen[sc]e| checks?| rolls?)?"
_BONUS = re.compile(
    rf"([+-]\d\d?) (?:([a-z ]{{3,15}}) )??(?:(?:bonus|penalty) )?(?:to |on )?({_ONE}(?:(?:,| and|"
    rf", and) {_ONE})*)"
    r"( per (?:character )?level)?(?=$|,| and | due to)"
)
_INSTEAD = re.compile(
    r"use their (\w+) modifier (?:in place|instead) of their \w+ modifier "
    rf"(?:when calculating|for determining their bonus on|on) ({_ONE}(?: and {_ONE})*)$"
)
_CONDITION = re.compile(
    r"\b(when|whenever|while|if|unless|once|against|spend|action|reaction|all(y|ies)|until)\b"
)
_ON_NUMBERS = re.compile(
    r"\+\d+\b(?! steps?)|\+\dd|\b(bonus|modifier) (to|on)\b|\bdic?e\b|\bfor (damage|reflex)|damage threshold"
)


@lru_cache(maxsize=2048)
def effects_in(text: str) -> tuple[Effect, ...]:
    """The flat bonuses of a species trait or a homebrew option, up to its first condition."""
    effects = []
    for sentence in re.split(r"\.(?:\s+|$)", text.lower()):
        for ability, targets in _INSTEAD.findall(sentence):
            effects += [Effect(name, instead=ability.title()) for name in _targets(targets)]
        if _CONDITION.search(sentence):
            break
        for amount, kind, targets, per_level in _BONUS.findall(sentence):
            reach: Literal["any", "melee", "ranged"] = (
                "melee" if "melee" in targets else "ranged" if "ranged" in targets else "any"
            )
            kind = re.sub(r"dodge| ?(bonus|penalty)", "", kind)  # dodge bonuses stack
            effects += [
                Effect(t, int(amount), kind, bool(per_level), weapons=reach) for t in _targets(targets)
            ]
    return tuple(effects)


def _targets(words: str) -> list[str]:
    return [name for word in re.findall(_TARGET, words) for name in _TARGETS[word]]


def effects_of(option: Option) -> tuple[Effect, ...]:
    return effects_in(option.text) if option.book == HOMEBREW else PUBLISHED.get(option.pick.name, ())


def is_counted(option: Option) -> bool:
    return bool(effects_of(option)) or option.pick.name in ARMOUR_TALENTS


def bears_on_numbers(text: str) -> bool:
    return bool(_ON_NUMBERS.search(re.split("Normal:|Special:|Additional ", text)[0].lower()))
