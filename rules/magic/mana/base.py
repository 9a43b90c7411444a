"""A mana base for a deck's spells."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import inf

import numpy as np

from rules.magic.card import Card, Pile
from rules.magic.colours import within
from rules.magic.formats import Format
from rules.magic.legality import copy_limit
from rules.magic.mana.estimate import Estimate
from rules.magic.mana.lands import TRON_PIECES, land_of
from rules.magic.mana.search import Search
from rules.magic.mana.shortlist import STAPLE, Option, Shortlist
from rules.magic.mana.supply import Setting
from rules.magic.mana.tuning import tuned
from rules.magic.price import FREE, price_of

BASICS_IN_SINGLETON = (0, 0.55, 0.33, 0.2, 0.14, 0.14)
"""The least share of basics, by the deck's number of colours."""
BASICS_IN_SIXTY = 2
BASICS_TO_FIND = 5  # more, for a deck full of spells that search for them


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
    kept |= _tron(lands, popularity or {}, format, count - kept.total(), budget)
    size = sum(spells.values()) + count
    setting = Setting.of(spells, commanders, size)
    shortlist = Shortlist(setting, format, count, popularity or {})
    held = kept + Counter({card: copies for card, copies in spells.items() if land_of(card)})
    options = _with_held(shortlist, shortlist.options(lands, budget), held)
    least = np.array([held[option.card] for option in options], float)
    spare = None if budget is None else budget - sum((price_of(c) or 0) * n for c, n in kept.items())
    filler = _filler(shortlist, lands, count - kept.total(), spare, kept)
    options = _with_held(shortlist, options, filler)
    least = np.pad(least, (0, len(options) - len(least)))
    base = least + [filler[option.card] for option in options]
    if setting.spells.needs:
        estimate = Estimate(setting, [option.land for option in options], count=int(base.sum()), deck=size)
        limit = None if spare is None else max(spare, 0) + least @ [price_of(o.card) or 0 for o in options]
        search = Search(estimate, options, least=least, basics=_basics_wanted(shortlist), budget=limit)
        base = tuned(search, search.improved(base), size)
    chosen = kept + Counter({o.card: int(copies) for o, copies in zip(options, base - least, strict=True)})
    return dict(chosen.most_common())


def _tron(
    lands: Sequence[Card], popularity: Mapping[str, float], rules: Format, room: int, budget: float | None
) -> Counter[Card]:
    """Urza's three lands come as twelve cards or not at all."""
    played = (card for card in lands if popularity.get(card.name, 0) >= STAPLE)
    pieces = Counter({card: rules.copies for card in played if (land := land_of(card)) and land.tron})
    price = sum((price_of(card) or inf) * copies for card, copies in pieces.items())
    whole = len(pieces) == TRON_PIECES and pieces.total() < room and (budget is None or price <= budget / 2)
    return pieces if whole else Counter()


def _with_held(shortlist: Shortlist, options: list[Option], held: Pile) -> list[Option]:
    """Add the lands that the deck holds already. The search adds no more of them."""
    listed = {option.card for option in options}
    return options + [
        Option(card, land, ()) for card in held if card not in listed and (land := land_of(card))
    ]


def _filler(
    shortlist: Shortlist, lands: Sequence[Card], count: int, budget: float | None, kept: Pile
) -> Counter[Card]:
    """A legal base to start from: basics in turn or, for a colourless commander, the cheapest lands."""
    plain = [card for card in lands if card.name in FREE]
    basics = [card for card in plain if shortlist.suited(card)]
    if not basics and shortlist.spells.commanders:
        legal = [card for card in lands if within(card.identity, shortlist.identity) and card not in kept]
        legal.sort(
            key=lambda card: (
                budget is None and not card.is_basic,
                price_of(card) is None,
                price_of(card) or 0,
            )
        )
        copies = [
            card
            for card in legal
            for _ in range(min(count, copy_limit(card, shortlist.rules)))
            if card.produces
        ]
        if len(copies) >= count:
            return Counter(copies[:count])
    basics = basics or plain[:1]
    return Counter(basics[place % len(basics)] for place in range(count))


def _basics_wanted(shortlist: Shortlist) -> int:
    to_find = BASICS_TO_FIND * shortlist.synergy.wishes.get("basics", 0)
    if shortlist.rules.has_commander:
        return round(BASICS_IN_SINGLETON[len(shortlist.identity)] * shortlist.count + to_find)
    return 0 if shortlist.popularity else round(BASICS_IN_SIXTY + to_find)
