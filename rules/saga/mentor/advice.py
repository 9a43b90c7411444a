"""Ranking the legal picks for a slot."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rules.saga.legality import legal_picks
from rules.saga.mentor import anchors, history
from rules.saga.mentor.confidence import SUGGESTED, Inputs, Label, confidence, label, score
from rules.saga.mentor.cost import opportunity_cost
from rules.saga.mentor.explanations import explain
from rules.saga.mentor.fit import choice_worth, fit
from rules.saga.mentor.memory import Strictness
from rules.saga.mentor.signs import Signs, signs_of, tier
from rules.saga.mentor.situation import Situation
from rules.saga.options import Option, Pick
from rules.saga.requirements import Ruling
from rules.saga.sheet import Slot

SHOWN = 5
GAP_ALIGNMENT = 0.25
SPECIALIST_ALIGNMENT = 0.3
GOAL_SHIFT = 0.3  # enough for a step toward the player's own goal to lead a locked anchor's favourites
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
    reason: str = ""

    @property
    def label(self) -> Label:
        return label(self.confidence)


def advise(slot: Slot, situation: Situation) -> list[Suggestion]:
    """Every legal option, best first, each with its best choice."""
    found = legal_picks(slot, situation.standing.at(slot.level))
    return ranked((best_choice(option, rulings, situation) for option, rulings in found), situation)


def ranked(suggestions: Iterable[Suggestion], situation: Situation) -> list[Suggestion]:
    ordered = sorted(suggestions, key=lambda s: (s.unwanted, -score(s.inputs), -s.inputs.tier, s.pick))
    return list(_explained(ordered, situation))


def best_choice(option: Option, rulings: dict[Pick, Ruling], situation: Situation) -> Suggestion:
    signs = {pick: signs_of(pick, option, situation) for pick in rulings}
    memory, level = situation.character.mentor, situation.character.level

    def worth(pick: Pick) -> tuple[bool, bool, float]:
        wanted = not _is_unwanted(pick, option, signs[pick], situation)
        steered = 4 * _alignment(signs[pick], situation) + 8 * anchors.shift(memory, signs[pick].themes)
        declared = bool(signs[pick].goal and memory.goal)
        return wanted, declared, choice_worth(pick, option, signs[pick], situation) + steered

    pick = max(rulings, key=worth) if len(rulings) > 1 else next(iter(rulings))
    seen = signs[pick]
    class_fit, coherence = fit(pick, option, seen, rulings[pick], situation)
    cost, warning = opportunity_cost(pick, option, seen, situation)
    themes = seen.themes if pick.kind != "class" else ()
    on_goal = bool(seen.goal and situation.goal and situation.goal.declared)
    inputs = Inputs(
        alignment=_alignment(seen, situation),
        class_fit=class_fit,
        acceptance=history.acceptance(memory.history, themes, level),
        coherence=coherence,
        cost=cost,
        tier=tier(seen, option, level),
        shift=history.reluctance(memory.history, pick, themes, level)
        + (GOAL_SHIFT if on_goal else anchors.shift(memory, themes)),
    )
    strictness, unwanted = memory.preferences.strictness, _is_unwanted(pick, option, seen, situation)
    value = min(confidence(inputs, strictness), SUGGESTED - 0.01 if unwanted else 1)
    warning = warning if cost >= WARNED_FROM[strictness] else ""
    return Suggestion(pick, option, rulings[pick], seen, inputs, value, warning, unwanted)


def put_forward(suggestions: list[Suggestion]) -> list[Suggestion]:
    """Those shown unfolded. Where none is better than Possible, the best of those stand in."""
    wanted = [suggestion for suggestion in suggestions[:SHOWN] if not suggestion.unwanted]
    return [suggestion for suggestion in wanted if suggestion.label != "Possible"] or wanted[:3]


def _alignment(signs: Signs, situation: Situation) -> float:
    """With what the player has asked for, and what the party lacks."""
    biases = situation.character.mentor.biases
    asked = sum(biases.get(theme, 0) for theme in signs.themes) / 2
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
    character, used = situation.character, set[str]()
    progress = situation.goal.progress if situation.goal else 0
    for suggestion in suggestions:
        pick = suggestion.pick
        held = character.sheet.scores.get(pick.name, 0)
        reason = explain(pick, suggestion.signs, character.level, progress=progress, score=held, used=used)
        used.add(reason)
        yield replace(suggestion, reason=reason)
