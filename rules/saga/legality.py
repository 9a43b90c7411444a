"""Whether a character may take something, and if not, what is missing."""

from collections.abc import Iterator
from dataclasses import replace

from rules.saga.options import Option, Pick
from rules.saga.requirements import (
    MET,
    SAME,
    AllOf,
    AnyOf,
    AtLeast,
    Clause,
    FromTrees,
    Has,
    Is,
    Ruling,
)
from rules.saga.sheet import Slot
from rules.saga.standing import FORCE_SENSITIVITY, Standing
from rules.saga.terms import EXOTIC_WEAPONS, FORCE_TREES, MELEE_GROUPS, SKILLS, WEAPON_GROUPS, weapon_group
from rules.wording import listed

DARK_SIDE = AtLeast("A Dark Side Score of 1 or more", "dark side", 1)
MOVE_OBJECT = Pick("power", "Move Object")
MOVER = Has(MOVE_OBJECT.name, MOVE_OBJECT)
SENSITIVE = Has("Force Sensitivity", FORCE_SENSITIVITY)


def check(clause: Clause, standing: Standing, choice: str = "") -> Ruling:
    match clause:
        case AllOf(parts=parts):
            return Ruling.of_all(check(part, standing, choice) for part in parts)
        case AnyOf(parts=parts):
            best = min((check(part, standing, choice) for part in parts), key=lambda ruling: ruling.answer)
            return best if best.allowed else _unless(False, clause.text)
        case Has(pick=pick) if pick.choice == SAME:
            pick = replace(pick, choice=choice)
            return _unless(standing.has(pick), pick.label)
        case Has(pick=pick):
            return _unless(standing.has(pick), clause.text)
        case AtLeast(measure=measure, amount=amount) if (value := standing.measures[measure]) is not None:
            return _unless(value >= amount, f"{clause.text} (has {value})" if amount else clause.text)
        case FromTrees(count=count, trees=trees):
            held = sum(standing.trees[tree] for tree in trees)
            return _unless(held >= count, f"{clause.text} (has {held})")
        case Is(nature=nature, wanted=wanted):
            return _unless((nature in standing.natures) == wanted, clause.text)
    return Ruling(questions=(clause.text,))


def qualifies(pick: Pick, option: Option, standing: Standing) -> Ruling:
    """By its prerequisites alone. A class that has been entered asks for nothing more."""
    if pick.key in standing.waived or (pick.kind == "class" and pick.name in standing.sheet.levels):
        return MET
    return check(standing.book.requirement(option), standing, pick.choice)


def judge(pick: Pick, option: Option, standing: Standing, slot: Slot | None = None) -> Ruling:
    """Whether it can be taken now: in the slot, or else as if one were owed."""
    if standing.is_banned(pick):
        return _unless(False, "The GM to lift the ban on it")
    if standing.is_closed(option):
        return _unless(False, f"The GM to allow {option.book or 'options from no known book'}")
    slot = slot or Slot(kind=pick.kind, level=standing.sheet.level)
    waived = pick.key in standing.waived and slot.pool == "any"  # a class's feat lists stay as they are
    reach = MET if waived else in_reach(pick, option, standing, slot)
    return Ruling.of_all((_is_new(pick, option, standing, slot), reach, qualifies(pick, option, standing)))


def legal_picks(slot: Slot, standing: Standing) -> Iterator[tuple[Option, dict[Pick, Ruling]]]:
    """Each option that can fill the slot, with its allowed choices. Other traditions' trees are left out."""
    for option in _candidates(slot, standing):
        rulings = {pick: judge(pick, option, standing, slot) for pick in choices(option, standing)}
        if allowed := {pick: ruling for pick, ruling in rulings.items() if ruling.allowed}:
            yield option, allowed


def choices(option: Option, standing: Standing) -> list[Pick]:
    """The option with each choice that is worth judging."""
    if option.choosing in ("", "free"):
        return [option.pick]
    names = {
        "weapon": standing.weapons,
        "melee weapon": [weapon for weapon in standing.weapons if weapon in MELEE_GROUPS],
        "new weapon": WEAPON_GROUPS,
        "exotic": EXOTIC_WEAPONS,
        "skill": [pick.name for pick in standing.sheet.of("skill")],
        "new skill": sorted(standing.class_skills),
        "power": [pick.name for pick in standing.sheet.of("power")],
    }[option.choosing]
    return [Pick(option.kind, option.name, name) for name in dict.fromkeys(names)]


