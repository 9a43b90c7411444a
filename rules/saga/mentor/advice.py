"""Ranking the legal picks for a slot."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rules.saga.legality import legal_picks
from rules.saga.mentor import anchors, history
from rules.saga.mentor.confidence import STRONG, SUGGESTED, Inputs, Label, confidence, label, score
from rules.saga.mentor.cost import opportunity_cost
from rules.saga.mentor.evidence import Signs, signs_of, tier
from rules.saga.mentor.explanations import explain
from rules.saga.mentor.fit import choice_worth, fit
from rules.saga.mentor.memory import Strictness
from rules.saga.mentor.situation import Situation
from rules.saga.mentor.survey import temperament
from rules.saga.options import Option, Pick
from rules.saga.requirements import Ruling
from rules.saga.sheet import Slot

SHOWN = 5
STAPLES_SHOWN = 2
GAP_ALIGNMENT = 0.25
SPECIALIST_ALIGNMENT = 0.3
GOAL_SHIFT = 0.3  # a step toward the player's own goal also leads the list, whatever it scores
FOLDED = SUGGESTED - 0.01
WARNED_FROM: dict[Strictness, float] = {"narrative": 1, "balanced": 0.08, "optimized": 0.01}


@dataclass(frozen=True)
class Suggestion:
    pick: Pick
    option: Option
    ruling: Ruling
    signs: Signs
    inputs: Inputs
    confidence: float
    warning: str
    unwanted: bool
    """Put off, rejected, of an avoided theme, or in no book: within reach, but never put forward."""
    on_goal: int
    """Above 0 for what the player's goal or plan asks for, and highest for what it asks for in this slot."""
    reason: str = ""

    @property
    def label(self) -> Label:
        return label(self.confidence)

    @property
    def is_trap(self) -> bool:
        return bool(self.signs.trap) and not self.on_goal


def advise(
    slot: Slot, situation: Situation, theme: str = "", without: Sequence[str] = ()
) -> list[Suggestion]:
    """Every legal option, best first, each with its best choice.

    A post has room for five, and for two staples that rank among them, which must not crowd out new ideas.
    All the rest are Possible.
    """
    found = legal_picks(slot, situation.standing.at(slot.level))
    weighed = (best_choice(option, rulings, situation, slot) for option, rulings in found)
    themed = (each for each in weighed if not theme or theme in each.signs.themes)
    kept = (
        each for each in themed if {*each.signs.themes, each.pick.name, each.pick.label}.isdisjoint(without)
    )
    ordered = sorted(kept, key=_merit)
    wanted = [each for each in ordered if not each.unwanted and not each.is_trap]
    ideas = _ideas(wanted)
    staples = [each for each in wanted[:SHOWN] if each not in ideas]
    if slot.pool == "starting" or len(ideas) < SHOWN:
        ideas, staples = wanted[:SHOWN], []
    shown = [*sorted(ideas, key=_is_weak), *staples[:STAPLES_SHOWN]]
    picks = {each.pick for each in shown}
    rest = [each for each in ordered if each.pick not in picks]
    return list(_explained([*_descending(shown, 1), *_folded(rest, shown)], situation))


def first_choice(slot: Slot, situation: Situation) -> Pick | None:
    """Quickly, for a plan: where published characters took enough of the options, only those are weighed."""
    memory, level = situation.character.mentor, situation.character.level
    if steps := [p for p in situation.next_steps(slot) if not history.is_declined(memory.history, p, level)]:
        return steps[0]
    found = list(legal_picks(slot, situation.standing.at(slot.level)))
    proven = [pair for pair in found if situation.usage(pair[0].pick).overall]
    for candidates in (proven if len(proven) > SHOWN and slot.kind != "class" else [], found):
        ordered = sorted((best_choice(*pair, situation, slot) for pair in candidates), key=_merit)
        wanted = [each for each in ordered if not each.unwanted and (candidates is found or not each.is_trap)]
        if wanted:
            ideas = _ideas([each for each in wanted if not each.is_trap]) if slot.pool != "starting" else []
            return min(ideas or wanted[:1], key=_is_weak).pick
    return None


def ranked(suggestions: Iterable[Suggestion], situation: Situation) -> list[Suggestion]:
    """A few that the player asked about, against each other."""
    return list(_explained(sorted(suggestions, key=_merit), situation))


