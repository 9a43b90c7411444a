"""How one pick bears on one character. Its tier, its cost and its reason all come from these."""

from dataclasses import dataclass, replace

from rules.saga.books import HOMEBREW
from rules.saga.mentor.anchors import followed
from rules.saga.mentor.archetypes import ARCHETYPES
from rules.saga.mentor.classes import class_gain
from rules.saga.mentor.examples import token_of
from rules.saga.mentor.gains import Gain, gain
from rules.saga.mentor.intent import class_themes
from rules.saga.mentor.party import gap_filled
from rules.saga.mentor.role import is_dark
from rules.saga.mentor.situation import Situation
from rules.saga.mentor.traps import trap
from rules.saga.options import Option, Pick
from rules.saga.requirements import SAME, Has, Is, leaves
from rules.saga.sheet import Slot
from rules.saga.standing import Standing
from rules.saga.terms import PROFICIENCIES, SKILLS, TOP_LEVEL
from rules.saga.themes import COMMON_THEMES, themes_of

STRONG_SCORE = 14
SETTLED_THEME = 0.6  # of the strongest theme's evidence
WANTED_BIAS = 0.3
USUAL = 0.12
CLASS_USE = 0.15
LOW_LEVEL = 6
WAITED_FOR = 0.6
TOWARD_PRESTIGE = 0.45
NO_GAIN = Gain()


@dataclass(frozen=True)
class Signs:
    """Each is empty, or names what the pick bears on."""

    themes: tuple[str, ...]
    gain: Gain = NO_GAIN
    trap: str = ""
    """Why it would do little for this character."""
    planned: bool = False
    """The saved plan puts it in this slot."""
    next_step: bool = False
    """So does the path to the goal."""
    goal: str = ""
    prestige: str = ""
    partner: str = ""
    builds_on: str = ""
    species: str = ""
    skill: str = ""
    archetype: str = ""
    wanted: str = ""
    theme: str = ""
    ability: str = ""
    usual: str = ""
    """The share of similar characters that have it."""
    hero_class: str = ""
    gap: str = ""
    idle: str = ""
    """A skill or weapon that it works with and that the character can't use."""
    staple: bool = False
    """A repeat, a proficiency or a starting feat: what a player knows of already."""


def signs_of(pick: Pick, option: Option, situation: Situation, slot: Slot | None = None) -> Signs:
    standing, memory, goal = situation.standing, situation.character.mentor, situation.goal
    themes = class_themes(pick.name) if pick.kind == "class" else themes_of(pick, option)
    telling = [theme for theme in themes if theme not in COMMON_THEMES]
    clauses = list(leaves(situation.book.requirement(option))) if pick.kind != "class" else []
    held = [
        c.pick
        for c in clauses
        if isinstance(c, Has)
        and c.pick.key in standing.held
        and (c.pick.choice == SAME or standing.has(c.pick))
    ]
    given = standing.starting_feats | set(PROFICIENCIES)
    skills = (pick.choice,) if option.choosing == "skill" else option.skills if not option.choosing else ()
    trained = [skill for skill in skills if standing.has(Pick("skill", skill))]
    unarmed = (
        option.weapons if not option.choosing and not set(option.weapons) & set(standing.weapons) else ()
    )
    key, partner = followed(memory), situation.partners.get(token_of(pick))
    liking = situation.liking(pick)
    entering = pick.kind == "class" and situation.book.hero_class(pick.name).prestige
    next_step = slot is not None and pick in situation.next_steps(slot)
    helps = goal is not None and (next_step or goal.is_helped_by(pick, option) or goal.name == pick.name)
    gained = _gain(pick, option, situation)
    due = helps and pick.kind != "class" and standing.sheet.level >= LOW_LEVEL
    if helps and pick.kind != "class":
        gained = replace(gained, worth=gained.worth + TOWARD_PRESTIGE * (1 + due))
    familiar = bool({pick.name, pick.label} & given) or standing.copies(pick) > _gifts(pick, standing)
    return Signs(
        themes=themes,
        gain=gained,
        trap="" if due and not is_dark(option) else trap(pick, option, situation.role),  # then it is a toll
        planned=slot is not None and any(step.pick == pick and step.fits(slot) for step in memory.plan),
        next_step=next_step,
        goal=goal.name if goal and helps else "",
        prestige=pick.name if entering and pick.name not in standing.sheet.levels else "",
        partner=partner.label if partner and partner.key != pick.key and pick.kind != "class" else "",
        builds_on=_furthest(
            [p for p in held if p.kind != "skill" and not {p.label, p.name} & given], standing
        ),
        species=_first(
            [
                standing.sheet.species
                for c in clauses
                if isinstance(c, Is) and c.nature in standing.natures - {"droid"}
            ]
        ),
        skill=_first(trained),
        archetype=ARCHETYPES[key].name if key and ARCHETYPES[key].match(themes) >= SETTLED_THEME else "",
        wanted=_first([theme for theme in themes if memory.biases.get(theme, 0) >= WANTED_BIAS]),
        theme=_first([theme for theme in telling if situation.leanings.get(theme, 0) >= SETTLED_THEME]),
        ability=_first(
            [a for a in abilities_of(pick, option) if standing.sheet.scores.get(a, 0) >= STRONG_SCORE]
        ),
        usual=f"{liking:.0%}"
        if liking >= USUAL and pick.key not in standing.held and option.book != HOMEBREW
        else "",
        hero_class=_fitting_class(pick, option, situation),
        gap=gap_filled(pick, themes, situation.party_gaps) if memory.preferences.party_gaps else "",
        idle=_first([*unarmed, *(() if trained else skills)]),
        staple=familiar and gained.worth < WAITED_FOR,
    )


