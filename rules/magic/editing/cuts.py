"""Which cards go out, where the player didn't name them."""

from collections import Counter
from functools import cache

from rules.magic.cards.card import Card, CardTest
from rules.magic.cards.roles import STAPLE_JOBS, job_of
from rules.magic.editing.draft import ASKED_FOR, Draft
from rules.magic.editing.steps import Board
from rules.magic.mana import castability
from rules.magic.mana.exchange import does_more

CHOSEN = 1.0  # merit of a card that the player once named, so that it goes last
COMBO_PIECE, ASKED_KIND, RELIED_ON = 0.3, 0.3, 0.8
SAME_JOB = 0.15  # merit lost by a card whose job the newcomer does
STAPLE_JOB = 0.05  # ramp, answers and draw: a deck misses the job more than the card
SAME_CARD = 0.02  # so that two slots come from one card rather than from two
BASIC_FIRST = 0.03  # castability that cutting a nonbasic must save, since it may do more than make mana


def weakest(
    draft: Draft, count: int, fits: CardTest, board: Board = "main", making_way_for: tuple[Card, ...] = ()
) -> Counter[Card]:
    """Up to `count` copies that fit and that the deck would miss least, the weakest first."""
    left = Counter({c: held for c, held in draft.pile(board).items() if fits(c) and not draft.is_fixed(c)})
    chosen: Counter[Card] = Counter()
    jobs, attached = {job_of(card) for card in making_way_for} & STAPLE_JOBS, attachments(draft)

    @cache
    def loss(card: Card, copy: int) -> float:
        job = job_of(card)
        need = -SAME_JOB if job in jobs else STAPLE_JOB * (job in STAPLE_JOBS)
        advised = board == "side" and draft.advice.sideboard.get(card.name, 0) >= copy
        relied = RELIED_ON * (board == "main" and draft.merits.support.relies_on(card))
        return draft.merit(card, copy) + need + attached.get(card.name, 0) + advised / 2 + relied

    everything = count >= left.total()
    for _ in range(min(count, left.total())):
        spells = [card for card in +left if board == "side" or everything or not card.is_land]
        going = min(spells, key=lambda c: loss(c, left[c]) - SAME_CARD * (c in chosen), default=None)
        going = going or _spare_land(draft, +left, chosen)
        chosen[going] += 1
        left[going] -= 1
    return chosen


def attachments(draft: Draft) -> dict[str, float]:
    """The merit that cards have beyond the appraisal's."""
    combos = (
        draft.bench.lore().combos_among(draft.deck.copies, draft.frame.commanders)
        if draft.rules.has_commander
        else ()
    )
    pieces = {name: COMBO_PIECE for combo in combos for name in combo.cards}
    asked = {name: ASKED_KIND for name, why in draft.original.reasons.items() if why.startswith(ASKED_FOR)}
    return asked | pieces | dict.fromkeys(draft.brief.include, CHOSEN)


def _spare_land(draft: Draft, left: Counter[Card], gone: Counter[Card]) -> Card:
    """The last basic of a type stays, for whatever searches for one."""
    pile, leaders = Counter(draft.pile()) - gone, draft.frame.leaders(draft.pool)
    basics = [card for card in left if card.is_basic and left[card] > 1]
    plain = [
        card for card in left if not (card.is_basic or does_more(card) or card.name in draft.brief.include)
    ]

    def loss(card: Card) -> float:
        return BASIC_FIRST * (not card.is_basic) - castability(pile - Counter([card]), leaders).score

    # Weighing a land costs a millisecond, so the others wait until no basic can be spared.
    likely = basics or plain or [*left]
    return min(likely, key=loss) if likely[1:] else likely[0]