def best_choice(
    option: Option, rulings: dict[Pick, Ruling], situation: Situation, slot: Slot | None = None
) -> Suggestion:
    signs = {pick: signs_of(pick, option, situation, slot) for pick in rulings}
    memory, level = situation.character.mentor, situation.character.level

    def worth(pick: Pick) -> tuple[bool, int, bool, float]:
        wanted = not _is_unwanted(pick, option, signs[pick], situation)
        steered = 4 * _alignment(option, signs[pick], situation) + 8 * anchors.shift(
            memory, signs[pick].themes
        )
        value = choice_worth(pick, option, signs[pick], situation) + steered
        return wanted, _urgency(signs[pick], situation), not signs[pick].trap, value

    pick = max(rulings, key=worth) if len(rulings) > 1 else next(iter(rulings))
    seen = signs[pick]
    class_fit, coherence = fit(pick, option, seen, rulings[pick], situation)
    cost, warning = opportunity_cost(pick, option, seen, situation, slot)
    themes = seen.themes if pick.kind != "class" else ()
    on_goal = _urgency(seen, situation)
    inputs = Inputs(
        alignment=_alignment(option, seen, situation),
        class_fit=class_fit,
        acceptance=history.acceptance(memory.history, themes, level),
        coherence=coherence,
        cost=cost,
        tier=tier(seen, option, level),
        shift=history.reluctance(memory.history, pick, themes, level)
        + (GOAL_SHIFT if on_goal else anchors.shift(memory, themes)),
    )
    strictness, unwanted = memory.preferences.strictness, _is_unwanted(pick, option, seen, situation)
    value = min(confidence(inputs, strictness), FOLDED if unwanted or (seen.trap and not on_goal) else 1)
    value = max(value, STRONG) if on_goal and not unwanted else value
    warning = seen.trap or (warning if cost >= WARNED_FROM[strictness] else "")
    return Suggestion(pick, option, rulings[pick], seen, inputs, value, warning, unwanted, on_goal)


def put_forward(suggestions: list[Suggestion]) -> list[Suggestion]:
    """Those shown unfolded. Where none is better than Possible, the best of those stand in."""
    wanted = [suggestion for suggestion in suggestions if not suggestion.unwanted]
    sound = [suggestion for suggestion in wanted if not suggestion.is_trap] or wanted
    return [suggestion for suggestion in sound if suggestion.label != "Possible"] or sound[:3]


def tempting(suggestions: list[Suggestion], situation: Situation) -> list[Suggestion]:
    """The traps that would have been shown, were they none: those worth a warning."""
    if situation.character.mentor.preferences.strictness == "narrative":
        return []
    best = sorted((each for each in suggestions if not each.unwanted), key=lambda each: -score(each.inputs))
    return [each for each in best[:SHOWN] if each.is_trap][:STAPLES_SHOWN]


def _merit(suggestion: Suggestion) -> tuple[bool, int, bool, float, Pick]:
    value = score(suggestion.inputs)
    return suggestion.unwanted, -suggestion.on_goal, suggestion.is_trap, -value, suggestion.pick


def _ideas(wanted: list[Suggestion]) -> list[Suggestion]:
    """The best few that are no staples, with at least one that isn't weak."""
    ideas = [each for each in wanted if each.on_goal or not each.signs.staple]
    sound = next((place for place, each in enumerate(ideas) if not _is_weak(each)), 0)
    return ideas[:SHOWN] if sound < SHOWN else [*ideas[: SHOWN - 1], ideas[sound]]


def _is_weak(suggestion: Suggestion) -> bool:
    """Published characters like it, and it does little for this one."""
    return suggestion.signs.gain.worth < 0 and not suggestion.on_goal


def _urgency(signs: Signs, situation: Situation) -> int:
    declared = bool(signs.goal and situation.goal and situation.goal.declared)
    return 3 if signs.planned else 2 if signs.next_step else int(declared)


def _descending(suggestions: Iterable[Suggestion], ceiling: float) -> Iterator[Suggestion]:
    """None is surer than the one before it."""
    for suggestion in suggestions:
        ceiling = min(ceiling, suggestion.confidence)
        yield suggestion if ceiling == suggestion.confidence else replace(suggestion, confidence=ceiling)


def _folded(rest: list[Suggestion], shown: list[Suggestion]) -> Iterator[Suggestion]:
    """Scaled together, where the best of them would otherwise be Suggested."""
    scale = FOLDED / max([FOLDED, *(each.confidence for each in rest)])
    scaled = (replace(each, confidence=round(each.confidence * scale, 3)) for each in rest)
    return _descending(scaled, min([FOLDED, *(each.confidence for each in shown)]))


def _alignment(option: Option, signs: Signs, situation: Situation) -> float:
    """With what the player has asked for, and what the party lacks."""
    biases = situation.character.mentor.biases
    asked = sum(biases.get(theme, 0) for theme in signs.themes)
    asked += temperament(option, signs.themes, biases)
    focus = biases.get("specialist", 0) * SPECIALIST_ALIGNMENT * (1 if signs.theme else -1)
    return min(1, max(0, 0.5 + asked + focus + GAP_ALIGNMENT * bool(signs.gap)))


def _is_unwanted(pick: Pick, option: Option, signs: Signs, situation: Situation) -> bool:
    character = situation.character
    avoided = set(signs.themes).intersection(character.mentor.preferences.avoided)
    return (
        option.doubtful
        or bool(avoided and pick.name not in character.sheet.levels)
        or history.is_declined(character.mentor.history, pick, character.level)
    )


def _explained(suggestions: list[Suggestion], situation: Situation) -> Iterator[Suggestion]:
    used = set[str]()
    for place, each in enumerate(suggestions):
        reason = explain(
            each.pick, each.option, each.signs, situation, used if place < SHOWN + STAPLES_SHOWN else ()
        )
        used.add(reason)
        yield replace(each, reason=reason)
