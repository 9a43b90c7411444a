"""Which class a level should go to. No order of levels is published, so this is by judgement."""

from rules.saga.legality import legal_picks, qualifies
from rules.saga.mentor.gains import Gain
from rules.saga.mentor.situation import Situation
from rules.saga.numbers import MASTER_CLASSES
from rules.saga.options import HeroClass, Pick
from rules.saga.sheet import Slot
from rules.saga.terms import DEFENCES, NOUNS
from rules.wording import listed

CARRY_ON, ENTER, ADVANCE, BRANCH_OUT, DIP = 0.75, 0.8, 1.3, 1.12, 1.25
FULL_ATTACK = 0.15
WORTH_A_DIP = 4  # points of defence, with two for each of base attack and one for a starting feat
SUITED = 0.5
UNSEEN = 0.002


def class_gain(pick: Pick, situation: Situation) -> Gain:
    sheet, rules = situation.character.sheet, situation.book.hero_class(pick.name)
    detail, suits = _gives(rules, situation), situation.suits(pick.name)
    if rules.prestige:
        return Gain(_prestige_worth(rules, situation), detail)
    if tree := _tree_for_goal(rules, situation):
        return Gain(BRANCH_OUT, f"{rules.name} {sheet.classes[rules.name] + 1} gives a talent, and {tree}")
    if pick.name in sheet.levels:
        share = sheet.classes[pick.name] / sheet.level
        return Gain(CARRY_ON + 0.2 * share + FULL_ATTACK * _attack_gain(rules, situation), detail)
    return Gain(DIP if suits >= SUITED and _is_time_to_dip(rules, situation) else 0.6 * suits, detail)


def _prestige_worth(rules: HeroClass, situation: Situation) -> float:
    """One that has been entered is seen through, unless a master's class, of five levels, opens."""
    classes, pick = situation.book.classes, Pick("class", rules.name)
    entered = [
        name for name in situation.character.sheet.levels if name in classes and classes[name].prestige
    ]
    if rules.name in entered:
        return ADVANCE if rules.name == entered[-1] else CARRY_ON
    option = situation.book.option(pick)
    questions = len(qualifies(pick, option, situation.standing).questions) if option else 0
    share = situation.liking(pick) / (situation.prestige_liking + UNSEEN)
    worth = ENTER + min(0.2, share) + 0.5 * (situation.suits(rules.name) - 0.2) - 0.03 * questions
    if situation.goal and situation.goal.name == rules.name:
        return max(worth, ADVANCE - 0.1)
    if rules.name in MASTER_CLASSES:
        return worth + 0.1
    return min(worth, ADVANCE - 0.1) if entered else worth


def _tree_for_goal(rules: HeroClass, situation: Situation) -> str:
    """Where its next level gives a talent that the goal asks for. A new class must be the only way to one."""
    goal, sheet = situation.goal, situation.character.sheet
    level = sheet.classes[rules.name]
    if not goal or level >= len(rules.levels) or "talent" not in rules.levels[level].picks:
        return ""
    offered = {tree for own, _ in situation.standing.classes for tree in own.trees}
    trees = sorted(goal.trees.intersection(rules.trees))
    if not trees or not (level or offered.isdisjoint(goal.trees)):
        return ""
    return f"{goal.name} asks for talents from its {trees[0]} tree"


def _is_time_to_dip(rules: HeroClass, situation: Situation) -> bool:
    """When its only class has just given a bonus feat, and a first level of this one gives more."""
    classes = situation.standing.classes
    if len(classes) != 1 or classes[0][1] % 2:
        return False
    attack = _attack_gain(rules, situation) - _attack_gain(classes[0][0], situation)
    slot = Slot(kind="feat", level=situation.character.sheet.level, source=rules.name, pool="starting")
    feat = any(legal_picks(slot, situation.standing))
    return sum(_defence_gains(rules, situation).values()) + 2 * attack + feat >= WORTH_A_DIP


def _attack_gain(rules: HeroClass, situation: Situation) -> int:
    totals = [0, *(level.bab for level in rules.levels)]
    held = min(situation.character.sheet.classes[rules.name], len(rules.levels) - 1)
    return totals[held + 1] - totals[held]


def _defence_gains(rules: HeroClass, situation: Situation) -> dict[str, int]:
    own = [other.defences for other, _ in situation.standing.classes]
    gains = {
        name: rules.defences.get(name, 0) - max((d.get(name, 0) for d in own), default=0) for name in DEFENCES
    }
    return {name: gain for name, gain in gains.items() if gain > 0}


def _gives(rules: HeroClass, situation: Situation) -> str:
    sheet = situation.character.sheet
    level = min(sheet.classes[rules.name] + 1, len(rules.levels))
    at, attack = rules.levels[level - 1], _attack_gain(rules, situation)
    gains = _defence_gains(rules, situation)
    parts = [
        *(f"a {'bonus feat' if kind == 'feat' else NOUNS[kind]}" for kind in at.picks),
        *(["a starting feat"] if level == 1 and sheet.levels and rules.starting_feats else []),
        *at.features[:2],
        *(f"+{gain} {name}" for name, gain in gains.items()),
        *(["+1 base attack"] * attack),
    ]
    return f"{rules.name} {level} gives {listed(parts) or 'only hit points'}" + ", but no base attack" * (
        not attack
    )
