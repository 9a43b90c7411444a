"""Applying a player's steps to a deck, in one pass."""

from collections.abc import Callable, Sequence

from rules.errors import Refusal
from rules.magic.card import Card
from rules.magic.colours import WORDS, within
from rules.magic.deck import Deck
from rules.magic.edits import copies, goals, power, structure
from rules.magic.edits.choosing import best_additions
from rules.magic.edits.draft import Change, Draft, Workbench, names_of
from rules.magic.edits.lands import rebuild_lands
from rules.magic.edits.steps import Action, Step
from rules.magic.edits.upkeep import keep_up, open_slots, size_range
from rules.magic.legality import faults
from rules.magic.mana import pips
from rules.magic.price import deck_price
from rules.model import Frozen
from rules.wording import listed

SPLASH = 4  # cards of a new colour, where the player names none


class Edited(Frozen):
    deck: Deck
    changes: tuple[Change, ...]
    remarks: tuple[str, ...]
    problems: tuple[str, ...]
    """Each step that was refused or cut short, and why."""


def apply_steps(deck: Deck, steps: Sequence[Step], bench: Workbench, most: int | None = None) -> Edited:
    """Every card must have its full name. A step that is refused leaves the others to go ahead."""
    draft = Draft(deck, bench, most)
    ordered = sorted(_with_holds(steps), key=lambda step: list(_ACTIONS).index(step.do))
    for place, step in enumerate(ordered):
        trial = draft.fork()
        try:
            _take(trial, step, ordered[place:])
            draft = trial
        except Refusal as refusal:
            draft.problems.append(str(refusal))
    if draft.changes or draft.frame.format != deck.format or draft.gained:
        _settle(draft)
    return _finished(draft)


def _with_holds(steps: Sequence[Step]) -> list[Step]:
    """A lock comes last, to catch what was just added, so its cards are held from the start."""
    holds = [step.but(do="keep") for step in steps if step.do == "lock"]
    return [*holds, *steps]


def _take(draft: Draft, step: Step, pending: Sequence[Step]) -> None:
    if step.do == "add" and step.count is None:
        copies.add(draft, step, _vacancies(draft, step, pending))
    else:
        _ACTIONS[step.do](draft, step)
    if (
        draft.most is not None
        and draft.swapped > draft.most
        and step.do not in ("add", "move", "set", "swap")
    ):
        raise Refusal(
            f"That would swap {draft.swapped} cards, over your limit of {draft.most}, so I left it."
        )


