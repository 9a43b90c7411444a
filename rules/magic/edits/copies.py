"""Steps that add, cut, swap, count and move cards, by name or by kind."""

from rules.errors import Refusal
from rules.magic.card import Card
from rules.magic.colours import WORDS
from rules.magic.edits.choosing import best_additions, weakest
from rules.magic.edits.draft import Draft, names_of
from rules.magic.edits.lands import add_lands
from rules.magic.edits.steps import LANDS, Board, Step
from rules.magic.edits.upkeep import open_slots
from rules.magic.legality import copy_limit, why_illegal
from rules.wording import counted, listed

ASKED = "You asked for it."
A_FEW = 3  # cards of a kind, where the player gives no number
A_FEW_COPIES = 2  # of one card, or of lands
PLAYSET_MANA = 4  # dearer spells and legends come two at a time


def add(draft: Draft, step: Step, vacant: int = 0) -> int:
    """The copies that came in. With no number given, they fill what the cuts left `vacant`."""
    board = step.board or "main"
    if board == "side" and not draft.rules.sideboard:
        raise Refusal(f"{draft.rules.name} decks have no sideboard.")
    count = step.count if step.count is not None else vacant or _usual_count(draft, step)
    if step.card:
        return _add_card(draft, draft.pool[step.card], count, board, numbered=step.count is not None)
    return _add_kind(draft, step, _allowed(draft, min(count, open_slots(draft, board)), 1), board)


def cut(draft: Draft, step: Step) -> int:
    """The copies that went out. With no number given, that is all of them."""
    if step.card:
        return _cut_card(draft, step)
    board, covered = step.board or "main", draft.bench.covers(step)
    held = {card: count for card, count in draft.pile(board).items() if covered(card)}
    few = step.some or step.kind == LANDS
    count = step.count if step.count is not None else _few(step) if few else sum(held.values())
    going = weakest(draft, _allowed(draft, count, -1), covered, board)
    if not going and count + (not held):
        why = "all are locked or kept" if held else f"the {_place(board)} has none"
        raise Refusal(f"I cut no {step.kind}: {why}.")
    if not few and (spared := [card for card in held if card.name in draft.frame.locked]):
        draft.remarks.append(f"Locked, so still in: {listed(names_of(spared))}.")
    for card, copies in going.items():
        draft.shift(card.name, -copies, f"You asked to cut {step.kind}.", board=board)
    draft.barred.append(covered)
    draft.land_target -= going.total() if step.kind == LANDS else 0
    return going.total()


def set_count(draft: Draft, step: Step) -> None:
    board, covered = step.board or "main", draft.bench.covers(step)
    held = sum(count for card, count in draft.pile(board).items() if covered(card))
    change = (held if step.count is None else step.count) - held
    if change > 0:
        add(draft, step.but(count=change))
    elif change < 0:
        cut(draft, step.but(count=-change, board=board))
    else:
        draft.remarks.append(f"The {_place(board)} already has {held} {step.card or step.kind}.")
    draft.kept.append(covered)


def swap(draft: Draft, step: Step) -> None:
    """Nothing goes out if nothing can come in, since a refusal discards the whole step."""
    board = _board_of(draft, step)
    going = step.but(board=board, count=step.count if step.count is not None else step.new_count)
    if step.kind and step.new_card and going.count is None:
        going = going.but(count=max(draft.room_for(draft.pool[step.new_card]), 1))
    gone = cut(draft, going if step.card or going.count or step.new_kind else going.but(some=True))
    add(draft, going.incoming.but(count=gone if step.new_count is None else step.new_count))


def move(draft: Draft, step: Step) -> None:
    to: Board = step.board or "side"
    if not draft.rules.sideboard:
        raise Refusal(f"{draft.rules.name} decks have no sideboard.")
    source: Board = "main" if to == "side" else "side"
    before = draft.boards[source].copy()
    cut(draft, step.but(board=source))
    for name, copies in (before - draft.boards[source]).items():
        if copies > open_slots(draft, to):
            raise Refusal(f"The {_place(to)} has no room for {copies} {name}.")
        draft.shift(name, copies, ASKED, board=to)


