"""A mana base for a deck's spells."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from rules.magic.cards.card import Card, Pile
from rules.magic.cards.colours import within
from rules.magic.decks.formats import Format
from rules.magic.decks.legality import copy_limit
from rules.magic.decks.price import FREE, cost_of, known_price
from rules.magic.mana.estimate import Estimate
from rules.magic.mana.lands import TRON_PIECES, land_of
from rules.magic.mana.search import Search
from rules.magic.mana.shortlist import Option, shortlist, suited
from rules.magic.mana.supply import Setting
from rules.magic.mana.tuning import tuned
from rules.magic.mana.worth import STAPLE, Worth

TOO_FEW_TO_TUNE = 4  # open slots: the simulation costs 100 ms, and can hardly tell so few lands apart


def mana_base(
    spells: Pile,
    count: int,
    format: Format,  # noqa: A002
    lands: Sequence[Card],
    *,
    commanders: Sequence[Card] = (),
    fixed: Pile | None = None,
    popularity: Mapping[str, float] | None = None,
    budget: float | None = None,
) -> dict[Card, int]:
    """Exactly `count` of the `lands`, the most played first.

    `fixed` lands count toward `count` and `budget`. `popularity` is the mean copies in similar real decks.
    """
    kept = Counter(list(Counter(fixed or {}).elements())[: max(count, 0)])
    if kept.total() >= count:
        return dict(kept)
    size = sum(spells.values()) + count
    worth = Worth(Setting.of(spells, commanders, size, duel=not format.multiplayer), format, popularity or {})
    kept = _with_tron(kept, worth, lands, count, budget)
    spare = None if budget is None else max(0, budget - cost_of(kept))
    filler = _filler(worth, lands, count - kept.total(), kept, cheapest=spare is not None)
    if not worth.spells.needs:
        return dict(kept + filler)

    faces = Counter({card: copies for card, copies in spells.items() if land_of(card)})
    held = kept + faces
    options = shortlist(worth, lands, count, spare)
    listed = {option.card for option in options}
    options += [
        Option(card, land, ()) for card in held + filler if card not in listed and (land := land_of(card))
    ]
    least = np.array([held[option.card] for option in options], float)
    start = least + [filler[option.card] for option in options]
    estimate = Estimate(worth.setting, [option.land for option in options], count=int(start.sum()), deck=size)
    search = Search(estimate, options, least=least, basics=worth.basics_wanted(count), budget=spare)
    found = search.improved(start)
    added = (tuned(search, found, size) if filler.total() > TOO_FEW_TO_TUNE else found) - least
    chosen = kept + Counter({option.card: int(n) for option, n in zip(options, added, strict=True)})
    return dict(chosen.most_common())


def _with_tron(
    kept: Counter[Card], worth: Worth, lands: Sequence[Card], count: int, budget: float | None
) -> Counter[Card]:
    """Urza's three lands come as whole playsets or not at all."""
    played = (card for card in lands if worth.played(card) >= STAPLE or card in kept)
    pieces = Counter({card: worth.rules.copies for card in played if (land := land_of(card)) and land.tron})
    both = kept | pieces
    affordable = budget is None or sum(known_price(card) * n for card, n in both.items()) <= budget
    return (
        both
        if len(pieces) == TRON_PIECES and pieces.keys() - kept.keys() and both.total() < count and affordable
        else kept
    )


def _filler(worth: Worth, lands: Sequence[Card], count: int, kept: Pile, *, cheapest: bool) -> Counter[Card]:
    """A legal base to start from: basics in turn or, for a colourless commander, other lands."""
    plain = [card for card in lands if card.name in FREE]
    basics = [card for card in plain if suited(worth, card)]
    if basics or not worth.spells.commanders:
        return Counter((basics or plain)[place % len(basics or plain[:1])] for place in range(count))
    legal = [
        card for card in lands if within(card.identity, worth.identity) and card.produces and card not in kept
    ]
    legal.sort(key=lambda card: (not (cheapest or card.is_basic), known_price(card)))
    copies = [card for card in legal for _ in range(min(count, copy_limit(card, worth.rules)))]
    return Counter((copies + plain[:1] * count)[:count])  # Brawl lets it have basics of any one type
