"""What comes in from the sideboard against one opponent, and what makes way for it."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.magic.building.expert import Appraisal
from rules.magic.cards.card import Card, Pool
from rules.magic.cards.roles import SELF_SUFFICIENT, job_of
from rules.magic.decks.deck import Deck
from rules.magic.decks.support import Support
from rules.magic.metagame.field import Field
from rules.magic.metagame.stock import Stock
from rules.magic.sideboarding.opponents import USEFUL, Rival, purpose_of

# In the units of `Rival.use`, set by reading plans for the most played decks of each format.
IDLE = 0.5  # an answer with less use than this goes out, however many lists play it
FLEXIBLE, PER_WORTH = 0.45, 0.6  # what keeps any other card in
SHAVED = 1.1  # the last copy of a core card that the deck isn't built on
STAPLE = 0.2
SUITS = 0.35  # for a quick threat in a race, cards in a long game, and life against burn
HABIT = 0.3  # of the latest lists: where so many play nearly as many copies, only one is trimmed
OWN_LOSSES = 0.7  # what is left of a card's use where it hurts its own deck too
BURN = 0.8  # it still goes to the face
CLEAR_GAIN = 0.08
MOST_SWAPS, MOST_OF_ONE = 8, 2
FEWEST_THREATS = 0.75  # of those that the deck starts with
ANSWERS = frozenset({"removal", "sweeper", "counterspell", "discard", "disenchant", "bounce"})


class Move(NamedTuple):
    card: Card
    copies: int
    why: str


class Plan(NamedTuple):
    rival: Rival
    coming: tuple[Move, ...]
    going: tuple[Move, ...]
    """As many copies as come in."""
    fetched: tuple[Card, ...] = ()
    """What stays in the sideboard for a wish to fetch there, the best first."""


class _Slot(NamedTuple):
    keep: float
    card: Card
    why: str


@dataclass(frozen=True)
class Planner:
    deck: Deck
    pool: Pool
    appraisal: Appraisal
    stock: Stock | None
    support: Support

    @classmethod
    def of(cls, deck: Deck, pool: Pool, appraisal: Appraisal, field: Field) -> "Planner":
        main = deck.main(pool)
        return cls(deck, pool, appraisal, Stock.nearest(main, field), Support(main, deck.rules))

    def plan(self, rival: Rival) -> Plan:
        """The best copy of the sideboard replaces the worst of the deck, while that clearly gains."""
        uses = {
            card: rival.use(card) * (OWN_LOSSES if self.support.clash(card) else 1)
            for card in self._bench(rival)
        }
        wanted = sorted(self._bench(rival), key=lambda card: -uses[card])[:MOST_SWAPS]
        slots = sorted(
            (slot for card in self.deck.spells(self.pool) for slot in self._slots(card, rival)),
            key=lambda slot: slot.keep,
        )
        spare = (1 - FEWEST_THREATS) * sum(
            n for card, n in self.support.main.items() if job_of(card) == "threat"
        )
        coming, going = Counter[Card](), Counter[tuple[Card, str]]()
        for card in wanted:
            open_slots = (
                s for s in slots if s.card not in wanted and (spare >= 1 or job_of(s.card) != "threat")
            )
            slot = next(open_slots, None)
            if slot is None or slot.keep + CLEAR_GAIN > uses[card]:
                break
            slots.remove(slot)
            spare += (job_of(card) == "threat") - (job_of(slot.card) == "threat")
            coming[card] += 1
            going[slot.card, slot.why] += 1
        return Plan(
            rival,
            tuple(Move(card, copies, rival.why(card)) for card, copies in coming.items()),
            tuple(Move(card, copies, why) for (card, why), copies in going.items()),
            tuple(
                sorted((card for card in self.wishboard if rival.use(card) >= USEFUL), key=rival.use)[::-1]
            ),
        )

    @cached_property
    def wishboard(self) -> list[Card]:
        spells = self.deck.spells(self.pool)
        side = (self.pool[name] for name in self.deck.sideboard if name in self.pool)
        return [card for card in side if fetcher_of(card, spells)]

    def _bench(self, rival: Rival) -> Iterator[Card]:
        """Each copy that has a use there. A companion stays out, as does one copy of what a wish fetches."""
        for name, copies in self.deck.sideboard.items():
            card = self.pool.get(name)
            if card and name != self.deck.companion and rival.use(card) >= USEFUL:
                yield from [card] * (copies - (card in self.wishboard))

    def _slots(self, card: Card, rival: Rival) -> Iterator[_Slot]:
        """The copies that may go out, each with what keeps it in."""
        held, purpose = self.deck.cards[card.name], purpose_of(card)
        core = self.stock.core(card) if self.stock else held * self.support.in_engine(card)
        if card.name in self.deck.locked or "free-casts" in card.needs or self.support.relies_on(card):
            return
        hate = purpose is not None and not purpose.broad and "opponent" in card.needs and core < 3
        if job_of(card) in ANSWERS or "burn-player" in card.functions or hate:
            use = max(rival.use(card), BURN * (not card.functions.isdisjoint({"burn-player", "modal"})))
            spare = held if use < IDLE else max(held - core, held // 2)
            why = "Few targets" if use < IDLE else "Its weakest answer here"
            yield from [_Slot(use + STAPLE * (use >= IDLE and core == held), card, why)] * spare
        elif card.name not in self._keys:
            aimed = rival.use(card) * (purpose is not None and not purpose.broad)
            races = "early-threat" in card.roles and rival.style in ("combo", "ramp", "control")
            suits = SUITS * (
                races or (rival.use(card) >= 1 and ("draw" in card.roles or "buys-time" in card.hurts))
            )
            habit = self.stock.lists.share(card, held - 1) if self.stock else 0
            for copy in range(held, max(core, held - (1 if habit >= HABIT else MOST_OF_ONE)), -1):
                keep = FLEXIBLE + PER_WORTH * self.appraisal.worth(card, copy)
                yield _Slot(max(keep + suits, aimed), card, "A free slot")
            if core >= held >= 3 and card.roles & SELF_SUFFICIENT:
                keep = SHAVED + STAPLE * self.support.in_engine(card) - card.mana_value / 100
                yield _Slot(max(keep + suits, aimed), card, "One fewer is missed least")

    @property
    def _keys(self) -> Collection[str]:
        """The cards that the deck is named for, or was built round."""
        if self.stock:
            return self.stock.archetype.key_cards[:3]
        return self.deck.brief.include if self.deck.brief else ()


def fetcher_of(card: Card, spells: dict[Card, int]) -> Card | None:
    """The spell of the deck that can bring the card in from the sideboard."""
    wishes = (other for other in spells if "outside the game" in other.text)
    return next((w for w in wishes if any(f"{kind.lower()} card" in w.text for kind in card.types)), None)
