"""A character's numbers: as a sheet lists them, as sums, and as a pick changes them."""

from collections.abc import Mapping

from graph.facts import AttackFacts, CharacterFacts
from graph.reply import Line, Section
from rules.saga.attacks import Attack
from rules.saga.effects import FORCE_POINTS, HIT_POINTS, THRESHOLD
from rules.saga.gear import weapons_carried
from rules.saga.levels import apply
from rules.saga.numbers import Numbers, changes
from rules.saga.options import Pick
from rules.saga.standing import Standing
from rules.saga.sums import Sum
from rules.saga.terms import SKILLS
from rules.wording import listed

MOST_CHANGES = 6
LOWERED = (HIT_POINTS, THRESHOLD, FORCE_POINTS, "Base attack")


def number_sections(numbers: Numbers) -> list[Section]:
    standing = numbers.standing
    average = " on average rolls" if standing.sheet.hit_points is None else ""
    worn = (
        f" (in {numbers.armour.name}{', not proficient' * bool(numbers.armour_penalty)})"
        if numbers.armour
        else ""
    )
    lines = (
        " · ".join(f"{name} {each.total}" for name, each in numbers.defences.items()) + worn,
        f"{numbers.hit_points.total} hit points{average} · Threshold {numbers.threshold.total}",
        f"Base attack {standing.bab:+} · {numbers.force_points.total} Force points a level",
    )
    attacks = tuple(
        Line(lead=a.weapon.name, text=f"{a.to_hit.total:+} ({a.damage})") for a in numbers.attacks
    )
    typical = len(attacks) > 1 and not weapons_carried(standing)
    return [
        Section(lines=lines),
        Section(title="Attacks, with typical weapons" if typical else "Attacks", lines=attacks),
    ]


def uncounted_line(numbers: Numbers) -> tuple[str, ...]:
    names = listed(numbers.uncounted)
    return (f"Not counted in these numbers, so add them where they apply: {names}.",) if names else ()


def sum_line(each: Sum, dice: str = "") -> Line:
    signed = each.name in SKILLS or each.name.endswith("attack")
    total = (
        f"{dice}{each.total:+}".removesuffix("+0") if dice else f"{each.total:+}" if signed else each.total
    )
    parts = [f"{'+' if amount >= 0 else '−'} {abs(amount)} {name}" for name, amount in each.parts]
    return Line(
        lead=f"{each.name} {total}", text="= " + (" ".join([dice, *parts]).strip().removeprefix("+ ") or "0")
    )


def attack_lines(attack: Attack) -> tuple[Line, Line]:
    return sum_line(attack.to_hit), sum_line(attack.bonus_damage, attack.weapon.damage)


def changes_line(before: Standing, after: Standing) -> str:
    """ "Reflex 15 → 16, Stealth +7 → +12"."""
    changed = [
        f"{name.lower() if name in LOWERED else name} {old} → {new}"
        for name, (old, new) in changes(before, after).items()
    ]
    more = len(changed) - MOST_CHANGES
    return ", ".join(changed[:MOST_CHANGES]) + f" and {more} more" * (more > 0)


def effect_on(pick: Pick, standing: Standing) -> str:
    """What taking it would do to the numbers. A class has a line of its own."""
    return (
        "" if pick.kind == "class" else changes_line(standing, apply(pick, standing, standing.sheet.level)[0])
    )


def differences(stated: Mapping[str, int], numbers: Numbers) -> list[Line]:
    """Where a stat block's own sums are not ours."""
    standing = numbers.standing
    ours = {
        **numbers.defences,
        THRESHOLD: numbers.threshold,
        "Base attack": base_attack(standing),
        **numbers.skills,
    }
    lines = [
        (str(stated[name]), sum_line(each))
        for name, each in ours.items()
        if stated.get(name, each.total) != each.total
    ]
    for attack in numbers.attacks:
        for each in attack.disputed(stated):
            dice = attack.weapon.damage * (each is attack.bonus_damage)
            lines.append((f"{dice}{stated[each.name]:+}", sum_line(each, dice)))
    return [line.but(text=f"{line.text}. Yours says {theirs}.") for theirs, line in lines]


def base_attack(standing: Standing) -> Sum:
    parts = (
        (f"{c.name} {levels}", c.levels[min(levels, len(c.levels)) - 1].bab) for c, levels in standing.classes
    )
    return Sum("Base attack", tuple((f"from {name}", amount) for name, amount in parts))


def character_facts(name: str, numbers: Numbers) -> CharacterFacts:
    sheet = numbers.standing.sheet
    return CharacterFacts(
        name=name,
        species=sheet.species,
        classes=dict(sheet.classes),
        abilities=sheet.scores,
        xp=sheet.xp,
        defences={name: each.total for name, each in numbers.defences.items()},
        hit_points=numbers.hit_points.total,
        threshold=numbers.threshold.total,
        base_attack=numbers.standing.bab,
        force_points=numbers.force_points.total,
        skills={name: each.total for name, each in numbers.skills.items()},
        attacks=tuple(
            AttackFacts(name=a.weapon.name, bonus=a.to_hit.total, damage=a.damage) for a in numbers.attacks
        ),
        uncounted=tuple(numbers.uncounted),
    )
