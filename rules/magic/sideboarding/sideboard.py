"""Fifteen cards for the current field, each with what it is for."""

import re
from collections import Counter
from itertools import islice
from math import inf

import numpy as np

from rules.magic.building.constructed.fit import Fit
from rules.magic.building.constructed.shells import answers
from rules.magic.building.constructed.wishes import Wishes, castable, pays_for
from rules.magic.building.solver import Slot, taken, tidiest
from rules.magic.cards.card import Card
from rules.magic.cards.colours import within
from rules.magic.cards.hazards import Hazard
from rules.magic.decks.companions import CONDITIONS
from rules.magic.decks.price import cost_of, dollars
from rules.magic.mana import effective_cost
from rules.magic.mana.sources import colours_made
from rules.magic.metagame.naming import colours_of
from rules.magic.metagame.neighbours import Neighbours, newest_of
from rules.magic.sideboarding.opponents import USEFUL, Rival, opposition_in, purpose_of
from rules.magic.sideboarding.plan import fetcher_of
from rules.selection import Quota
from rules.wording import listed

PER_PURPOSE, DEPTH = 4, 450
OWN_MERIT = 0.3  # of a card on its own, beside the share of similar sideboards that hold it
AIMED = 1.3  # for a use against all of the field that the player named
ONE_RIVAL = 0.35  # the share of a field that a deck to beat stands for
RIVALS, MOST_ALIKE, FEWEST_AGAINST = 12, 4, 4
KIN = 0.3  # of their spells, in common
SOURCES = 4  # of a colour, to cast a sideboard card
STARVED = 0.6
PER_MANA = 0.03
RARELY = 0.03
FILLED = 2  # for any card, so that a budget is spread over all fifteen
PER_COPY, IDLE = 0.07, 0.3  # lost for each copy past the second, and for hitting no popular deck


_NEEDS_NO_COLOUR = re.compile(
    r"^(?:\{\d\}|\{\w/P\})+(?!\{)|begin the game with it|^Discard this card:|rather than pay", re.MULTILINE
)


def _peers(fit: Fit, wishes: Wishes) -> Neighbours | None:
    """Where the asked cards name a deck, all its builds have a say, and not just the one nearest to ours."""
    near = fit.neighbours
    if not (near and near.close and wishes.names_a_deck):
        return near
    fitness = answers(wishes, near.field) * (near.field.overlap(fit.spells) >= KIN)
    return newest_of(near.field, fitness, near.likeness) if fitness.any() else near


