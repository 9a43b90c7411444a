"""The decks that a sideboard must face, and how much use a card has against each."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np

from rules.magic.cards.card import Card
from rules.magic.cards.hazards import HAZARDS, Hazard
from rules.magic.decks.formats import Archetype
from rules.magic.metagame.field import Field
from rules.magic.metagame.standings import standings
from rules.magic.sideboarding.targets import can_hit, colours_aimed_at, gets_round, is_narrow

USEFUL = 0.85  # of the copies at which a deck really suffers
MOST_USE, ONE_FOR_ONE = 1.8, 1.35
HOSER_TARGETS = 11  # copies: a card for one colour is so cheap that it trades well with any of them
TARGETED = frozenset(
    {"kills", "sweepers", "counters-spells", "hand-hate", "artifact-hate", "enchantment-hate", "walker-hate"}
)
"""Hazards that strike cards one by one, so that a card which poses several has the targets of them all."""

WEIGHTS: dict[Archetype, dict[str, float]] = {
    "aggro": {
        "grinds": 0,
        "protects": 0.5,
        "counters-spells": 0.6,
        "hand-hate": 0.5,
        "graveyard-hate": 0.7,
        "kills": 1.3,
    },
    "combo": {"grinds": 0, "protects": 0.5, "buys-time": 0.5, "kills": 0.8, "sweepers": 0.7},
    "ramp": {"grinds": 0, "sweepers": 0.7},
    "tempo": {"kills": 1.6},  # it has few threats, and needs each
    "control": {"kills": 0.7},
}
"""What a hazard counts for against a style, by how far it decides those games."""

COMMON = 0.25  # the share of sideboards in its colours that makes a card a staple


def purpose_of(card: Card) -> Hazard | None:
    """What a sideboard holds it for. One that can kill a creature is removal, whatever else it hits."""
    keys = card.hurts - {"artifact-hate", "enchantment-hate"} if "kills" in card.hurts else card.hurts
    key = (
        "colour-hate"
        if colours_aimed_at(card) - {"colorless"}
        else next((k for k in HAZARDS if k in keys), None)
    )
    return HAZARDS[key] if key else None


def _most_use(card: Card, key: str) -> float:
    """However many targets it has, a card that trades one for one does less than hate that wins alone."""
    if key in HAZARDS and HAZARDS[key].broad:
        return 1
    lasting = "interaction" not in card.functions
    if key != "targets" or lasting or is_narrow(card) or card.roles & {"sweeper", "disenchant"}:
        return MOST_USE
    return 0.95 if "bounce" in card.functions else ONE_FOR_ONE - card.mana_value / 50


@dataclass(frozen=True, eq=False)
class Rival:
    name: str
    style: Archetype
    share: float
    cards: Mapping[Card, float]
    """The mean of its recent lists."""
    _uses: dict[Card, tuple[float, str]] = field(default_factory=dict)

    @staticmethod
    def of(field: Field, name: str) -> "Rival":
        return opposition_in(field).rivals[name]

    def use(self, card: Card) -> float:
        """About 1 where its list has enough for the card to hit, and 0 where it has nothing."""
        return self._use(card)[0]

    def targets(self, card: Card) -> list[Card]:
        """Those of its cards that the card is best against, the most played first."""
        hit = {other: n for other, n in self.cards.items() if self._harm(card, self._use(card)[1], other)}
        return sorted(hit, key=lambda other: -hit[other] * (1 + other.mana_value / 4))

    def why(self, card: Card) -> str:
        key = self._use(card)[1]
        if key == "targets" and not colours_aimed_at(card):
            struck = Counter(k for other in self.targets(card)[:2] for k in HAZARDS if k in other.harmed_by)
            key = next((k for k, _ in struck.most_common() if k in card.hurts & TARGETED), key)
        purpose = HAZARDS.get(key) or purpose_of(card)
        return purpose.words if purpose else ""

    def is_hosed_by(self, card: Card) -> bool:
        purpose = purpose_of(card)
        aimed = purpose is not None and (not purpose.broad or purpose is HAZARDS["buys-time"])
        return aimed and not card.is_land and self.use(card) >= 1

    def _use(self, card: Card) -> tuple[float, str]:
        if card not in self._uses:
            narrow = {key for key in card.hurts if not HAZARDS[key].broad}
            keys = {"targets" if key in TARGETED else key for key in narrow or card.hurts}
            keys |= card.hurts & {"buys-time"} if card.is_creature else set()
            uses = (
                (sum(n * self._harm(card, key, other) for other, n in self.cards.items()), key)
                for key in keys
            )
            use, key = max(uses, default=(0.0, ""))
            self._uses[card] = min(use, _most_use(card, key)), key
        return self._uses[card]

    def _harm(self, card: Card, key: str, other: Card) -> float:
        """To one copy of its card, as a share of what makes a deck suffer."""
        keys = (card.hurts & TARGETED if key == "targets" else {key}) & other.harmed_by
        aimed = key in ("targets", "colour-hate")
        counters_any = aimed and "counters-spells" in card.hurts and is_narrow(card)
        if not (keys or counters_any) or (not aimed and gets_round(card, other)):
            return 0
        if aimed:
            trinket = other.mana_value == 0 and not (other.is_land or other.roles)  # isn't worth a card
            if trinket or not can_hit(card, other):
                return 0
            if (counters_any or colours_aimed_at(card)) and not other.is_land:
                return 1 / HOSER_TARGETS
        if key == "graveyard-hate" and "reanimate" in other.functions:
            return 2 / HAZARDS[key].copies  # the card does nothing else
        weights = WEIGHTS.get(self.style, {})
        return max((weights.get(key, 1) / HAZARDS[key].copies for key in keys), default=0)


class Opposition:
    """A format's archetypes as opponents, and what its sideboards hold."""

    def __init__(self, field: Field) -> None:
        self.rivals = {
            deck.name: Rival(
                deck.name,
                deck.style,
                row.share.value,
                field.mean_deck(np.flatnonzero(field.archetype == row.place)),
            )
            for row in standings(field)
            for deck in [row.archetype]
        }
        """The most played first."""
        weights = field.recency / np.sqrt(np.bincount(field.archetype + 1)[field.archetype + 1])
        able = {colour: weights @ (copies > 0) for colour, copies in field.copies_in_colour.items()}
        self.popularity = {
            card: min(1.0, float(rate / min((able[c] for c in card.colours), default=weights.sum()) / COMMON))
            ** 0.5
            for card, rate in zip(field.cards, np.asarray(weights @ field.side.sign()), strict=True)
            if rate > 0 and not card.is_land and all(able[c] for c in card.colours)
        }
        """From 0 to 1, among the lists of its colours. A card that only one deck wants scores little."""


_oppositions: WeakKeyDictionary[Field, Opposition] = WeakKeyDictionary()


def opposition_in(field: Field) -> Opposition:
    if field not in _oppositions:
        _oppositions[field] = Opposition(field)
    return _oppositions[field]
