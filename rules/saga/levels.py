"""What a level owes and gives, and what follows from each pick."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from rules.saga.legality import MOVE_OBJECT, in_reach, qualifies
from rules.saga.numbers import Numbers
from rules.saga.options import Pick
from rules.saga.sheet import Sheet, Slot
from rules.saga.standing import FORCE_TRAINING, Standing
from rules.saga.terms import GUNS, Kind

FEAT_LEVELS = (1, 3, 6, 9, 12, 15, 18)
ABILITY_LEVELS = (4, 8, 12, 16, 20)
STARSHIP_TACTICS = Pick("feat", "Starship Tactics")
JEDI_HERITAGE = Pick("feat", "Jedi Heritage")
PRODIGY = Pick("talent", "Telekinetic Prodigy")


def owed_at(standing: Standing, level: int) -> Iterator[Slot]:
    """What one of the sheet's levels owes, in the order to settle it."""
    name = standing.sheet.levels[level - 1]
    rules, class_level = standing.book.hero_class(name), standing.sheet.levels[:level].count(name)
    from_class = rules.levels[class_level - 1].picks if class_level <= len(rules.levels) else ()
    if level in ABILITY_LEVELS:
        yield from [Slot(kind="ability", level=level)] * 2
    if level == 1:
        yield from [Slot(kind="skill", level=1)] * by_scores(standing)["skill"]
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
    after = with_species_feats(with_starting_feats(after) if after.sheet.level == 1 else after)
    after = after.on(with_hit_points(standing, after))
    if pick.kind == "class":
        counted = [slot for slot in knock_on(standing, after, level) if slot.kind != "skill"]
        return after, [*owed_at(after, after.sheet.level), *counted]
    slots = knock_on(standing, after, level)
    if pick == MOVE_OBJECT and earns_prodigy_power(standing):
        slots.append(Slot(kind="power", level=level, pool="telekinetic"))
    return after, slots


def with_hit_points(before: Standing, after: Standing) -> Sheet:
    """Hit points that a sheet states move by what the change would add on average."""
    if (known := before.sheet.hit_points) is None:
        return after.sheet
    old, new = (Numbers(replace(each, house=())).usual_hit_points.total for each in (before, after))
    return after.sheet.but(hit_points=max(1, known + new - old))


def by_scores(standing: Standing) -> Counter[Kind]:
    """The skills, powers and maneuvers that it should have, whose numbers follow its scores."""
    first, wisdom = standing.sheet.levels[:1], standing.modifier("Wisdom")
    skills = sum(standing.book.hero_class(name).trained_skills for name in first)
    return Counter[Kind](
        {
            "skill": max(1, skills + standing.modifier("Intelligence")) + standing.species.bonus_skills,
            "power": standing.copies(FORCE_TRAINING) * powers_each(standing),
            "maneuver": standing.copies(STARSHIP_TACTICS) * max(1, 1 + wisdom),
        }
    )


def powers_each(standing: Standing) -> int:
    """For each Force Training."""
    return max(1, 1 + standing.modifier("Wisdom") + 2 * standing.has(JEDI_HERITAGE))


def knock_on(before: Standing, after: Standing, level: int) -> list[Slot]:
    return [Slot(kind=kind, level=level) for kind in (by_scores(after) - by_scores(before)).elements()]


def earns_prodigy_power(standing: Standing) -> bool:
    """Whether Move Object would now be the first of the latest Force Training, taken after the talent."""
    picks = standing.sheet.picks
    since = [*takewhile(lambda pick: pick != FORCE_TRAINING, reversed(picks))]
    return FORCE_TRAINING in picks and standing.has(PRODIGY) and {PRODIGY, MOVE_OBJECT}.isdisjoint(since)


def starting_feats(standing: Standing) -> list[Pick]:
    """Those of its first class that it qualifies for. A primitive species gets no guns."""
    labels = (
        standing.book.hero_class(standing.sheet.levels[0]).starting_feats if standing.sheet.levels else ()
    )
    picks = [Pick.labelled("feat", label) for label in labels]
    return [
        p for p in picks if _is_open(p, standing) and not (standing.species.primitive and p.choice in GUNS)
    ]


def species_feats(standing: Standing) -> list[Pick]:
    """A conditional one waits until the character meets that feat's own prerequisites."""
    picks = (Pick.labelled("feat", label) for label in standing.species.feats)
    return [pick for pick in picks if pick.name == "Skill Training" or _is_open(pick, standing)]


def with_starting_feats(standing: Standing) -> Standing:
    """Some wait on a score, a skill or each other, so they are looked at after each first-level pick."""
    while missing := [pick for pick in starting_feats(standing) if not standing.has(pick)]:
        standing = standing.on(standing.sheet.gaining(missing[0]))
    return standing


def with_species_feats(standing: Standing) -> Standing:
    for pick in species_feats(standing):
        if not standing.has(pick):
            standing = standing.on(standing.sheet.gaining(pick))
    return standing


def _is_open(pick: Pick, standing: Standing) -> bool:
    option, slot = standing.book.option(pick), Slot(kind="feat", level=standing.sheet.level)
    return (
        option is not None
        and not standing.is_banned(pick)
        and qualifies(pick, option, standing).allowed
        and in_reach(pick, option, standing, slot).allowed
    )