class Sideboarder:
    def __init__(self, fit: Fit, wishes: Wishes) -> None:
        self.fit, self.wishes, self.library = fit, wishes, fit.library
        opposition = opposition_in(fit.library.field) if fit.library.field else None
        rivals = opposition.rivals if opposition else {}
        self.popularity = opposition.popularity if opposition else {}
        named = wishes.brief.field or {wishes.brief.against or "": ONE_RIVAL}
        self.aimed_at = {rivals[name]: share for name, share in named.items() if name in rivals}
        self.rivals = {rival: rival.share for rival in islice(rivals.values(), RIVALS)} | self.aimed_at
        if wishes.brief.field and sum(self.aimed_at.values()) > 1 - ONE_RIVAL:
            self.rivals = self.aimed_at
        paid = colours_of(fit.main)
        self.colours = paid if wishes.colours is None else wishes.colours
        self.money = inf if wishes.budget is None else wishes.budget - cost_of(fit.main) - 0.005
        near = _peers(fit, wishes)
        self.trust = near.trust if near else 0
        self.usual = near.field.slots(near.field.side, near.rows, near.weights) if near and self.trust else {}

    def choose(self) -> dict[Card, int]:
        """Fewer than fifteen only where the budget or the pool runs out."""
        cards = self._shortlist()
        chosen = taken(*self._problem(cards), gap=0.001 if self.money == inf else 0.005) or {}
        excused = {card: 1 if card in self.usual and self.trust > 0.5 else 2 for card in chosen}
        if any(copies < min(excused[card], self._room(card)) for card, copies in chosen.items()):
            chosen = tidiest(*self._problem(list(chosen)), excused) or chosen
        return dict(Counter(chosen).most_common())

    def _problem(self, cards: list[Card]) -> tuple[list[Slot], list[Quota]]:
        slots = [Slot(card, FILLED + value) for card in cards for value in self._values(card)]
        quotas = [Quota(np.ones(len(slots)), 0, self.library.rules.sideboard)]
        if self.money < inf:
            quotas.append(Quota([dollars(slot.card) for slot in slots], -inf, max(self.money, 0)))
        purposes = [purpose_of(slot.card) for slot in slots]
        for purpose in dict.fromkeys(purposes) if self.trust < 1 else ():
            alike = [own is purpose for own in purposes]
            quotas.append(Quota(alike, 0, MOST_ALIKE - 1, OWN_MERIT * (1 - self.trust)))
        for rival in self.aimed_at:  # past eight, the deck has nothing left to take out
            useful = [rival.use(slot.card) >= 1 for slot in slots]
            quotas.append(Quota(useful, FEWEST_AGAINST, 2 * FEWEST_AGAINST, AIMED * self.aimed_at[rival] / 2))
        return slots, quotas

    def reason(self, card: Card) -> str:
        purpose = purpose_of(card)
        if card.name in CONDITIONS and self.keeps_company(card):
            return "Companion"
        if fetcher := fetcher_of(card, self.fit.spells):
            return f"For {fetcher.front_name} to fetch"
        if purpose is None:
            return "Another angle of attack, which similar lists keep in reserve"
        if targets := self._targets(card)[:2]:
            return f"{targets[0].why(card)}: for {listed(rival.name for rival in targets)}"
        return f"{purpose.words}: for {purpose.against}"

    def keeps_company(self, card: Card) -> bool:
        condition = CONDITIONS[card.name]
        return not condition.extra_cards and not condition.breakers(self.fit.main)

    def _targets(self, card: Card) -> list[Rival]:
        """The decks that it is best against, by how hard it hits them and how often they are met."""
        hit = (rival for rival in self.rivals if rival.use(card) >= USEFUL)
        return sorted(hit, key=lambda rival: -self.rivals[rival] * rival.use(card) ** 3)

    def _values(self, card: Card) -> list[float]:
        """Of each copy that there is room for. Beside a player's own field, habit counts for half."""
        usual, merit = [*self.usual.get(card, ()), 0, 0, 0, 0], self._merit(card, purpose_of(card))
        aim = sum(
            share * min(use, 1.3) for r, share in self.aimed_at.items() if (use := r.use(card)) >= USEFUL
        )
        wished = bool(fetcher_of(card, self.fit.spells))  # one copy serves every game
        habit = 1 if wished or not self.wishes.brief.field else 0.5 if self._targets(card) else 0
        return [
            habit * self.trust * usual[copy]
            + OWN_MERIT * (1.1 - self.trust) * (merit - PER_COPY * max(copy - 1, 0) - copy / 1000)
            + AIMED * aim * min(max(merit, usual[0], 0), 1) / (1 + copy / 2) * (not (wished and copy))
            for copy in range(self._room(card))
        ]

    def _merit(self, card: Card, purpose: Hazard | None) -> float:
        """About 1 for a staple of the format's sideboards, and below 0 for a card that never comes in."""
        popularity, power = self.popularity, self.library.strength(card).alone
        merit = popularity.get(card, 0) + power / 2 if popularity else power
        if purpose is None:
            return merit - 1
        idle = bool(self.rivals) and all(rival.use(card) < USEFUL for rival in self.rivals)
        filler = purpose.broad and card not in popularity and card.mana_value < 3
        return merit - PER_MANA * max(effective_cost(card) - 2, 0) - IDLE * (idle + filler) - self._lack(card)

    def _lack(self, card: Card) -> float:
        """From 0 to 1: how much of the card is wasted beside this main deck."""
        if self.trust == 1 and card in self.usual:
            return 0
        lack = self.fit.lack(card)
        return 1 if self.fit.support.clash(card) else lack.share * (lack.key != "opponent")

    def _shortlist(self) -> list[Card]:
        popular = sorted(self.popularity, key=self.popularity.__getitem__, reverse=True)
        usual = (card for card, shares in self.usual.items() if shares[0] > RARELY or self.trust == 1)
        cards = [card for card in usual if self._playable(card, proven=True)]
        if self.trust == 1 and self.money == inf and not self.aimed_at and sum(map(self._room, cards)) > 45:
            return cards
        for dearest in {self.money / 4, self.money / self.library.rules.sideboard}:
            within_reach = (
                card for card in (*popular, *self.library.spells) if (card.price or 0) <= max(dearest, 0)
            )
            seen: Counter[Hazard | None] = Counter()
            for card in islice(
                filter(self._playable, within_reach),
                DEPTH // (1 + 5 * (self.trust == 1 and not self.aimed_at)),
            ):
                seen[purpose_of(card)] += 1
                if purpose_of(card) and seen[purpose_of(card)] <= PER_PURPOSE:
                    cards.append(card)
        return [card for card in dict.fromkeys(cards) if self._lack(card) < STARVED]

    def _playable(self, card: Card, *, proven: bool = False) -> bool:
        """`proven` where similar sideboards hold it."""
        if card.is_basic or (card.name in CONDITIONS and not (proven and self.keeps_company(card))):
            return False
        wanted = self.wishes.allows(card) and not self.wishes.include.get(card)
        return wanted and self._suits_colours(card, proven) and self._room(card) > 0

    def _suits_colours(self, card: Card, proven: bool) -> bool:
        if not proven:
            return (
                within(card.identity, self.colours) and bool(card.mana_cost) and "{C}" not in card.mana_cost
            )
        if self.trust < 1:
            return within(card.identity, self.colours)
        if self.wishes.colours is not None and not self.wishes.names_a_deck:
            return within(card.identity, self.colours) if card.is_land else castable(card, self.colours)
        # A real deck was asked for, so it keeps its splashes and the Leylines that it never pays for.
        free = not card.mana_cost or _NEEDS_NO_COLOUR.search(card.mana_cost + card.text)
        return bool(free) or castable(card, self.colours) or self._sources(card) >= SOURCES

    def _sources(self, card: Card) -> int:
        """The deck's sources of the card's scarcest colour."""
        main = self.fit.main
        made = Counter(
            colour
            for other, copies in main.items()
            for colour in (
                colours_made(other, main) if other.is_land else other.produces * (other.mana_value < 3)
            )
            * copies
        )
        return min((made[colour] for colour in card.colours if pays_for(colour, card)), default=SOURCES)

    def _room(self, card: Card) -> int:
        return min(
            self.wishes.brief.within_reach(card, self.library.limit(card)) - self.fit.main.get(card, 0), 4
        )
