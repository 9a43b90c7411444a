"""Steps that name an end and leave the cards to the bot: cheaper, faster, stronger."""

from collections import Counter

from rules.errors import Refusal
from rules.magic.budget import cut_price, stand_ins
from rules.magic.card import Card
from rules.magic.edits.choosing import admits, best_additions, weakest
from rules.magic.edits.draft import Draft, Test
from rules.magic.edits.lands import rebuild_lands
from rules.magic.edits.steps import Board, Step
from rules.magic.mana import effective_cost
from rules.magic.price import deck_price

SHARE_SWAPPED = 0.07  # four cards of 60 or seven of 100: enough to feel, too few to make another deck
CLEAR_GAIN = 0.02  # of worth; a smaller gain is noise
CHEAP_MANA = 2


def cheaper(draft: Draft, step: Step) -> None:
    price = deck_price(draft.deck, draft.pool)
    if price is None:
        raise Refusal("These cards have no prices, so I can't make the deck cheaper.")
    if step.card:
        _stand_in(draft, draft.pool[step.card])
    elif step.budget is not None and price <= step.budget:
        draft.remarks.append(f"At ${price:,.2f} it is already within ${step.budget:,.2f}.")
    else:
        _cut_price(draft, step)
    if step.budget is not None:
        draft.rebrief(budget=step.budget)


def faster(draft: Draft, step: Step) -> None:
    costs = sorted(effective_cost(c) for c, n in draft.pile().items() if _movable(draft, c) for _ in range(n))
    count = _count(draft, step)
    dear = max(costs[-count:][0] if costs else 0, CHEAP_MANA)
    _exchange(
        draft,
        count,
        lambda card: effective_cost(card) >= dear,
        lambda card: card.mana_value <= min(CHEAP_MANA, dear - 1) and "{X}" not in card.mana_cost,
        "Lowers the curve.",
    )


def slower(draft: Draft, step: Step) -> None:
    _exchange(
        draft,
        _count(draft, step),
        lambda card: effective_cost(card) <= CHEAP_MANA + 1,
        lambda card: effective_cost(card) > CHEAP_MANA + 1,
        "Gives the deck more to do late.",
    )


def stronger(draft: Draft, step: Step) -> None:
    worth, made = draft.appraisal.worth, len(draft.changes)
    for _ in range(_count(draft, step)):
        going = next(iter(weakest(draft, 1, lambda card: _movable(draft, card))), None)
        coming = next(
            iter(best_additions(draft, 1, lambda c: not c.is_land, (going,) if going else ())), None
        )
        held = draft.boards["main"]
        if (
            not (going and coming)
            or worth(coming, held[coming.name] + 1) < worth(going, held[going.name]) + CLEAR_GAIN
        ):
            break
        draft.shift(going.name, -1, "Among the deck's weakest cards.")
        draft.barred.append(going.__eq__)
        draft.shift(coming.name, 1, draft.appraisal.reason(coming))
    if len(draft.changes) == made:
        raise Refusal("I found no swap that makes it clearly stronger.")


def fix_mana(draft: Draft, step: Step) -> None:
    made = len(draft.changes)
    rebuild_lands(draft, "Casts the spells on time more often.", asked=True, afresh=True)
    if len(draft.changes) == made:
        draft.remarks.append("I found no better lands for these spells.")


def _count(draft: Draft, step: Step) -> int:
    return max(min(step.count or round(SHARE_SWAPPED * draft.rules.size), draft.allowance(1)), 1)


def _movable(draft: Draft, card: Card) -> bool:
    just_added = any(change.name == card.name and change.change > 0 for change in draft.changes)
    return not (card.is_land or draft.is_fixed(card) or just_added)


def _exchange(draft: Draft, count: int, goes: Test, comes: Test, reason: str) -> None:
    going = weakest(draft, count, lambda card: _movable(draft, card) and goes(card))
    coming = best_additions(draft, going.total(), lambda c: not c.is_land and comes(c) and c not in going)
    if not coming:
        raise Refusal("I found no swap that does that.")
    for card, copies in Counter([*going.elements()][: coming.total()]).items():
        draft.shift(card.name, -copies, reason)
    for card, copies in coming.items():
        draft.shift(card.name, copies, f"{reason} {draft.appraisal.reason(card)}".strip())


def _stand_in(draft: Draft, card: Card) -> None:
    board: Board = "main" if draft.boards["main"][card.name] else "side"
    left = min(draft.boards[board][card.name], draft.allowance(1))
    if not left or card.name in draft.frame.locked:
        raise Refusal(f"{card.name} is locked." if left else f"{card.name} isn't a card that I can swap out.")
    options = [*filter(admits(draft), stand_ins(card, draft.deck, draft.appraisal, draft.pool))]
    if not options:
        raise Refusal(f"I found nothing cheaper that does the job of {card.name}.")
    for option in options:
        copies = min(left, draft.room_for(option))
        draft.shift(card.name, -copies, "You asked for something cheaper.", board=board)
        draft.shift(option.name, copies, f"Stands in for {card.name}.", board=board)
        left -= copies


def _cut_price(draft: Draft, step: Step) -> None:
    added = {change.name for change in draft.changes if change.change > 0}
    within = draft.bench.covers(step) if step.kind else lambda card: True
    held = {**draft.pile(), **draft.pile("side")}
    keep = {card.name for card in held if draft.is_fixed(card) or card.name in added or not within(card)}
    made = len(draft.changes)
    for swap in cut_price(draft.deck, draft.appraisal, draft.pool, step.budget, keep):
        board: Board = "main" if swap.board == "main" else "side"
        copies = min(
            swap.copies, draft.allowance(1), draft.room_for(swap.into), draft.boards[board][swap.out.name]
        )
        if not any(barred(swap.into) for barred in draft.barred):
            draft.shift(swap.out.name, -copies, f"${swap.out.price or 0:,.2f} a copy.", board=board)
            draft.shift(swap.into.name, copies, swap.reason, board=board)
    if len(draft.changes) == made:
        raise Refusal("I found nothing cheaper for the cards that I may change.")
