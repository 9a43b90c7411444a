"""How many copies of each spell to play, once the spells are chosen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rules.magic.cards.card import Card
from rules.selection import Quota, select

UNTIDY = {1: 0.4, 2: 0.14, 3: 0.03}
"""The value lost for playing so few of a card. It makes a deck run mostly fours, as players build them."""


class Slot(NamedTuple):
    card: Card
    value: float
    forced: bool = False


def taken(slots: Sequence[Slot], quotas: Sequence[Quota], gap: float) -> dict[Card, int] | None:
    """The best copies, each on its own merit. A quota has a weight for each slot."""
    if not slots:
        return None
    takes = select([slot.value for slot in slots], quotas, least=[slot.forced for slot in slots], gap=gap)
    if takes is None:
        return None
    return dict(Counter(slot.card for slot, take in zip(slots, takes, strict=True) if take))


def tidiest(
    slots: Sequence[Slot], quotas: Sequence[Quota], excused: Mapping[Card, int]
) -> dict[Card, int] | None:
    """The same choice, with a price on one-ofs and pairs. A card is `excused` from that many copies up."""
    places: dict[Card, list[int]] = {}
    for place, slot in enumerate(slots):
        places.setdefault(slot.card, []).append(place)
    options = [
        (card, copies)
        for card, own in places.items()
        for copies in range(sum(slots[place].forced for place in own), len(own) + 1)
    ]
    holds = np.zeros((len(options), len(slots)))
    for row, (card, copies) in enumerate(options):
        holds[row, places[card][:copies]] = 1
    untidy = [UNTIDY.get(copies, 0) * (copies < excused[card]) for card, copies in options]
    bounds = [replace(quota, weights=holds @ np.asarray(quota.weights, float)) for quota in quotas]
    bounds += [Quota([own == card for own, _ in options], 1, 1) for card in places]
    takes = select(holds @ [slot.value for slot in slots] - untidy, bounds, gap=0.003)
    if takes is None:
        return None
    return {card: copies for (card, copies), take in zip(options, takes, strict=True) if take and copies}
