"""What a finished deck gains or loses by changing one land for another."""

from collections.abc import Iterable, Sequence

import numpy as np

from rules.magic.cards.card import Card, Pile
from rules.magic.decks.formats import Format
from rules.magic.mana.estimate import Estimate
from rules.magic.mana.lands import land_of
from rules.magic.mana.search import Search
from rules.magic.mana.shortlist import Option, shortlist
from rules.magic.mana.supply import Setting
from rules.magic.mana.worth import SLIGHT, Worth

CLEAR_GAIN = 0.003
POCKET_MONEY = 1.0  # a second shortlist of lands under this price, which the best would crowd out


class LandExchange:
    """The deck must hold a land, and a spell that costs mana."""

    def __init__(self, main: Pile, commanders: Sequence[Card], rules: Format, lands: Sequence[Card]) -> None:
        held = {card: land for card in main if (land := land_of(card))}
        size, count = sum(main.values()), sum(main[card] for card in held)
        # Its owner is trusted to know why it plays a land that does more than make one mana.
        chosen = {card.name: float(main[card]) for card in held if does_more(card)}
        chosen |= {card.name: 1.0 for card in held if card.is_basic}
        worth = Worth(Setting.of(main, commanders, size, duel=not rules.multiplayer), rules, chosen)
        options = {o.card: o for price in (None, POCKET_MONEY) for o in shortlist(worth, lands, count, price)}
        for card in [card for card in held if card not in options]:
            options[card] = Option(card, held[card], worth.of_copies(card, held[card], main[card]))
        self._cards = list(options)
        self._base = np.array([main.get(card, 0) for card in options], float)
        self._places, self._first = {card: place for place, card in enumerate(options)}, self._base.copy()
        estimate = Estimate(worth.setting, [o.land for o in options.values()], count=count, deck=size)
        none = np.zeros(len(options))
        self._search = Search(
            estimate, [*options.values()], least=none, basics=worth.basics_wanted(count), budget=None
        )

    def gains(self, out: Card) -> dict[Card, float]:
        """For each land that could take one copy's place, in the chance of casting a spell on time."""
        bases = self._search.swaps(self._base, self._places[out])
        merits = self._search.merit(bases)
        added = (bases[1:] - self._base).argmax(axis=1)
        return {
            self._cards[place]: float(merit - merits[0])
            for place, merit in zip(added, merits[1:], strict=True)
        }

    def best_swap(self, outs: Iterable[Card]) -> tuple[Card, Card] | None:
        """The land to cut and the land to add, where that gains clearly."""
        gains = {(out, into): gain for out in outs for into, gain in self.gains(out).items()}
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best and gains[best] >= CLEAR_GAIN else None

    def holds(self, card: Card) -> bool:
        return card in self._places and bool(self._base[self._places[card]])

    def added(self, card: Card) -> int:
        """The copies gained by the swaps so far."""
        return int((self._base - self._first)[self._places[card]])

    def swap(self, out: Card, into: Card) -> None:
        self._base[[self._places[out], self._places[into]]] += -1, 1


def does_more(card: Card) -> bool:
    """Whether a land is played for more than its colours."""
    land = land_of(card)
    if not land or land.finds:
        return False
    special = any(ability.amount > 1 or ability.only_for for ability in land.abilities)
    return special or bool(land.tron) or not SLIGHT.fullmatch(land.uses)
