"""What is odd about a sheet. An odd sheet is flagged and never refused: the table may have its reasons."""

from collections import Counter
from collections.abc import Collection, Iterator

from rules.saga.legality import in_reach, qualifies
from rules.saga.levels import owed_at, power_count
from rules.saga.options import Pick
from rules.saga.requirements import MET, Ruling
from rules.saga.sheet import Slot
from rules.saga.standing import Standing
from rules.saga.terms import NONHEROIC, NOUNS, Kind
from rules.wording import counted, listed

NONHEROIC_STARTING_FEATS = 3
COUNTED: tuple[Kind, ...] = ("feat", "talent", "technique", "secret")


def ruling_on_held(pick: Pick, standing: Standing) -> Ruling:
    """Whether the rest of the sheet allows a pick that is on it."""
    if pick.key in standing.waived:
        return MET
    rest, slot = standing.on(standing.sheet.losing(pick)), Slot(kind=pick.kind, level=standing.sheet.level)
    exact = standing.book.option(pick)
    options = [exact] if exact and pick.choice else standing.book.variants(pick)
    rulings = [Ruling.of_all((in_reach(pick, o, rest, slot), qualifies(pick, o, rest))) for o in options]
    return min(rulings, key=lambda ruling: ruling.answer, default=MET)


def balance(standing: Standing, granted: Collection[Pick] = ()) -> Counter[Kind]:
    """For each kind, the picks that the levels have earned less those on the sheet."""
    sheet = standing.sheet
    earned = Counter(slot.kind for level in range(1, sheet.level + 1) for slot in owed_at(standing, level))
    for first in sheet.levels[:1]:
        picks = [Pick.labelled("feat", name) for name in standing.book.hero_class(first).starting_feats]
        options = [(pick, option) for pick in picks if (option := standing.book.option(pick))]
        earned["feat"] += sum(qualifies(pick, option, standing).allowed for pick, option in options)
        earned["feat"] += NONHEROIC_STARTING_FEATS * (first == NONHEROIC)
    earned["power"] = power_count(standing)
    earned["skill"] += len(standing.held.get(("feat", "skill training"), ()))
    del earned["ability"]
    earned.update(pick.kind for pick in granted if pick in sheet.picks)
    earned.subtract(pick.kind for pick in sheet.picks)
    return earned


def left_open(standing: Standing, granted: Collection[Pick] = ()) -> list[Slot]:
    """What the newest level owes and the sheet has no pick for. No sheet shows an unspent increase."""
    left, slots = balance(standing, granted), []
    for slot in owed_at(standing, standing.sheet.level):
        if left[slot.kind] > 0:
            left[slot.kind] -= 1
            slots.append(slot)
    return slots


def oddities(standing: Standing, granted: Collection[Pick] = ()) -> Iterator[str]:
    known_classes = all(name in standing.book.classes or name == NONHEROIC for name in standing.sheet.levels)
    for pick in dict.fromkeys(standing.sheet.picks):
        if pick.kind == "skill" or pick in granted or (pick.kind == "talent" and not known_classes):
            continue
        if missing := ruling_on_held(pick, standing).missing:
            yield f"{pick.label} needs: {'; '.join(missing)}."
        if {pick.key, (pick.kind, pick.label.lower())} & standing.banned:
            yield f"The GM has banned {pick.label}."
    yield from _odd_classes(standing)
    if known_classes:
        left = balance(standing, granted)
        left["feat"] += any("Bonus Feat" in trait for trait in standing.species.traits if left["feat"] < 0)
        if extra := [counted(-left[kind], f"more {NOUNS[kind]}") for kind in COUNTED if left[kind] < 0]:
            yield f"The sheet has {listed(extra)} than its levels give."


def _odd_classes(standing: Standing) -> Iterator[str]:
    for rules, levels in standing.classes:
        if levels > len(rules.levels):
            yield f"{rules.name} has only {len(rules.levels)} levels."
        pick = Pick("class", rules.name)
        others = tuple(name for name in standing.sheet.levels if name != rules.name)
        before = standing.on(standing.sheet.but(levels=others))
        if (option := standing.book.option(pick)) and (missing := qualifies(pick, option, before).missing):
            yield f"{rules.name} needs: {'; '.join(missing)}."
