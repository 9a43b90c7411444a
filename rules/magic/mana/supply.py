"""What a land gives toward one spell on that spell's turn. The simulation and the estimate share it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from rules.magic.card import Card, Pile
from rules.magic.mana.abilities import Ability
from rules.magic.mana.lands import Entry, Land
from rules.magic.mana.needs import Need, Spells

UNTAPPED_ON = {
    Entry.NEVER: range(0),
    Entry.FIRST_TWO: range(1, 3),
    Entry.FIRST_THREE: range(1, 4),
    Entry.FROM_THIRD: range(3, 99),
    Entry.FROM_FOURTH: range(4, 99),
}
NEIGHBOURS = {
    Entry.BESIDE_TYPE: 1,
    Entry.REVEALING_TYPE: 1,
    Entry.BESIDE_TWO_BASICS: 2,
    Entry.BESIDE_THREE_OF_TYPE: 3,
}
"""How many of the right lands it must have beside it to enter untapped."""

ENOUGH_OF_A_TYPE = 0.4  # of the spells, for "if you control an artifact" to hold from the second turn


class Supply(NamedTuple):
    makes: int = 0
    ready: int = 0
    """What it makes on the turn that it is played."""
    amount: int = 0

    def toward(self, mana_types: int) -> int:
        """How many symbols of those types it pays."""
        return 0 if not self.makes & mana_types else self.amount if self.makes.bit_count() == 1 else 1

    def finishes(self, need: Need) -> bool:
        """Whether the spell is on time with this as the last land played, or with a land drop to spare."""
        useful = need.cost.generic or any(self.ready & pip for pip in need.cost.pips)
        return bool(self.ready and useful) or self.amount > 1


@dataclass(frozen=True)
class Setting:
    """The deck and table that a land is played in."""

    spells: Spells
    multiplayer: bool = False

    @classmethod
    def of(cls, pile: Pile, commanders: Sequence[Card], size: int) -> Self:
        """`size` is the whole library's. A deck of a hundred is taken to be for four players."""
        return cls(Spells(pile, commanders), bool(commanders) and size > 90)

    def supply(self, land: Land, need: Need, *, helped: bool = False) -> Supply:
        """`helped` says that it has the neighbours that it looks for. A fetch land's targets are apart."""
        turn = need.turn
        makes = amount = 0
        for ability in land.abilities:
            if self._works(ability, need, helped and turn > 1):
                makes, amount = makes | ability.makes, max(amount, ability.amount)
        untapped = self.enters_untapped(land, turn, helped=helped)
        if not untapped and turn <= 1 + land.bounces:
            return Supply()
        return Supply(makes, makes * untapped, land.tron if helped and land.tron and turn > 2 else amount)

    def fetching(self, land: Land, targets: Iterable[Land], need: Need) -> Supply:
        """A fetch land is whichever of its targets the spell wants."""
        makes = ready = self.supply(Land(land.abilities), need).makes  # a Landscape also taps as it is
        quick = self.enters_untapped(land, need.turn)
        for target in targets:
            found = self.supply(target, need)
            makes, ready = makes | found.makes * (quick or need.turn > 1), ready | found.ready * quick
        return Supply(makes, ready, bool(makes))

    def enters_untapped(self, land: Land, turn: int, *, helped: bool = False) -> bool:
        if land.entry in NEIGHBOURS:
            return helped and (turn > NEIGHBOURS[land.entry] or land.entry is Entry.REVEALING_TYPE)
        if land.entry is Entry.MULTIPLAYER:
            return self.multiplayer
        return land.entry is Entry.ALWAYS or turn in UNTAPPED_ON[land.entry]

    def _works(self, ability: Ability, need: Need, helped: bool) -> bool:
        if (ability.beside and not helped) or (ability.filters and need.turn == 1):
            return False
        if ability.condition and not self._holds(ability.condition, need.turn):
            return False
        return self.spells.may_spend(ability.only_for, need.card)

    def _holds(self, condition: str, turn: int) -> bool:
        """A condition that isn't known here never holds."""
        known = {
            "you control an artifact": turn > 1 and self.spells.share("Artifact") >= ENOUGH_OF_A_TYPE,
            "you control five or more lands": turn > 5,
            "an opponent controls could produce": turn > 1 and self.multiplayer,
            "commander's color identity": bool(self.spells.commanders),
            "exiled with ~": self.spells.colourless_bombs >= 8,
        }
        return any(holds for words, holds in known.items() if words in condition)


def neighbours_wanted(land: Land) -> int:
    """How many helpers it needs for its best: 0 if it is the same in any company."""
    return NEIGHBOURS.get(land.entry, int(any(ability.beside for ability in land.abilities)))


def helps(other: Land, land: Land) -> bool:
    """Whether the other land is, or fetches, a neighbour that this one looks for."""
    if land.entry is Entry.BESIDE_TWO_BASICS:
        return other.basic or bool(other.finds)
    wanted = (
        land.entry_types if land.entry in NEIGHBOURS else max((a.beside for a in land.abilities), default=0)
    )
    return bool(wanted & (other.types | other.finds * (land.entry is not Entry.REVEALING_TYPE)))
