"""Making a deck, or one of its cards, cheaper."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from rules.errors import Refusal
from rules.magic.cards.card import Card, CardTest
from rules.magic.decks.price import DOLLARS, deck_price, dollars
from rules.magic.editing.additions import ALIKE, BULK, admits
from rules.magic.editing.budget import Swap, cut_price, stand_ins
from rules.magic.editing.draft import Draft
from rules.magic.editing.power import within_limits
from rules.magic.editing.steps import BOARDS, Board, Step
from rules.wording import money

BARGAINS = 150  # the most cards that one tweak scrapes, and the most that it chooses among


def cheaper(draft: Draft, step: Step) -> None:
    price = deck_price(draft.deck, draft.pool)
    if price is None:
        raise Refusal("These cards have no prices, so I can't make the deck cheaper.")
    if step.card:
        _stand_in(draft, step.card, step.budget)
        return
    if step.budget is not None:
        draft.rebrief(budget=step.budget)
    if step.budget is not None and price <= step.budget:
        draft.remarks.append(f"At {money(price)} it is already within {money(step.budget)}.")
    else:
        _cut_price(draft, step)


def keep_budget(draft: Draft) -> None:
    """The bot's own picks never take a deck over its budget. A card that the player names may."""
    budget, made = draft.brief.budget, len(draft.changes)
    was_within = budget is not None and (deck_price(draft.original, draft.pool) or 0) <= budget
    named = (draft.added() | draft.added("side")) & draft.brief.include.keys()
    if was_within and _is_over(draft, budget) and not named and draft.most is None:
        with suppress(Refusal):
            _cut_price(draft, Step(do="cheaper", budget=budget))
        upkeep = (
            c.but(asked=False, reason=f"Keeps it within budget: {c.reason}") for c in draft.changes[made:]
        )
        draft.changes[made:] = upkeep


def _stand_in(draft: Draft, name: str, under: float | None) -> None:
    board: Board = "main" if draft.boards["main"][name] else "side"
    left = min(draft.boards[board][name], draft.allowance(1, board))
    if not left or name in draft.frame.locked or name not in draft.pool:
        raise Refusal(f"{name} is locked." if name in draft.frame.locked else f"I can't swap out {name}.")
    card = draft.pool[name]
    options = [
        *filter(
            admits(draft),
            stand_ins(
                card,
                draft.deck,
                draft.appraisal,
                draft.pool,
                draft.bench.similarity,
                under,
                draft.bench.prices,
            ),
        )
    ]
    if not options:
        raise Refusal(f"I found nothing cheaper that does the job of {name}.")
    for option in options:
        left -= _swap(draft, Swap(card, option, left, board))


def _cut_price(draft: Draft, step: Step) -> None:
    added, made = draft.added() | draft.added("side"), len(draft.changes)
    covered = draft.bench.covers(step) if step.kind else lambda card: True

    def movable(card: Card) -> bool:
        named = card.name in added or card.name == draft.frame.companion
        return covered(card) and not (named or draft.is_fixed(card))

    prices = draft.bench.prices if step.budget is None else DOLLARS
    # Cards that the player once named go only when all the others aren't enough.
    for spared in dict.fromkeys([tuple(draft.brief.include), ()]):
        keep = {card.name for card in _held(draft) if not movable(card) or card.name in spared}
        swaps = cut_price(
            draft.deck,
            draft.appraisal,
            draft.pool,
            draft.bench.similarity,
            step.budget,
            keep,
            admits(draft),
            prices,
        )
        for swap in (
            swaps
            if draft.most is None
            else sorted(swaps, key=lambda s: prices.each(s.into) - prices.each(s.out))
        ):
            _swap(draft, swap)
        if not _is_over(draft, step.budget) and len(draft.changes) > made:
            return
    _scrape(draft, step.budget, movable)
    if len(draft.changes) == made:
        raise Refusal("I found nothing cheaper for the cards that I may change.")


def _scrape(draft: Draft, budget: float | None, movable: CardTest) -> None:
    """Where stand-ins run out, the sideboard shrinks, and then dear spells give way to any cheaper ones."""
    for card in sorted(filter(movable, draft.pile("side")), key=dollars, reverse=True):
        if _is_over(draft, budget) and draft.most is None:
            draft.shift(card.name, -draft.boards["side"][card.name], "The budget has no room.", board="side")
    if budget is None or (over := (deck_price(draft.deck, draft.pool) or 0) - budget) <= 0:
        return
    spells = (card for card in draft.pile() if movable(card) and not card.is_land)
    known = dict.fromkeys([*draft.appraisal.candidates(), *draft.bench.legal_in(draft.frame.format)])
    cheap = (
        card for card in known if not card.is_land and 0 < dollars(card) <= max(budget / draft.size, BULK)
    )
    options = list(islice(filter(admits(draft), cheap), BARGAINS))
    for card in sorted(spells, key=dollars, reverse=True)[:BARGAINS]:
        like = draft.bench.similarity.to(card)
        for into in sorted(options, key=lambda other: -draft.merit(other) - ALIKE * like(other)):
            if over <= 0 or not draft.boards["main"][card.name]:
                break
            if dollars(into) <= dollars(card) / 2:
                swap = Swap(card, into, draft.boards["main"][card.name])
                over -= (dollars(card) - dollars(into)) * _swap(draft, swap)


def _swap(draft: Draft, swap: Swap) -> int:
    """The copies swapped."""
    out, into, _, board = swap
    copies = min(swap.copies, draft.allowance(1, board), draft.room_for(into), draft.boards[board][out.name])
    if copies and within_limits(draft)(into):  # two stand-ins can make a combo that neither makes alone
        each, show = draft.bench.prices.each, draft.bench.prices.show
        price = show(each(into)) if each(into) else "Free"
        draft.shift(out.name, -copies, f"{show(each(out))} a copy.", board=board)
        draft.shift(into.name, copies, f"{price}, in place of {out.front_name}.", board=board)
        return copies
    return 0


def _held(draft: Draft) -> Iterator[Card]:
    return (card for board in BOARDS for card in draft.pile(board))


def _is_over(draft: Draft, budget: float | None) -> bool:
    return budget is not None and (deck_price(draft.deck, draft.pool) or 0) > budget
