"""Which cards come in or go out, where the player didn't name them."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice

from rules.magic.card import Card
from rules.magic.colours import within
from rules.magic.companions import CONDITIONS
from rules.magic.edits.draft import Draft, Test
from rules.magic.edits.power import within_limits
from rules.magic.edits.steps import Board
from rules.magic.mana import castability
from rules.magic.price import deck_price, price_of

WIDER_SEARCH = 120  # of the best known cards, weighed when the expert's candidates hold too few of a kind
ENOUGH_CANDIDATES = 8
SAME_JOB = 0.12  # worth, enough that a mana rock replaces a mana rock unless it is far weaker
SAME_COST = 0.02  # worth lost for each mana of difference from the card replaced
ANOTHER_COPY = 0.04  # worth, so that four slots take one playset rather than four singles
BASIC_FIRST = 0.03  # castability that cutting a nonbasic must save, since it may do more than make mana


def admits(draft: Draft) -> Test:
    """Whether a card may come in without being named."""
    brief, colours, companion = draft.brief, draft.colours, CONDITIONS.get(draft.frame.companion or "")
    commanded, allowed = bool(draft.frame.commanders), within_limits(draft)

    def test(card: Card) -> bool:
        return (
            (within(card.identity, colours) if commanded else within(card.colours, colours))
            and draft.room_for(card) > 0
            and card.name not in brief.avoid
            and card.functions.isdisjoint(brief.avoid_functions)
            and allowed(card)
            and not any(rule(card) for rule in (*draft.barred, *draft.kept))
            and not (
                companion and companion.breakers({**draft.pile(), card: draft.boards["main"][card.name] + 1})
            )
        )

    return test


def spending_money(draft: Draft) -> float | None:
    """What is left of the deck's budget, if it has one."""
    price = deck_price(draft.deck, draft.pool)
    return None if draft.brief.budget is None or price is None else max(draft.brief.budget - price, 0)


def best_additions(draft: Draft, count: int, fits: Test, replacing: tuple[Card, ...] = ()) -> Counter[Card]:
    """Up to `count` copies that fit, within the budget wherever some card is."""
    options = _options(draft, fits, count)
    worth = cache(draft.appraisal.worth)
    chosen: Counter[Card] = Counter()
    money = spending_money(draft)
    room = {card: draft.room_for(card) for card in options}
    for place in range(count):
        open_to = [card for card in options if chosen[card] < room[card]]
        if money is not None and open_to:
            most = max(money / (count - place), min(map(_price, open_to)))
            open_to = [card for card in open_to if _price(card) <= most]
        if not open_to:
            break
        gone = replacing[place] if place < len(replacing) else None
        held = {card: draft.boards["main"][card.name] + chosen[card] for card in open_to}
        value = {c: worth(c, n + 1) + ANOTHER_COPY * (n > 0) + _likeness(c, gone) for c, n in held.items()}
        best = max(value, key=value.__getitem__)
        chosen[best] += 1
        money = None if money is None else money - _price(best)
    return chosen


def weakest(draft: Draft, count: int, fits: Test, board: Board = "main") -> Counter[Card]:
    """Up to `count` copies that fit and that the deck would miss least."""
    left = {card: held for card, held in draft.pile(board).items() if fits(card) and not draft.is_fixed(card)}
    worth = cache(draft.appraisal.worth)
    chosen: Counter[Card] = Counter()

    def loss(card: Card) -> tuple[bool, float]:
        if card.is_land and board == "main":
            without = Counter(draft.pile()) - chosen - Counter([card])
            cast = castability(without, draft.frame.leaders(draft.pool)).score
            return True, BASIC_FIRST * (not card.is_basic) - cast
        return False, worth(card, left[card] - chosen[card]) - ANOTHER_COPY * (card in chosen)

    for _ in range(min(count, sum(left.values()))):
        open_to = [card for card in left if chosen[card] < left[card]]
        # Weighing a land costs a millisecond, so it waits until no spell or basic is left to weigh.
        likely = [c for c in open_to if not c.is_land] or [c for c in open_to if c.is_basic] or open_to
        chosen[min(likely, key=loss)] += 1
    return chosen


def _options(draft: Draft, fits: Test, count: int) -> list[Card]:
    admitted = admits(draft)
    known = dict.fromkeys([*draft.appraisal.candidates(), *draft.pile()])
    options = [card for card in known if fits(card) and admitted(card)]
    if len(options) >= max(ENOUGH_CANDIDATES, count):
        return options
    wider: Iterator[Card] = filter(admitted, filter(fits, draft.bench.legal_in(draft.frame.format)))
    return list(dict.fromkeys([*options, *islice(wider, WIDER_SEARCH)]))


def _likeness(card: Card, gone: Card | None) -> float:
    if gone is None:
        return 0
    same_job = bool(card.functions & gone.functions) or (card.is_creature and gone.is_creature)
    return SAME_JOB * same_job - SAME_COST * abs(card.mana_value - gone.mana_value)


def _price(card: Card) -> float:
    price = price_of(card)
    return float("inf") if price is None else price
