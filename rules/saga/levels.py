"""What a level owes and gives, and what follows from each pick."""

from collections.abc import Iterator

from rules.saga.legality import judge
from rules.saga.options import Pick
from rules.saga.sheet import Sheet, Slot
from rules.saga.standing import FORCE_TRAINING, Standing
from rules.saga.terms import SIZES

FEAT_LEVELS = (1, 3, 6, 9, 12, 15, 18)
ABILITY_LEVELS = (4, 8, 12, 16, 20)
DEFENCES = {"Reflex": "Dexterity", "Fortitude": "Constitution", "Will": "Wisdom"}
REFLEX_BY_SIZE = dict(zip(SIZES, (10, 5, 2, 1, 0, -1, -2, -5, -10), strict=True))


def owed_at(standing: Standing, level: int) -> Iterator[Slot]:
    """What one of the sheet's levels owes, in the order to settle it."""
    name = standing.sheet.levels[level - 1]
    rules, class_level = standing.book.hero_class(name), standing.sheet.levels[:level].count(name)
    from_class = rules.levels[class_level - 1].picks if class_level <= len(rules.levels) else ()
    if level in ABILITY_LEVELS:
        yield from [Slot(kind="ability", level=level)] * 2
    if level == 1:
        skills = max(1, rules.trained_skills + standing.modifier("Intelligence"))
        yield from [Slot(kind="skill", level=1)] * (skills + standing.species.bonus_skills)
        yield from [Slot(kind="feat", level=1)] * standing.species.bonus_feats
    elif class_level == 1 and rules.starting_feats:
        yield Slot(kind="feat", level=level, source=name, pool="starting")
    if "feat" in from_class:
        yield Slot(kind="feat", level=level, source=name, pool="bonus")
    if level in FEAT_LEVELS:
        yield Slot(kind="feat", level=level)
    yield from (Slot(kind=kind, level=level, source=name) for kind in from_class if kind != "feat")


def apply(pick: Pick, standing: Standing, level: int) -> tuple[Standing, list[Slot]]:
    """The character with the pick, and the further picks that this earns."""
    after = standing.on(standing.sheet.gaining(pick))
    if after.sheet.level == 1:
        after = after.on(_with_starting_feats(after))
    if (known := standing.sheet.hit_points) is not None:
        after = after.on(after.sheet.but(hit_points=known + _usual_points(after) - _usual_points(standing)))
    owed = list(owed_at(after, after.sheet.level)) if pick.kind == "class" else []
    return after, owed + knock_on(standing, after, level)


def knock_on(before: Standing, after: Standing, level: int) -> list[Slot]:
    """The skills that a higher Intelligence trains, and the powers of Wisdom and Force Training."""
    skills = after.modifier("Intelligence") - before.modifier("Intelligence")
    powers = power_count(after) - power_count(before)
    return [Slot(kind="skill", level=level)] * skills + [Slot(kind="power", level=level)] * powers


def power_count(standing: Standing) -> int:
    return len(standing.held.get(FORCE_TRAINING.key, ())) * max(1, 1 + standing.modifier("Wisdom"))


def defences(standing: Standing) -> dict[str, int]:
    """From level, class, ability and size: without armour, feats or talents."""
    totals = {}
    for defence, ability in DEFENCES.items():
        best = max((rules.defences.get(defence, 0) for rules, _ in standing.classes), default=0)
        bonus = standing.modifier(ability if ability in standing.sheet.scores else "Strength")
        totals[defence] = 10 + standing.heroic_level + best + bonus
    totals["Reflex"] += REFLEX_BY_SIZE[standing.species.size]
    return totals


def hit_points(standing: Standing) -> int:
    """The sheet's, or else what average rolls would give."""
    return _usual_points(standing) if standing.sheet.hit_points is None else standing.sheet.hit_points


def _usual_points(standing: Standing) -> int:
    dice = [standing.book.hero_class(name).hit_die for name in standing.sheet.levels]
    rolls = [die // 2 + 1 for die in dice]
    if dice and standing.sheet.levels[0] in standing.book.classes:
        rolls[0] = 3 * dice[0]
    return sum(max(1, roll + standing.modifier("Constitution")) for roll in rolls)


def _with_starting_feats(standing: Standing) -> Sheet:
    """Some wait on a score or a skill, so they are looked at after every pick of the first level."""
    sheet = standing.sheet
    for label in standing.book.hero_class(sheet.levels[0]).starting_feats:
        pick = Pick.labelled("feat", label)
        option = standing.book.option(pick)
        if option and not standing.has(pick) and judge(pick, option, standing.on(sheet)).allowed:
            sheet = sheet.gaining(pick)
    return sheet
