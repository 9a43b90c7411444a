"""Fifteen cards for the current field, each with what it is for."""

import re
from collections import Counter
from functools import cached_property
from itertools import islice
from math import inf

import numpy as np

from rules.magic.card import Card
from rules.magic.colours import in_order, within
from rules.magic.companions import CONDITIONS
from rules.magic.constructed.affording import cost_of
from rules.magic.constructed.fit import Fit
from rules.magic.constructed.library import Library
from rules.magic.constructed.needs import IMPOSSIBLE
from rules.magic.constructed.purposes import PURPOSES, Purpose, backfires, purpose_of
from rules.magic.constructed.wishes import Wishes, castable
from rules.magic.mana import effective_cost
from rules.magic.metagame.standings import standings
from rules.magic.price import price_of
from rules.selection import Quota, select
from rules.wording import listed

RIVALS = 12
EXPOSED = 0.9
PER_PURPOSE, DEPTH = 4, 900
OWN_MERIT = 0.3  # of a card on its own, beside the share of similar sideboards that hold it
COMMON = 0.25  # the share of sideboards in its colours that makes a card a staple
AIMED = 0.45  # for hitting the deck that the player wants to beat
FILLED = 2  # for any card, so that a budget is spread over all fifteen
PER_COPY, IDLE = 0.07, 0.3  # lost for each copy past the second, and for hitting no popular deck


_NEEDS_NO_COLOUR = re.compile(
    r"^(?:\{\d\}|\{\w/P\})+(?!\{)|begin the game with it|^Discard this card:|rather than pay", re.MULTILINE
)


