"""Bringing a deck's price down for the least loss."""

from collections.abc import Collection, Iterator
from math import ceil

from rules.magic.budget.market import Board, Market, Swap, dollars
from rules.magic.budget.substitutes import fits_for
from rules.magic.card import Card, Pool
from rules.magic.deck import Deck
from rules.magic.expert import Appraisal
from rules.magic.price import deck_price
from rules.selection import Quota, select

USUAL_CUT = 0.3  # of the price, where the player names none
NOT_WORTH_CUTTING = 0.25  # dollars
PRICE_STEPS = (0.7, 0.3, 0.1, 0.02)
"""Shares of a card's price. The best few stand-ins under each are offered to the solver."""
AT_EACH_STEP = 3
SIDEBOARD_LOSS = 0.4  # of a main-deck card's
ANY_CHANGE = 0.02  # a loss of its own, so that few cards change
DOLLAR_OVER = 100


def cut_price(
    deck: Deck, appraisal: Appraisal, pool: Pool, target: float | None, keep: Collection[str]
) -> list[Swap]:
    """Swaps that bring the price to the target, or as near as stand-ins can."""
    price = deck_price(deck, pool) or 0
    saving = price * USUAL_CUT if target is None else price - target
    if saving <= 0:
        return []
    market = Market(deck, pool)
    offers = dict(_offers(market, appraisal, {*keep, *deck.locked, deck.companion or ""}, saving))
    if not offers:
        return []
    saved = [dollars(swap.out) - dollars(swap.into) for swap in offers]
    quotas = [Quota(saved, least=saving + 0.001, penalty=DOLLAR_OVER)]
    places = {(swap.out, swap.board): swap.copies for swap in offers}
    quotas += [
        Quota([(swap.out, swap.board) == place for swap in offers], most=n) for place, n in places.items()
    ]
    added = dict.fromkeys(swap.into for swap in offers)
    quotas += [
        Quota([swap.into == card for swap in offers], most=_most_added(card, market)) for card in added
    ]
    taken = select(
        list(offers.values()), quotas, most=[swap.copies for swap in offers], gap=0.02, seconds=0.4
    )
    return [
        swap._replace(copies=int(n))
        for swap, n in zip(offers, () if taken is None else taken, strict=False)
        if n
    ]


def _offers(
    market: Market, appraisal: Appraisal, keep: set[str], saving: float
) -> Iterator[tuple[Swap, float]]:
    """Each swap that could be made, for all copies, and what one copy of it gains."""
    boards: dict[Board, dict[str, int]] = {"main": market.deck.cards, "sideboard": market.deck.sideboard}
    held = [
        (market.pool[name], copies, board)
        for board, cards in boards.items()
        for name, copies in cards.items()
        if name in market.pool and name not in keep
    ]
    reach = 0.0
    for card, copies, board in sorted(held, key=lambda entry: -dollars(entry[0])):
        if dollars(card) < NOT_WORTH_CUTTING or reach > 3 * saving:  # the dearest cards give choice enough
            return
        reach += dollars(card) * copies
        fits = fits_for(card, market, appraisal)
        if not card.is_land:
            fits |= fits_for(card, market, appraisal, max(dollars(card) * PRICE_STEPS[-1], NOT_WORTH_CUTTING))
        ranked = sorted(fits, key=lambda other: -fits[other])
        limits = [max(dollars(card) * step, NOT_WORTH_CUTTING) for step in PRICE_STEPS]
        picks = [
            pick for limit in limits for pick in [c for c in ranked if dollars(c) <= limit][:AT_EACH_STEP]
        ]
        for into in dict.fromkeys(picks + [other for other in ranked if not dollars(other)]):
            reason = f"${dollars(into):.2f} in place of {card.front_name} at ${dollars(card):.2f}"
            gain = (
                min(fits[into], 0)
                * (0.5 + appraisal.worth(card))
                * (1 if board == "main" else SIDEBOARD_LOSS)
            )
            yield Swap(card, into, copies, board, reason), gain - ANY_CHANGE


def _most_added(card: Card, market: Market) -> int:
    """Each land is judged as if it alone changed, so one basic mustn't take all the places."""
    if not card.is_basic:
        return market.room(card)
    nonbasics = sum(copies for land, copies in market.main.items() if land.is_land and not land.is_basic)
    return ceil(nonbasics / max(len(market.colours), 1))
