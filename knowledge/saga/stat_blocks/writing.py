"""A character as a stat block, in the layout of the books."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from rules.saga.gear import weapons_carried
from rules.saga.numbers import Numbers
from rules.saga.options import Pick
from rules.saga.sheet import Step
from rules.saga.standing import Standing
from rules.saga.terms import ABILITIES, TOP_LEVEL, Kind, xp_for

FORCE_LISTS: dict[Kind, str] = {
    "power": "Force Powers Known",
    "technique": "Force Techniques",
    "secret": "Force Secrets",
    "maneuver": "Starship Maneuvers",
}


def stat_block(name: str, standing: Standing, progression: Iterable[Step] = ()) -> str:
    sheet, numbers = standing.sheet, Numbers(standing)
    skills, defences = numbers.skills, [each.total for each in numbers.defences.values()]
    classes = "/".join(f"{name} {levels}" for name, levels in sheet.classes.items())
    attacks = sorted(numbers.attacks, key=lambda attack: attack.weapon.ranged)
    carried = {weapon.name for weapon in weapons_carried(standing)} | {"Unarmed"}

    def held(kind: Kind) -> str:
        return _counted(sorted(pick for pick in standing.picks if pick.kind == kind))

    lists = {
        **{label: held(kind) for kind, label in FORCE_LISTS.items()},
        "Abilities": ", ".join(f"{ability[:3]} {sheet.scores.get(ability, '-')}" for ability in ABILITIES),
        "Talents": held("talent"),
        "Feats": held("feat"),
        "Skills": ", ".join(
            f"{pick.name} {skills[pick.name].total:+}" if pick.name in skills else pick.name
            for pick in sorted(sheet.of("skill"))
        ),
        "Possessions": ", ".join(sheet.gear),
    }
    dark = f"; Dark Side {sheet.dark_side}" if sheet.dark_side is not None else ""
    lines = [
        f"{name} CL {sheet.level}",
        " ".join(filter(None, [standing.size, sheet.species, classes])),
        f"Force {numbers.force_points.total}{dark}; XP {sheet.xp or xp_for(min(sheet.level, TOP_LEVEL))}",
        f"Init {skills['Initiative'].total:+}; Senses Perception {skills['Perception'].total:+}",
        "Defenses Ref {}, Fort {}, Will {}".format(*defences),
        f"hp {numbers.hit_points.total}; Threshold {numbers.threshold.total}",
        *(
            f"{'Ranged' if a.weapon.ranged else 'Melee'} {a.weapon.name.lower()} {a.to_hit.total:+} "
            f"({a.damage})"
            for a in attacks
            if a.weapon.name in carried
        ),
        f"Base Atk {standing.bab:+}",
        *(f"{label} {text}" for label, text in lists.items() if text),
    ]
    steps = sorted(progression, key=lambda step: (step.level, step.pick.kind != "class"))
    if steps:
        known = {level: [s.pick for s in group] for level, group in groupby(steps, lambda step: step.level)}
        lines += ["", "Progression"]
        for level, hero_class in enumerate(sheet.levels, 1):
            picks = _counted(pick for pick in known.get(level, ()) if pick.kind != "class")
            lines.append(f"Level {level}: {hero_class}" + f" - {picks}" * bool(picks))
    return "\n".join(lines) + "\n"


def _counted(picks: Iterable[Pick]) -> str:
    return ", ".join(
        f"+1 {pick.name}" if pick.kind == "ability" else pick.label + f" ({copies})" * (copies > 1)
        for pick, copies in Counter(picks).items()
    )
