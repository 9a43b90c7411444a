"""Class fit and coherence: each a weighted sum of what the examples and the themes say of a pick."""

from math import log

from rules.saga.books import CORE, HOMEBREW
from rules.saga.mentor.evidence import Signs, abilities_of
from rules.saga.mentor.situation import Situation
from rules.saga.mentor.weights import CLASS_FIT, COHERENCE, FITTED_KINDS
from rules.saga.options import Option, Pick
from rules.saga.requirements import AtLeast, Ruling
from rules.saga.terms import ABILITIES, FORCE_TREES

Features = dict[str, float]

UNSEEN = 0.002  # about one published character: what an option that nobody took is given


def class_features(pick: Pick, option: Option, signs: Signs, situation: Situation) -> Features:
    standing, usage = situation.standing, situation.usage(pick)
    names, trees = {option.name, pick.label}, set(option.trees)
    offering = [
        (rules, levels)
        for rules, levels in standing.classes
        if names & rules.bonus_feats or trees.intersection(rules.trees) or pick.name in rules.class_skills
    ]
    spare = [situation.spare_talents[rules.name] for rules, _ in offering or standing.classes]
    themed = sum(
        levels
        for rules, levels in standing.classes
        if not set(signs.themes).isdisjoint(situation.class_themes[rules.name])
    )
    return {
        "base": 1,
        "used by the alike": _logged(usage.among_alike),
        "used in class": _logged(usage.in_class),
        "used at all": _logged(usage.overall),
        "never used": not usage.overall,
        "offered by class": sum(levels for _, levels in offering) / max(standing.sheet.level, 1),
        "offered by prestige": any(rules.prestige for rules, _ in offering),
        "talent to spare": min(1.5, max(-1, max(spare, default=0))) if pick.kind == "talent" else 0,
        "force tree": bool(trees.intersection(FORCE_TREES)),
        "class theme": themed / max(standing.sheet.level, 1),
    }


def coherence_features(
    pick: Pick, option: Option, signs: Signs, ruling: Ruling, situation: Situation
) -> Features:
    standing, usage = situation.standing, situation.usage(pick)
    clauses = situation.book.requirement(option).parts
    bars = [clause for clause in clauses if isinstance(clause, AtLeast)]
    copies = len(standing.held.get(pick.key, ()))  # a second weapon is seldom worth what the first was
    modifiers = [standing.modifier(ability) for ability in abilities_of(pick, option)]
    return {
        "base": 1,
        "predicted": usage.predicted,
        "predicted, logged": _logged(max(usage.predicted, 0) + 10 * UNSEEN),
        "theme": max((situation.leanings.get(theme, 0) for theme in signs.themes), default=0),
        "no theme": not signs.themes,
        "builds on": bool(signs.builds_on),
        "known combination": bool(signs.partner),
        "same tree": min(2, max((standing.trees[tree] for tree in option.trees), default=0)),
        "trained skill": bool(signs.skill),
        "idle": bool(signs.idle),
        "gain": max(0, signs.gain.worth),
        "modifier": min(4, max(modifiers, default=0)) / 2,
        "earned": any(bar.measure in ABILITIES or bar.amount > 1 for bar in bars),
        "clauses": len(clauses) / 2,
        "species": bool(signs.species),
        "supplement": option.book not in (CORE, HOMEBREW),
        "same supplement": min(2, situation.supplements[option.book]),
        "asks the GM": bool(ruling.questions),
        "staple": signs.staple * max(1, copies * (3 if option.choosing == "weapon" else 1)),
    }


def fit(
    pick: Pick, option: Option, signs: Signs, ruling: Ruling, situation: Situation
) -> tuple[float, float]:
    if pick.kind in ("class", "ability"):
        return signs.gain.worth, signs.gain.worth
    column = FITTED_KINDS.index(pick.kind if pick.kind in FITTED_KINDS else "power")
    of_class = class_features(pick, option, signs, situation)
    of_build = coherence_features(pick, option, signs, ruling, situation)
    return (
        sum(CLASS_FIT[name][column] * value for name, value in of_class.items()),
        sum(COHERENCE[name][column] * value for name, value in of_build.items()),
    )


def choice_worth(pick: Pick, option: Option, signs: Signs, situation: Situation) -> float:
    """Which skill or weapon to name, among one option's choices."""
    standing = situation.standing
    invested = sum(
        held.choice == pick.choice and held.name != "Skill Training" for held in standing.sheet.picks
    )
    named = Pick("skill" if "skill" in option.choosing else "power", pick.choice)
    return (
        log(situation.examples.choices[pick] + 1) / 2
        + 2 * situation.liking(named)
        + 2 * max((situation.leanings.get(theme, 0) for theme in signs.themes), default=0)
        + max((standing.modifier(ability) for ability in abilities_of(pick, option)), default=0) / 2
        + invested
        + 8 * signs.gain.worth
        + 4 * (pick.choice == situation.role.weapon)
        - 2 * (pick.choice == "Simple Weapons")
    )


def _logged(share: float) -> float:
    return log(share + UNSEEN) / 2 + 2