def in_reach(pick: Pick, option: Option, standing: Standing, slot: Slot) -> Ruling:
    """Whether the slot draws on the tree or list that holds it, and its choice is open."""
    if pick.kind == "skill":
        return _unless(pick.name in standing.class_skills, f"{pick.name} as a class skill")
    if pick.kind == "talent":
        reach = min((_tree(tree, standing, slot) for tree in option.trees), key=lambda ruling: ruling.answer)
    elif slot.pool == "any":
        reach = MET
    elif slot.pool == "telekinetic":
        reach = Ruling.of_all(
            (_unless("telekinetic" in option.tags, "The telekinetic descriptor"), check(MOVER, standing))
        )
    else:
        rules = standing.book.hero_class(slot.source)
        names = rules.bonus_feats if slot.pool == "bonus" else rules.starting_feats
        reach = _unless(pick.label in names or option.name in names, f"A place on the {slot.title} list")
    return Ruling.of_all((reach, _choice(pick, option, standing))) if pick.choice else reach


def _tree(tree: str, standing: Standing, slot: Slot) -> Ruling:
    if any(tree in rules.trees for rules, _ in standing.classes if slot.source in ("", rules.name)):
        return MET
    if tree in FORCE_TREES:
        return check(AllOf("", (SENSITIVE, DARK_SIDE)) if tree == "Dark Side" else SENSITIVE, standing)
    if classes := standing.book.offering(tree):
        return _unless(False, f"A {listed(classes, 'or')} talent pick, for the {tree} tree")
    if standing.trees[tree] or _is_own_degree(tree, standing):
        return MET
    if tree.endswith("Degree Droid"):
        return _unless(False, f"To be a {tree}")
    return Ruling(questions=(f"Access to the {tree} tree",))


def _is_own_degree(tree: str, standing: Standing) -> bool:
    return tree.endswith("Degree Droid") and tree[:3].lower() in standing.sheet.species.lower()


def _choice(pick: Pick, option: Option, standing: Standing) -> Ruling:
    choice = pick.choice
    match option.choosing:
        case "weapon" | "melee weapon":
            known = standing.has(Pick("feat", "Weapon Proficiency", choice))
            if known or weapon_group(choice) in WEAPON_GROUPS:
                return _unless(known, f"Weapon Proficiency ({weapon_group(choice)})")
            return Ruling(questions=(f"Proficiency with {choice}",))
        case "new weapon":
            return _unless(choice in WEAPON_GROUPS, f"A weapon group: {listed(WEAPON_GROUPS, 'or')}")
        case "skill":
            return _unless(standing.has(Pick("skill", choice)), f"Trained in {choice}")
        case "new skill":
            return _unless(choice in SKILLS and choice in standing.class_skills, f"{choice} as a class skill")
        case "power":
            return _unless(standing.has(Pick("power", choice)), choice)
    return MET


def _is_new(pick: Pick, option: Option, standing: Standing, slot: Slot) -> Ruling:
    if pick.kind == "class":
        most = len(standing.book.hero_class(pick.name).levels)
        return _unless(standing.sheet.levels.count(pick.name) < most, f"More than its {most} levels")
    if pick.kind == "ability":
        if pick.name not in standing.sheet.scores:
            return _unless(False, f"A {pick.name} score")
        return _unless(pick.name != slot.besides, "A different ability from this level's other increase")
    return _unless(not is_spent(pick, option, standing), "Not to have it already")


def is_spent(pick: Pick, option: Option, standing: Standing) -> bool:
    """Held, with nothing to gain by taking it again."""
    if option.choosing == "new skill" and standing.has(Pick("skill", pick.choice)):
        return True
    if option.choosing not in ("", "free"):
        return pick.choice.lower() in standing.held.get(pick.key, ())
    return not option.repeatable and standing.has(pick)


def _candidates(slot: Slot, standing: Standing) -> list[Option]:
    book = standing.book
    if slot.kind != "talent":
        return book.options[slot.kind]
    trees = {tree for rules, _ in standing.classes if slot.source in ("", rules.name) for tree in rules.trees}
    trees |= {*FORCE_TREES, *standing.trees, *(tree for tree in book.trees if _is_own_degree(tree, standing))}
    return [
        o for o in book.options["talent"] if not trees.isdisjoint(o.trees) or o.pick.key in standing.waived
    ]


def _unless(met: bool, missing: str) -> Ruling:
    return MET if met else Ruling(missing=(missing,))