def _add_card(draft: Draft, card: Card, count: int, board: Board, *, numbered: bool) -> int:
    if why := why_illegal(card, draft.rules):
        raise Refusal(why)
    if not draft.in_identity(card):
        colours = listed(WORDS[colour] for colour in draft.colours) or "colourless"
        raise Refusal(f"{card.name} is outside the commander's colour identity ({colours}).")
    benched = draft.boards["side"][card.name] if board == "main" and card.name != draft.frame.companion else 0
    room, slots = draft.room_for(card) + benched, open_slots(draft, board)
    limit = (
        f"{draft.rules.name} allows {counted(copy_limit(card, draft.rules), 'copy', 'copies')} of {card.name}"
    )
    if count and not room:
        raise Refusal(f"{limit}, and the deck is already at that limit.")
    if count and not slots:
        raise Refusal(f"The {_place(board)} has no room for {card.name}: all else is locked or kept.")
    coming = _allowed(draft, min(count, room, slots), 1)
    if count > min(room, slots) and numbered:
        why = limit if room <= slots else f"The {_place(board)} has no more room"
        draft.problems.append(f"{why}, so I capped it and added {coming}, not {count}.")
    if (over := coming - draft.room_for(card)) > 0:
        draft.shift(card.name, -over, f"{limit}, the sideboard's included.", board="side", asked=False)
    draft.shift(card.name, coming, ASKED, board=board)
    draft.land_target += coming if card.is_basic and board == "main" else 0
    return coming


def _add_kind(draft: Draft, step: Step, count: int, board: Board) -> int:
    if step.kind == LANDS and board == "main":
        add_lands(draft, count, "You asked for more lands.", asked=True)
        draft.land_target += count
        return count
    covered = draft.bench.covers(step)
    coming = best_additions(draft, count, covered)
    if count and not coming:
        raise Refusal(f"I found no more {step.kind} that this deck can play.")
    for card, copies in coming.items():
        reason = f"You asked for {step.kind}. {draft.appraisal.reason(card)}"
        draft.shift(card.name, copies, reason.strip(), board=board)
    if coming.total() < count and step.count is not None:
        draft.problems.append(f"I found only {coming.total()} more {step.kind} that this deck can play.")
    draft.wanted.append(covered)
    return coming.total()


def _cut_card(draft: Draft, step: Step) -> int:
    name, board = step.card, _board_of(draft, step)
    held = draft.boards[board][name]
    if name in draft.frame.commanders:
        raise Refusal(f"{name} is the commander. Name another to take its place: “make … the commander”.")
    if not held:
        raise Refusal(f"{name} isn't in the {_place(board)}.")
    if name in draft.frame.locked:
        raise Refusal(f"{name} is locked. Say “unlock {name}” first.")
    count = step.count if step.count is not None else min(-(-held // 2), A_FEW_COPIES) if step.some else held
    if count > held:
        draft.remarks.append(f"There {'was' if held == 1 else 'were'} only {held} {name} to cut.")
    going = _allowed(draft, min(count, held), -1)
    draft.shift(name, -going, ASKED, board=board)
    draft.barred.append(lambda card: card.name == name)
    if board == "main" and going < held and name in draft.pool and draft.pool[name].is_basic:
        draft.land_target -= going
    return going


def _board_of(draft: Draft, step: Step) -> Board:
    only_benched = draft.boards["side"][step.card] and not draft.boards["main"][step.card]
    return step.board or ("side" if only_benched else "main")


def _usual_count(draft: Draft, step: Step) -> int:
    if not step.card:
        return _few(step)
    card = draft.pool[step.card]
    if card.is_basic or draft.rules.has_commander:
        return A_FEW_COPIES if step.some else 1
    narrow = step.board == "side" or "Legendary" in card.types or card.mana_value > PLAYSET_MANA
    return A_FEW_COPIES if narrow or step.some else draft.rules.copies


def _few(step: Step) -> int:
    return A_FEW_COPIES if step.kind == LANDS else A_FEW


def _allowed(draft: Draft, count: int, sign: int) -> int:
    """The count, within the player's limit on changes."""
    allowance = draft.allowance(sign)
    if count <= allowance:
        return count
    stopped = f"I stopped at your limit of {counted(draft.most or 0, 'change')}."
    if not allowance:
        raise Refusal(stopped)
    draft.problems.append(stopped)
    return allowance


def _place(board: Board) -> str:
    return "sideboard" if board == "side" else "deck"
