"""The lands worth trying in a deck, and what each copy is worth apart from its colours.

Worth is in the estimate's units, the mean chance of casting a spell on time, for a deck of 24 lands. There
a first dual land gains about 0.012 and a twelfth about 0.003. The figures were set by reading bases built
for tournament decks and precons of before October 2025.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from rules.magic.card import Card
from rules.magic.colours import in_order, within
from rules.magic.formats import Format
from rules.magic.legality import copy_limit
from rules.magic.mana.lands import Entry, Land, land_of
from rules.magic.mana.supply import Setting
from rules.magic.mana.symbols import ANY_COLOUR, mask_of
from rules.magic.mana.synergy import Synergy
from rules.magic.price import FREE, price_of

NONBASIC = 0.0002  # so that a basic wins a tie
LIFE = 0.0003  # for each point, and more past five
TAPPED = 0.006  # the turns that it spoils besides the one that the estimate sees, at a mean cost of 2
STRAY_FETCH = 0.001
LATER_LEGEND = 0.004
UNRELIABLE = 0.05
PLAYED = 0.04  # for a copy that all similar decks play: enough for a Wasteland to beat a coloured source
PLAYED_FOR_COLOUR = 0.008  # less for a basic or a dual: those decks' colours may not be this one's
STAPLE = 2  # mean copies, from which similar decks are trusted to know why they play a land
WISHED_FOR = 0.012
USEFUL = 0.008  # for the best-known utility land, where no similar decks say what to play
WELL_KNOWN, OBSCURE = 150, 1500  # ranks on EDHREC

TIME_TAPPED = {
    Entry.ALWAYS: 0,
    Entry.NEVER: 1,
    Entry.FIRST_TWO: 0.4,
    Entry.FIRST_THREE: 0.2,
    Entry.FROM_THIRD: 0.25,
    Entry.FROM_FOURTH: 0.5,
    Entry.BESIDE_TYPE: 0.15,
    Entry.REVEALING_TYPE: 0.4,
    Entry.BESIDE_THREE_OF_TYPE: 0.6,
    Entry.BESIDE_TWO_BASICS: 0.4,
}
FIGHTS = re.compile(r"^Channel|: (?:Until end of turn, )?~ becomes a [2-9]/\d[^.]* creature", re.MULTILINE)
SLIGHT = re.compile(
    r"(?:\n?(?:Indestructible|Cycling.*|When ~ enters, (?:scry|surveil|you gain|return a land).*))+"
)
MOST_LANDS, MOST_ALIKE = 70, 3


class Option(NamedTuple):
    card: Card
    land: Land
    worth: tuple[float, ...]
    """Of each copy that may be played."""


class Shortlist:
    def __init__(self, setting: Setting, rules: Format, count: int, popularity: Mapping[str, float]) -> None:
        self.setting, self.rules, self.count, self.popularity = setting, rules, count, popularity
        self.spells = setting.spells
        self.synergy = Synergy(self.spells)
        self.identity = in_order(card.identity for card in self.spells.commanders or self.spells.pile)
        self.colours = self.spells.colours | mask_of(self.identity if self.spells.commanders else "")

    def options(self, lands: Sequence[Card], budget: float | None) -> list[Option]:
        """Basics, then the most promising of the rest, with only a few of any that work alike."""
        affordable = (card for card in lands if budget is None or _price(card) <= budget)
        options = [self.option(card, land) for card in affordable if (land := self.suited(card))]
        options.sort(
            key=lambda option: (not option.land.basic, -self._promise(option, budget), option.card.name)
        )
        seen = Counter[object]()
        kept = []
        for option in options:
            land = option.land
            seen[kind := (land.abilities, land.entry, land.types, land.finds)] += 1
            if seen[kind] <= (MOST_ALIKE if self.rules.copies == 1 else 2) or option.worth[0] > USEFUL / 4:
                kept.append(option)
        return kept[: MOST_LANDS * (1 + (self.rules.copies == 1))]

    def option(self, card: Card, land: Land) -> Option:
        played = self._played(card, land)
        satisfied = land.basic or played >= STAPLE or self.synergy.satisfies(card, land)
        played *= satisfied
        for_colour = land.basic or (self._useful_colours(land).bit_count() > 1 and not land.bounces)
        each = WISHED_FOR * self.synergy.granted(card, land) - self._cost(card, land, played)
        worth = [
            each
            + (PLAYED_FOR_COLOUR if for_colour else PLAYED) * min(1, max(0, played - copy)) ** 2
            - LATER_LEGEND * copy * ("Legendary" in card.types)
            for copy in range(min(self.count, copy_limit(card, self.rules)))
        ]
        if worth and satisfied:
            worth[0] += USEFUL * self._usefulness(card, land)
        return Option(card, land, tuple(worth))

    def _usefulness(self, card: Card, land: Land) -> float:
        """From 0 to 1. EDHREC's ranks speak for Commander; a duel wants lands that fight."""
        if land.finds or not land.uses:
            return 0
        if self.setting.multiplayer:
            return _fame(card) * (0.2 if SLIGHT.fullmatch(land.uses) else 1)
        return 0.4 * bool(FIGHTS.search(land.uses)) * (not self.popularity or self.rules.has_commander)

    def suited(self, card: Card) -> Land | None:
        """None for a land that is illegal, off colour or of no use here."""
        on_colour = within(card.identity, self.identity)
        if not on_colour and (self.spells.commanders or not self._excused(card)):
            return None
        land = land_of(card)
        if not land or land.tron or not card.is_land or not copy_limit(card, self.rules):
            return None
        useful = self._useful_colours(land)
        if land.basic:
            wanted = useful or not self.colours
            return land if wanted and ("Snow" not in card.types or "snow" in self.synergy.wishes) else None
        coloured = mask_of(card.identity) | land.finds
        if coloured and not coloured & self.colours and land.finds != ANY_COLOUR:
            return None
        fixes = useful.bit_count() > 1 or any(ability.amount > 1 for ability in land.abilities)
        known = self.popularity.get(card.name, 0) > 0.2 or self._usefulness(card, land)
        return land if fixes or known or land.finds or self.synergy.granted(card, land) > 0.3 else None

    def _excused(self, card: Card) -> bool:
        """Whether the deck wants it for something other than its colours."""
        land = land_of(card)
        domain = self.synergy.wishes.get("domain", 0) > 0.3
        staple = self.popularity.get(card.name, 0) >= STAPLE / 2
        return bool(land and ((domain and land.types) or (staple and land.bounces)))

    def _useful_colours(self, land: Land) -> int:
        makes = land.finds
        for ability in land.abilities:
            makes |= ability.makes
        return makes & self.colours

    def _promise(self, option: Option, budget: float | None) -> float:
        fixing = min(self._useful_colours(option.land).bit_count(), 3) * TAPPED
        dear = 0 if budget is None else 0.05 * _price(option.card) / (budget + 1)
        return option.worth[0] + fixing - dear + _fame(option.card) * NONBASIC

    def _played(self, card: Card, land: Land) -> float:
        """Precons vouch for utility lands, but their tapped duals are there for their price."""
        if self.rules.has_commander and (land.basic or self._useful_colours(land).bit_count() > 1):
            return 0
        return self.popularity.get(card.name, 0) + land.basic * self.popularity.get(
            f"Snow-Covered {card.name}", 0
        )

    def _cost(self, card: Card, land: Land, played: float) -> float:
        if land.basic:
            return NONBASIC * (card.name not in FREE)
        tapped = TIME_TAPPED.get(land.entry, not self.setting.multiplayer) + land.bounces * 2
        stray = land.finds != ANY_COLOUR and land.finds & ~self.colours
        risky = (
            land.drawback
            or not (land.abilities or land.finds)
            or (land.bounces and not self.setting.multiplayer)
        )
        unreliable = risky and played < 0.5
        return (
            NONBASIC
            + LIFE * land.life * max(1, land.life / 5) ** 2 * (0.5 if self.setting.multiplayer else 1)
            + self._tapped_cost * tapped
            + STRAY_FETCH * bool(stray) * (1 + 3 * self.rules.has_commander)
            + UNRELIABLE * unreliable
        )

    @cached_property
    def _tapped_cost(self) -> float:
        """The cheaper the spells, the more a tapped land hurts."""
        needs = self.spells.needs
        mean = sum(need.turn * need.weight for need in needs) / (sum(need.weight for need in needs) or 1)
        return TAPPED * 2 / max(mean, 1.5) * (0.6 if self.setting.multiplayer else 1)


def _price(card: Card) -> float:
    price = price_of(card)
    return float("inf") if price is None else price


def _fame(card: Card) -> float:
    return min(1, max(0, (OBSCURE - (card.edhrec_rank or OBSCURE)) / (OBSCURE - WELL_KNOWN))) ** 2