class Opposition:
    """The decks that a sideboard must face, and what sideboards in the format hold."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._exposures: dict[str, dict[Purpose, float]] = {}

    @cached_property
    def shares(self) -> dict[str, float]:
        field = self._library.field
        own = field and field.format == self._library.rules.key
        return (
            {row.archetype.name: row.share.value for row in standings(field)[:RIVALS]}
            if field and own
            else {}
        )

    def exposure(self, rival: str, purpose: Purpose) -> float:
        field = self._library.field
        if field is None or (place := field.place_of(rival)) is None:
            return 0
        if rival not in self._exposures:
            deck = field.mean_deck(np.flatnonzero(field.archetype == place))
            self._exposures[rival] = {each: each.exposure(deck) for each in PURPOSES}
        return self._exposures[rival][purpose]

    def targets(self, purpose: Purpose, first: str | None) -> list[str]:
        """The decks that it is best against, by how hard it hits them and how often they are met."""
        shares = self.shares | ({first: 1.0} if first else {})
        hit = [name for name in shares if self.exposure(name, purpose) >= EXPOSED]
        return sorted(hit, key=lambda name: -shares[name] * min(self.exposure(name, purpose), 2) ** 3)[:2]

    @cached_property
    def popularity(self) -> dict[Card, float]:
        """From 0 to 1, among the lists that play its colours. A card that only one deck wants scores little."""
        field = self._library.field
        if field is None:
            return {}
        held = field.side.sign()
        weights = field.recency / np.sqrt(np.bincount(field.archetype + 1)[field.archetype + 1])
        rates = weights @ held
        able = {colour: weights @ (copies > 0) for colour, copies in field.copies_in_colour.items()}
        return {
            card: min(1.0, float(rate / min((able[c] for c in card.colours), default=weights.sum()) / COMMON))
            ** 0.5
            for card, rate in zip(field.cards, rates, strict=True)
            if rate > 0 and not card.is_land and all(able[c] for c in card.colours)
        }


class Sideboarder:
    def __init__(self, opposition: Opposition, fit: Fit, wishes: Wishes) -> None:
        self.opposition, self.fit, self.wishes = opposition, fit, wishes
        self.library = fit.library
        paid = in_order(card.colours for card in fit.spells if self._sources(card) >= 5)
        self.colours = paid if wishes.colours is None else wishes.colours
        self.money = inf if wishes.budget is None else wishes.budget - cost_of(fit.main) - 0.005
        near = fit.neighbours
        self.trust = near.trust if near else 0
        self.usual = near.field.slots(near.field.side, near.rows, near.weights) if near and self.trust else {}

    def choose(self) -> dict[Card, int]:
        """Fewer than fifteen only where the budget or the pool runs out."""
        slots = [(card, value) for card in self._shortlist() for value in self._values(card)]
        if not slots:
            return {}
        quotas = [Quota(np.ones(len(slots)), 0, self.library.rules.sideboard)]
        if self.money < inf:
            quotas.append(Quota([price_of(card) or 0 for card, _ in slots], -inf, max(self.money, 0)))
        for purpose in PURPOSES if self.trust < 1 else ():
            serving = [purpose_of(card) == purpose for card, _ in slots]
            quotas.append(Quota(serving, 0, purpose.copies, OWN_MERIT * (1 - self.trust)))
        taken = select([FILLED + value for _, value in slots], quotas, gap=0.001)
        chosen = Counter(
            card for (card, _), take in zip(slots, () if taken is None else taken, strict=False) if take
        )
        return dict(chosen.most_common())

    def reason(self, card: Card) -> str:
        purpose = purpose_of(card)
        if card.name in CONDITIONS and self.keeps_company(card):
            return "Companion"
        if fetcher := self._fetcher(card):
            return f"For {fetcher.front_name} to fetch"
        if purpose is None:
            return "Another angle of attack, which similar lists keep in reserve"
        targets = self.opposition.targets(purpose, self.wishes.brief.against)
        return f"{purpose.words}: for {listed(targets) or purpose.against}"

    def keeps_company(self, card: Card) -> bool:
        condition = CONDITIONS[card.name]
        return not condition.extra_cards and not condition.breakers(self.fit.main)

    def _fetcher(self, card: Card) -> Card | None:
        wishes = (other for other in self.fit.spells if "outside the game" in other.text)
        return next((w for w in wishes if any(f"{kind.lower()} card" in w.text for kind in card.types)), None)

    def _values(self, card: Card) -> list[float]:
        """Of each copy that there is room for."""
        usual, purpose, rival = (
            [*self.usual.get(card, ()), 0, 0, 0, 0],
            purpose_of(card),
            self.wishes.brief.against,
        )
        merit = self._merit(card, purpose)
        aimed = purpose and rival and merit > 0.4 and self.opposition.exposure(rival, purpose) >= EXPOSED
        return [
            self.trust * usual[copy]
            + OWN_MERIT * (1.1 - self.trust) * (merit - PER_COPY * max(copy - 1, 0) - copy / 1000)
            + AIMED * bool(aimed) / (copy + 1)
            for copy in range(self._room(card))
        ]

    def _merit(self, card: Card, purpose: Purpose | None) -> float:
        """About 1 for a staple of the format's sideboards, and below 0 for a card that would never come in."""
        merit = self.opposition.popularity.get(card, 0) + self.library.strength(card).alone / 2
        if purpose is None or backfires(card, self.fit.main):
            return merit - 1
        idle = bool(self.opposition.shares and not self.opposition.targets(purpose, None))
        lack, need = self.fit.hunger(card) if self.trust < 1 else (0, None)
        return (
            merit
            - 0.05 * max(effective_cost(card) - 2, 0)
            - IDLE * idle
            - (0 if need is IMPOSSIBLE else lack)
        )

    def _shortlist(self) -> list[Card]:
        popular = sorted(self.opposition.popularity, key=self.opposition.popularity.__getitem__, reverse=True)
        cards = [card for card in self.usual if self._playable(card, proven=True)]
        if (
            self.trust == 1
            and self.money == inf
            and not self.wishes.brief.against
            and sum(map(self._room, cards)) > 45
        ):
            return cards
        for dearest in {self.money / 4, self.money / self.library.rules.sideboard}:
            within_reach = (
                card for card in (*popular, *self.library.spells) if (card.price or 0) <= max(dearest, 0)
            )
            taken: Counter[Purpose | None] = Counter()
            for card in islice(filter(self._playable, within_reach), DEPTH // (1 + 5 * (self.trust == 1))):
                taken[purpose_of(card)] += 1
                if purpose_of(card) and taken[purpose_of(card)] <= PER_PURPOSE:
                    cards.append(card)
        return list(dict.fromkeys(cards))

    def _playable(self, card: Card, *, proven: bool = False) -> bool:
        if card.name in CONDITIONS and not (proven and self.keeps_company(card)):
            return False
        if not proven:
            coloured = (
                within(card.identity, self.colours) and "{C}" not in card.mana_cost and bool(card.mana_cost)
            )
        elif self.wishes.colours is None and self.trust == 1:
            coloured = (
                self._sources(card) > 0
                or bool(_NEEDS_NO_COLOUR.search(card.mana_cost + card.text))
                or card.is_land
                or not card.mana_cost
            )
        elif card.is_land:
            coloured = within(card.identity, self.colours)
        else:
            # A player who names a deck's cards means that deck, with the Leylines that it never pays for.
            free = self.wishes.names_a_deck and _NEEDS_NO_COLOUR.search(card.mana_cost + card.text)
            coloured = bool(free) or castable(card, self.colours)
        return (
            coloured
            and self.wishes.allows(card)
            and not self.wishes.include.get(card)
            and self._room(card) > 0
        )

    def _sources(self, card: Card) -> int:
        """The deck's sources of the card's scarcest colour. A fetch land counts for any."""

        def makes(colour: str) -> int:
            direct = sum(n for other, n in self.fit.main.items() if colour in other.produces)
            return direct and direct + sum(
                n for other, n in self.fit.main.items() if other.is_land and not other.produces
            )

        return min(
            (makes(colour) for colour in card.colours if f"{{{colour}}}" in card.mana_cost), default=60
        )

    def _room(self, card: Card) -> int:
        return min(self.library.limit(card) - self.fit.main.get(card, 0), 4)