def abilities_of(pick: Pick, option: Option) -> tuple[str, ...]:
    return (SKILLS[pick.choice],) if pick.choice in SKILLS else option.abilities


def tier(signs: Signs, option: Option, level: int) -> int:
    """From 6, a step toward a goal, down to 0, merely legal."""
    reasons = (
        signs.hero_class,
        signs.ability,
        signs.skill or signs.archetype or signs.wanted or signs.gap,
        signs.builds_on or (signs.species and level <= LOW_LEVEL),
        signs.partner or signs.prestige or "Martial Arts" in option.trees,
        signs.goal,
    )
    return max((number for number, reason in enumerate(reasons, 1) if reason), default=0)


def _furthest(picks: list[Pick], standing: Standing) -> str:
    """The one that is furthest along its chain, as Martial Arts II is beyond I."""
    book = standing.book
    options = [option for pick in picks if (option := book.option(pick))]
    earlier = {c.pick.key for o in options for c in leaves(book.requirement(o)) if isinstance(c, Has)}
    return _first([pick.name for pick in sorted(picks, key=lambda pick: pick.key in earlier)])


def _gifts(pick: Pick, standing: Standing) -> int:
    """How many of its copies the species gave."""
    gifts = (Pick.labelled("feat", label) for label in standing.species.feats)
    return sum(gift.key == pick.key and standing.has(gift) for gift in gifts)


def _gain(pick: Pick, option: Option, situation: Situation) -> Gain:
    if pick.kind == "class":
        return class_gain(pick, situation)
    if pick.kind != "ability":
        return gain(pick, option, situation.role)
    (worth, use), score = (
        situation.role.abilities[pick.name],
        situation.character.sheet.scores.get(pick.name, 0),
    )
    last = situation.character.sheet.level >= TOP_LEVEL
    detail = (
        f"{score + 1} raises the modifier" if score % 2 else f"{score + 1} is half-way to a better modifier"
    )
    return Gain(
        worth * (1 if score % 2 else 0 if last else 0.7), f"{pick.name} {detail}" + f" for {use}" * bool(use)
    )


def _fitting_class(pick: Pick, option: Option, situation: Situation) -> str:
    classes = sorted(situation.standing.classes, key=lambda pair: -pair[1])
    if pick.kind == "class":
        return pick.name if pick.name in situation.class_themes else ""
    for rules, _ in classes:
        if {option.name, pick.label} & rules.bonus_feats or set(option.trees) & set(rules.trees):
            return rules.name
    return classes[0][0].name if classes and situation.usage(pick).in_class >= CLASS_USE else ""


def _first(names: list[str]) -> str:
    return names[0] if names else ""
