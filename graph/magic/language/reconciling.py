"""An order's steps taken together: what is said twice is done once, and what clashes is asked about."""

from collections import Counter
from collections.abc import Sequence

from graph.language.clauses import Clause
from graph.magic.language.mentions import copies
from graph.magic.language.phrases import GUESS, card_of
from rules.magic.decks.deck import Deck
from rules.magic.editing.steps import Step


def reconciled(steps: Sequence[Step], deck: Deck, clause: Clause) -> list[Step]:
    steps = _without_reasons(_tidied(steps, deck), clause)
    steps = [_as_a_total(step, steps, deck) for step in steps]
    steps = [step for step in steps if not _is_only_stated(step, steps, deck)]
    effective = [_effective(step, steps, deck, clause) if steps[1:] else step for step in steps]
    clause.confidence *= GUESS if effective != steps or _clash(steps) else 1
    return [*dict.fromkeys(effective)]


def _as_a_total(step: Step, steps: Sequence[Step], deck: Deck) -> Step:
    """ "Three of them instead of two" is one. After "in the side", it is of the copies that are there."""
    is_recount = bool(step.card and step.card == step.new_card and step.new_count)
    if is_recount:
        step = Step(do="set", card=step.card, count=step.new_count, board=step.board)
    is_only_there = step.do == "set" and step.card in deck.sideboard and step.card not in deck.cards
    is_spoken_of = is_recount or any(other.board == "side" for other in steps)
    return step.but(board=step.board or "side") if is_only_there and is_spoken_of else step


def _is_only_stated(step: Step, steps: Sequence[Step], deck: Deck) -> bool:
    """As the first is in "Opt is at four. Reduce it to two"."""
    is_so = step.do == "set" and step.count == deck.copies.get(step.card, -1)
    return is_so and any(other.card == step.card for other in steps if other is not step)


def _effective(step: Step, steps: Sequence[Step], deck: Deck, clause: Clause) -> Step:
    """A step that would do nothing was misread: "keep Opt in its place", "make the two Opts Islands"."""
    held = copies(step.card, deck, clause)
    if step.do == "keep" and deck.cards and card_of(step.card, clause) and not held:
        return step.but(do="add")
    is_replaced = all(other.do == "add" for other in steps if other is not step)
    return step.but(do="cut") if step.do == "set" and step.count == held > 0 and is_replaced else step


def _clash(steps: Sequence[Step]) -> bool:
    """One thing is changed twice, or a whole kind is cut in passing beside a named card."""
    changed = Counter((s.card, s.kind, s.board) for s in steps if s.do in ("add", "cut", "set", "swap"))
    moved = {step.card for step in steps if step.do == "move" and step.card}
    changed.update(key for key in [*changed] if key[0] in moved)
    sweeps = any(step.do == "cut" and step.kind and not (step.count or step.some) for step in steps)
    is_named = any(step.do in ("cut", "swap") and step.card for step in steps)
    return max(changed.values(), default=0) > 1 or (sweeps and is_named)


def _without_reasons(steps: list[Step], clause: Clause) -> list[Step]:
    """In "I want more removal. Swap Opt for two removal spells", the first wish only gives the reason."""
    for wish in [step for step in steps if step.do == "add" and step.kind]:
        later = steps[steps.index(wish) + 1 :]
        named = [
            s for s in later if s.do == "add" and (card := card_of(s.card, clause)) and wish.kind.covers(card)
        ]
        if not wish.count and any(
            s.new_kind == wish.kind or (s.do == "add" and s.kind == wish.kind) for s in later
        ):
            steps = [step for step in steps if step is not wish]
        elif len(named) == 1 and not named[0].count:  # "three graveyard hate cards, Relic will do"
            clause.confidence *= GUESS
            meant = named[0].but(count=wish.count, board=named[0].board or wish.board)
            steps = [meant if step is named[0] else step for step in steps if step is not wish]
    return steps


def _tidied(steps: Sequence[Step], deck: Deck) -> list[Step]:
    """Said alone, "don't cut Opt" locks it. A new commander takes the old one's place by itself."""
    if any(step.do == "commander" for step in steps):
        steps = [step for step in steps if not (step.do == "cut" and step.card in deck.commanders)]
    measured = [Step(do=s.do, card=s.card) for s in steps if s.budget or s.bracket or (s.card and s.count)]
    steps = [step for step in steps if step not in measured]
    cut = {step.card: step for step in steps if step.do == "cut" and step.card}
    twice = [
        step for step in steps if step.do == "swap" and step.card in cut
    ]  # "cut Opt and replace it with"
    steps = [step.incoming if step in twice else step for step in steps]
    kept = {step.card for step in steps if step.do == "keep"} - {""}
    steps = [step for step in steps if not (step.do == "cut" and step.card in kept and not step.count)]
    coming = {step.new_card for step in steps if step.do == "swap"} - {""}
    steps = [step for step in steps if not (step.do == "add" and step.card in coming and not step.board)]
    totals = {step.card for step in steps if step.do == "set" and step.card and not step.board}
    steps = [
        step for step in steps if not (step.do in ("add", "cut") and step.card in totals and not step.board)
    ]
    if all(step.do == "keep" for step in steps):
        steps = [step.but(do="lock") for step in steps]
    return [*dict.fromkeys(steps)]
