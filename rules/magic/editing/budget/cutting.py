"""Bringing a deck's price down for the least loss."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from rules.magic.building.expert import Appraisal
from rules.magic.cards.card import Card, CardTest, Pool
from rules.magic.cards.similarity import Similarity
from rules.magic.decks.deck import Deck
from rules.magic.decks.price import DOLLARS, Prices
from rules.magic.editing.budget.market import Market, Swap
from rules.magic.editing.budget.substitutes import fits_for
from rules.magic.editing.steps import Board

USUAL_CUT = 0.3  # of the price, where the player names none
NOT_WORTH_CUTTING = 0.2  # dollars, euros or tickets
BARGAIN = 0.05  # of a card's price: stand-ins under it are looked for apart, or the best would hide them
MOST_CARDS = 65  # of the dearest, which is every spell of a real deck
SIDEBOARD_LOSS = 0.4  # of a main-deck card's
ANY_CHANGE = 0.02  # a loss of its own, so that few cards change
RATES = tuple(0.0005 * 1.3**step for step in range(45))
"""What a dollar saved may cost the deck. Each is tried in turn, until enough is saved."""


class Cut(NamedTuple):
    """Of one copy."""

    out: Card
    into: Card
    board: Board
    loss: float
    saved: float

    @property
    def rate(self) -> float:
        return self.loss / self.saved


def cut_price(
    deck: Deck,
    appraisal: Appraisal,
    pool: Pool,
    similarity: Similarity,
    target: float | None,
    keep: Collection[str],
    allows: CardTest | None = None,
    prices: Prices = DOLLARS,
) -> list[Swap]:
    """Swaps that bring the price to the target, or as near as stand-ins can."""
    price = prices.total(deck, pool) or 0
    saving = price * USUAL_CUT if target is None else price - target
    if saving <= 0:
        return []
    market, kept = (
        Market(deck, pool, similarity, appraisal, allows=allows, prices=prices),
        {*keep, *deck.locked, deck.companion or ""},
    )
    choices = list(_choices(market, kept, saving))
    ladder = list(_land_ladder(market, kept, saving))
    cuts: list[Cut] = []
    for rate in RATES:
        offered = [*_best_at(rate, choices, market), *((step, cut) for step, cut in ladder if step <= rate)]
        cuts, saved = [], 0.0
        for _, cut in sorted(offered, key=lambda pair: pair[0]):
            cuts.append(cut)
            if (saved := saved + cut.saved) >= saving:
                return _as_swaps(_needed(cuts, saved - saving))
    return _as_swaps(cuts)


def _needed(cuts: list[Cut], spare: float) -> list[Cut]:
    """The last cut may save so much that some earlier ones can be spared. Land cuts build on each other."""
    needed = list(cuts)
    for cut in sorted(cuts, key=lambda cut: -cut.loss):
        if cut.saved <= spare and not cut.out.is_land:
            needed.remove(cut)
            spare -= cut.saved
    return needed


def _choices(market: Market, kept: set[str], saving: float) -> Iterator[list[Cut]]:
    """For each copy of the dearer spells and sideboard cards, the cuts that could be made."""
    boards: dict[Board, dict[str, int]] = {"main": market.deck.cards, "side": market.deck.sideboard}
    held = [
        (card, copies, board)
        for board, cards in boards.items()
        for name, copies in cards.items()
        if (card := market.pool.get(name)) and name not in kept
    ]
    reach = 0.0
    for card, copies, board in sorted(held, key=lambda entry: -market.price(entry[0]))[:MOST_CARDS]:
        if (
            market.price(card) < NOT_WORTH_CUTTING or reach > 2.5 * saving
        ):  # the dearest cards give choice enough
            return
        reach += market.price(card) * copies
        if card.is_land and board == "main" and market.exchange:
            continue
        fits = fits_for(card, market, None)
        fits |= fits_for(card, market, max(market.price(card) * BARGAIN, NOT_WORTH_CUTTING))
        weight = (0.5 + max(market.merits.of(card), 0)) * (1 if board == "main" else SIDEBOARD_LOSS)
        cuts = [
            Cut(
                card, into, board, max(-fit, 0) * weight + ANY_CHANGE, market.price(card) - market.price(into)
            )
            for into, fit in fits.items()
        ]
        yield from [cuts] * copies


def _best_at(rate: float, choices: list[list[Cut]], market: Market) -> Iterator[tuple[float, Cut]]:
    """For each copy, the cut that gains most at this rate, if any does. Each comes with its own rate."""
    added = Counter[Card]()
    for cuts in choices:
        paying = sorted(
            (cut for cut in cuts if cut.rate <= rate), key=lambda cut: cut.loss - rate * cut.saved
        )
        if best := next((cut for cut in paying if added[cut.into] < market.room(cut.into)), None):
            added[best.into] += 1
            yield best.rate, best


def _land_ladder(market: Market, kept: set[str], saving: float) -> Iterator[tuple[float, Cut]]:
    """Cuts to the lands, each judged after those before it, with the highest rate so far.

    A cut only gets worse as others are made, so it is judged again only when it comes to the top.
    """
    copies = Counter({card: n for card, n in market.main.items() if card.is_land and card.name not in kept})
    waiting = [(0.0, card.name) for card in copies]
    heapify(waiting)
    highest = 0.0
    while waiting and saving > 0 and market.exchange:
        out = market.pool[heappop(waiting)[1]]
        if not copies[out] or not (cut := _best_land_cut(out, market)):
            continue
        heappush(waiting, (cut.rate, out.name))
        if cut.rate <= waiting[0][0]:
            market.exchange.swap(out, cut.into)
            copies.update({out: -1, cut.into: 1})
            heappush(waiting, (cut.rate, cut.into.name))
            saving, highest = saving - cut.saved, max(highest, cut.rate)
            yield highest, cut


def _best_land_cut(out: Card, market: Market) -> Cut | None:
    if market.price(out) < NOT_WORTH_CUTTING:
        return None
    gains = market.land_gains(out).items()
    cuts = (
        Cut(out, into, "main", max(-gain, 0) + ANY_CHANGE, market.price(out) - market.price(into))
        for into, gain in gains
    )
    return min(
        (cut for cut in cuts if cut.saved > market.price(out) / 4), key=lambda cut: cut.rate, default=None
    )


def _as_swaps(cuts: Iterable[Cut]) -> list[Swap]:
    """A land that came in and was cut in its turn is left out of the telling."""
    pairs: list[tuple[Card, Card, Board]] = []
    for out, into, board, *_ in cuts:
        if earlier := next((pair for pair in pairs if out.is_land and pair[1:] == (out, board)), None):
            pairs[pairs.index(earlier)] = earlier[0], into, board
        else:
            pairs.append((out, into, board))
    return [Swap(out, into, copies, board) for (out, into, board), copies in Counter(pairs).items()]
