"""Ranking the legal picks for a slot."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rules.saga.legality import legal_picks
from rules.saga.mentor import anchors, history
from rules.saga.mentor.confidence import STRONG, SUGGESTED, Inputs, Label, confidence, label, score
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
    on_goal: bool
    reason: str = ""

    @property
    def label(self) -> Label:
        return label(self.confidence)


def advise(
    slot: Slot, situation: Situation, theme: str = "", without: Sequence[str] = ()
) -> list[Suggestion]:
    """Every legal option, best first, each with its best choice.

    A post has room for five, and for two staples that rank among them, which must not crowd out new ideas.
    All the rest are Possible.
    """
    found = legal_picks(slot, situation.standing.at(slot.level))
    weighed = (best_choice(option, rulings, situation) for option, rulings in found)
    themed = (each for each in weighed if not theme or theme in each.signs.themes)
    ordered = sorted((each for each in themed if set(without).isdisjoint(each.signs.themes)), key=_merit)
    wanted = [each for each in ordered if not each.unwanted]
    ideas = [each for each in wanted if each.on_goal or not each.signs.staple][:SHOWN]
    staples = [each for each in wanted[:SHOWN] if each not in ideas]
    if slot.pool == "starting" or len(ideas) < SHOWN:
        ideas, staples = wanted[:SHOWN], []
    shown = [*ideas, *staples[:STAPLES_SHOWN]]
    picks = {each.pick for each in shown}
    rest = [each for each in ordered if each.pick not in picks]
    return list(_explained([*_descending(shown, 1), *_folded(rest, shown)], situation))


def ranked(suggestions: Iterable[Suggestion], situation: Situation) -> list[Suggestion]:
    """A few that the player asked about, against each other."""
    return list(_explained(sorted(suggestions, key=_merit), situation))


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
    value = min(confidence(inputs, strictness), FOLDED if unwanted else 1)
    value = max(value, STRONG) if on_goal and not unwanted else value
    warning = warning if cost >= WARNED_FROM[strictness] else ""
    return Suggestion(pick, option, rulings[pick], seen, inputs, value, warning, unwanted, on_goal)


def put_forward(suggestions: list[Suggestion]) -> list[Suggestion]:
    """Those shown unfolded. Where none is better than Possible, the best of those stand in."""
    wanted = [suggestion for suggestion in suggestions if not suggestion.unwanted]
    return [suggestion for suggestion in wanted if suggestion.label != "Possible"] or wanted[:3]


def _merit(suggestion: Suggestion) -> tuple[bool, bool, float, Pick]:
    return suggestion.unwanted, not suggestion.on_goal, -score(suggestion.inputs), suggestion.pick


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


def _alignment(signs: Signs, situation: Situation) -> float:
    """With what the player has asked for, and what the party lacks."""
    biases = situation.character.mentor.biases
    asked = sum(biases.get(theme, 0) for theme in signs.themes)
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