def _vacancies(draft: Draft, step: Step, pending: Sequence[Step]) -> int:
    """This step's share of the slots that cuts have opened and no numbered step will take."""
    board = step.board or "main"
    adds = [later for later in pending if later.do == "add" and (later.board or "main") == board]
    opened = -sum(change.change for change in draft.changes if change.board == board)
    free = opened - sum(later.count or 0 for later in adds)
    return max(-(-free // sum(later.count is None for later in adds)), 0)


def _keep(draft: Draft, step: Step) -> None:
    draft.kept.append(draft.bench.covers(step))


def _lock(draft: Draft, step: Step) -> None:
    covered = draft.bench.covers(step)
    names = [name for name in draft.deck.copies if name in draft.pool and covered(draft.pool[name])]
    if not names:
        raise Refusal(f"The deck has no {step.card or step.kind} to lock.")
    draft.frame = draft.frame.but(locked=tuple(dict.fromkeys([*draft.frame.locked, *names])))
    draft.remarks.append(
        f"Locked {listed(names, most=8)}: no tweak will cut {'them' if names[1:] else 'it'}."
    )


def _unlock(draft: Draft, step: Step) -> None:
    covered, everything = draft.bench.covers(step), not (step.card or step.kind)
    names = [n for n in draft.frame.locked if everything or (n in draft.pool and covered(draft.pool[n]))]
    if not names:
        raise Refusal(f"{step.card} isn't locked." if step.card else "None of that is locked.")
    draft.frame = draft.frame.but(locked=tuple(name for name in draft.frame.locked if name not in names))
    draft.remarks.append(f"Unlocked {listed(names, most=8)}.")


def _settle(draft: Draft) -> None:
    if draft.gained:
        _take_up_colours(draft)
    keep_up(draft)
    if draft.gained and draft.most is None:
        rebuild_lands(draft, f"For {listed(WORDS[c] for c in draft.gained)} mana.", asked=False)
    elif draft.gained:
        draft.remarks.append("To stay within your limit I left the lands alone. Say “fix the mana” next.")


def _take_up_colours(draft: Draft) -> None:
    """Bring in spells of a new colour, unless the player has named some."""
    gained = set(draft.gained)
    if draft.frame.commanders or any(gained & set(card.colours) for card in draft.pile()):
        return
    count = max(SPLASH, (size_range(draft)[0] - draft.size) // 2)
    count = min(count, draft.allowance(1), open_slots(draft, "main"))
    for card, number in best_additions(
        draft,
        count,
        lambda card: bool(gained & set(card.colours)) and (count > SPLASH or _light(card, gained)),
    ).items():
        draft.shift(card.name, number, f"In the new colour. {draft.appraisal.reason(card)}".strip())


def _light(card: Card, colours: set[str]) -> bool:
    """Whether a splash can cast it."""
    return sum(card.mana_cost.count(colour) for colour in colours) == 1


def _finished(draft: Draft) -> Edited:
    deck, was, changes = draft.deck, draft.original, draft.net_changes()
    broken = {fault.rule for fault in faults(was, draft.pool)}
    if new := [fault for fault in faults(deck, draft.pool) if fault.rule not in broken]:
        raise Refusal(f"I changed nothing, as the deck would not be legal. {new[0].text}")
    reasons = {c.name: c.reason for c in changes if c.change > 0} | was.reasons
    deck = deck.but(reasons={name: reason for name, reason in reasons.items() if name in deck.copies})
    return Edited(
        deck=deck,
        changes=changes,
        remarks=tuple(dict.fromkeys([*draft.remarks, *_uncastable(draft)])),
        problems=tuple(dict.fromkeys([*draft.problems, *_over_budget(draft)])),
    )


def _uncastable(draft: Draft) -> list[str]:
    added = [draft.pool[c.name] for c in draft.net_changes() if c.change > 0]
    made = "".join(card.produces for card in draft.pile())
    stuck = [card for card in added if not within("".join(c for c in pips(card) if c in WORDS), made)]
    if not stuck or not made:
        return []
    needed = listed(word for c, word in WORDS.items() if c not in made and any(c in s.colours for s in stuck))
    return [f"Nothing in the deck makes {needed} mana for {listed(names_of(stuck))}. Say “splash {needed}”."]


def _over_budget(draft: Draft) -> list[str]:
    budget, price = draft.brief.budget, deck_price(draft.deck, draft.pool)
    if budget is None or price is None or price <= budget or draft.deck == draft.original:
        return []
    return [f"The deck costs ${price:,.2f}, over its budget of ${budget:,.2f}."]


# In the order that they are taken, whatever order they were said in: cuts open slots for adds.
_ACTIONS: dict[Action, Callable[[Draft, Step], object]] = {
    "unlock": _unlock,
    "keep": _keep,
    "format": structure.change_format,
    "commander": structure.change_commander,
    "partner": structure.change_commander,
    "legalise": structure.legalise,
    "drop_colour": structure.recolour,
    "recolour": structure.recolour,
    "splash": structure.recolour,
    "weaker": power.lower,
    "no_combos": power.lower,
    "cut": copies.cut,
    "move": copies.move,
    "swap": copies.swap,
    "set": copies.set_count,
    "add": copies.add,
    "faster": goals.faster,
    "slower": goals.slower,
    "stronger": goals.stronger,
    "fix_mana": goals.fix_mana,
    "cheaper": goals.cheaper,
    "lock": _lock,
}
