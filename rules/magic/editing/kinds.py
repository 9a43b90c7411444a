"""Adding and cutting a kind of card: removal, creatures, lands."""

from functools import cache

from rules.errors import Refusal
from rules.magic.cards.card import Card
from rules.magic.cards.filter import LANDS, CardFilter
from rules.magic.cards.functions import leads_with
from rules.magic.cards.roles import STAPLE_JOBS, job_of
from rules.magic.cards.standing import commander_standing
from rules.magic.editing.additions import Bonus, best_additions
from rules.magic.editing.cuts import weakest
from rules.magic.editing.draft import ASKED_FOR, Draft
from rules.magic.editing.lands import add_lands
from rules.magic.editing.steps import PLACES, Board, Step
from rules.magic.mana.lands import land_of
from rules.magic.mana.symbols import mask_of
from rules.wording import listed

A_FEW, A_FEW_LANDS = 3, 2  # where the player gives no number
# Merit, set by reading what "more removal" and its like bring in.
ITS_PURPOSE = 0.1  # for each sign that the card is played for this, and doesn't just happen to do it
STAPLE = 0.3  # beside a commander, one who asks for removal means Chaos Warp before a Goblin that pings
ADVISED = 0.3
EACH_COLOUR = 0.15


def few(step: Step) -> int:
    return A_FEW_LANDS if step.kind == LANDS else A_FEW


def add_kind(draft: Draft, step: Step, count: int, board: Board) -> int:
    if step.kind == LANDS and board == "main":
        add_lands(draft, count, "You asked for more lands.", asked=True)
        draft.land_target += count
        return count
    covered = draft.bench.covers(step)
    coming = best_additions(draft, count, covered, bonus=_aptness(draft, step.kind, board))
    if count and not coming:
        raise Refusal(f"I found no more {step.kind} that this deck can play.")
    for card, copies in coming.items():
        more = "" if draft.reason(card).lower() == f"{step.kind}." else f" {draft.reason(card)}"
        draft.shift(card.name, copies, f"{ASKED_FOR} {step.kind}.{more}", board=board)
    if coming.total() < count and step.count is not None:
        draft.problems.append(f"I found only {coming.total()} more {step.kind} that this deck can play.")
    jobs = STAPLE_JOBS.intersection(*(card.roles for card in coming))
    draft.wanted.append(lambda card: covered(card) or bool(coming and jobs & card.roles))
    return coming.total()


def cut_kind(draft: Draft, step: Step) -> int:
    board, covered = step.board or "main", draft.bench.covers(step)
    held = {card: count for card, count in draft.pile(board).items() if covered(card)}
    some = step.some or step.kind == LANDS
    count = step.count if step.count is not None else few(step) if some else sum(held.values())
    going = weakest(draft, draft.allowed(count, -1, board), covered, board)
    if not going and (count or not held):
        why = "all are locked or kept" if held else f"the {PLACES[board]} has none"
        raise Refusal(f"I cut no {step.kind}: {why}.")
    if going.total() < count and (spared := [card.name for card in held if card.name in draft.frame.locked]):
        draft.remarks.append(f"Locked, so still in: {listed(spared)}.")
    for card, copies in going.items():
        draft.shift(card.name, -copies, f"You asked to cut {step.kind}.", board=board)
    if step.kind == LANDS and board == "main":
        draft.land_target -= going.total()
    elif board == "main":
        draft.barred.append(going.__contains__)
        draft.unwanted.append(covered)
        if "removal" in step.kind.values("does"):
            draft.unwanted.append(lambda card: not card.roles.isdisjoint({"sweeper", "bounce"}))
    return going.total()


def _aptness(draft: Draft, kind: CardFilter, board: Board) -> Bonus:
    slug, colours = next(iter(kind.values("does")), None), mask_of(draft.colours)

    @cache
    def aptness(card: Card) -> float:
        if card.is_land and (land := land_of(card)):
            return EACH_COLOUR * (land.colours & colours).bit_count()
        signs = (job_of(card) == slug) + 2 * (slug in card.roles) + leads_with(card, slug) if slug else 0
        staple = commander_standing(card) if slug and draft.rules.has_commander else 0
        advised = board == "side" and card.name in draft.advice.sideboard
        return ITS_PURPOSE * signs + STAPLE * staple + ADVISED * advised

    return aptness
