"""The odds of casting on time, by formula: fast enough to score hundreds of mana bases at once."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

import numpy as np

from rules.arrays import Floats
from rules.magic.mana.checks import TAPPED_AS_SOURCE, Checks
from rules.magic.mana.cost import Cost, paid_cost
from rules.magic.mana.lands import Land, land_of
from rules.magic.mana.needs import Need
from rules.magic.mana.ramp import ramp_of
from rules.magic.mana.supply import Setting, helps, neighbours_wanted
from rules.magic.mana.symbols import mask_of

RAMP_AS_SOURCE = 0.6  # Karsten counts a dork as half a source, and a rock as three quarters
FIXER_AS_SOURCE = 0.4  # a Lotus Petal or a Prophetic Prism
ONE_OF_SEVERAL = (1, 1, 0.85, 0.72, 0.62, 0.55, 0.55)
"""By the deck's colours: a land that settles on one of them may have been needed for another spell."""
ON_TURN_ONE = 0.65  # of the times that a one-drop is wanted
STRANDED_BELOW = 0.8
NEIGHBOURS_SEEN = 2.6  # the other lands at hand, over the early turns when they matter


class Estimate:
    """For one deck's spells and a list of lands. A base is a row of copies, one for each land."""

    def __init__(
        self, setting: Setting, lands: Sequence[Land], *, count: int, deck: int, patient: bool = False
    ) -> None:
        """`patient` wants every one-drop only by the second turn, as decks with tapped lands do."""
        self.setting, self.lands, self.count = setting, lands, count
        needs = [part for need in setting.spells.merged_needs(lands) for part in _timed(need, patient)]
        self.checks = checks = Checks(setting, needs, lands=count, deck=deck)
        self.weights = np.array([need.weight for need in needs]) / sum(need.weight for need in needs)

        alone, amounts = checks.counted(lands)
        self._alone = alone * [self._if_settled(land.commits) for land in lands]
        self._extra_mana = self._worth_of_mana(amounts, lands)
        self._ramp = self._ramp_sources()

        self._fussy = [place for place, land in enumerate(lands) if neighbours_wanted(land)]
        fussy = [lands[place] for place in self._fussy]
        self._wanted = np.array([neighbours_wanted(land) for land in fussy])
        self._helpers = np.array([[helps(other, land) for land in fussy] for other in lands], float)
        self._if_helped = checks.counted(fussy, helped=True)[0] - alone[self._fussy]

        self._fetches = {
            place: (
                alone * [[land.can_find(other)] for other in lands],
                self._fetch_worth(land, alone[place]),
            )
            for place, land in enumerate(lands)
            if land.finds
        }

    def castable(self, base: Floats) -> float:
        """The mean chance of the right mana, given enough lands."""
        return float(self.checks.need_odds(self.sources(base[None]))[0] @ self.weights)

    def on_time(self, bases: Floats, *, wary: bool = False) -> Floats:
        """For each base. `wary` counts it twice against a base that it often strands a spell in hand."""
        odds = self.checks.need_odds(self.sources(bases))
        mean: Floats = odds @ (self.weights * self.checks.enough_lands) + bases @ self._extra_mana
        stranded: Floats = (STRANDED_BELOW - odds).clip(0) @ self.weights
        return mean - stranded if wary else mean

    def sources(self, bases: Floats) -> Floats:
        """For each base and check, the lands and ramp that count toward it."""
        share = (bases @ self._helpers / self.count).clip(0, 1)
        helped = (1 - (1 - share) ** (NEIGHBOURS_SEEN / np.sqrt(self._wanted))) ** self._wanted
        found: Floats = bases @ self._alone + (bases[:, self._fussy] * helped) @ self._if_helped + self._ramp
        for place, (targets, worth) in self._fetches.items():
            if len(rows := np.flatnonzero(bases[:, place])):
                found[rows] += bases[rows, place, None] * (bases[rows] @ targets > 0) * worth
        return found

    def _if_settled(self, settles: bool) -> Floats:
        share = ONE_OF_SEVERAL[self.setting.spells.main_colours.bit_count() * settles]
        return np.where(self.checks.untapped | self.checks.is_union, 1.0, share)

    def _fetch_worth(self, land: Land, as_it_is: Floats) -> Floats:
        """In each check for which it has a target."""
        checks = self.checks
        quick = [self.setting.enters_untapped(land, turn) for turn in checks.turn.tolist()]
        worth = np.where(quick, 1, TAPPED_AS_SOURCE * (checks.turn > 1) * ~checks.untapped)
        return worth * self._if_settled(land.finds_only_basics) * (1 - as_it_is)

    def _worth_of_mana(self, amounts: Floats, lands: Sequence[Land]) -> Floats:
        """What each land adds to the odds by making two mana, or takes away by making none."""
        checks = self.checks
        usable = np.array([need.cost.generic >= 2 for need in checks.needs])
        turns = np.array([need.turn for need in checks.needs])
        more = (amounts > 1) * usable * checks.one_land_short * (turns - 1)
        none = (
            (amounts == 0)
            * (turns > 1)
            * [[not land.finds] for land in lands]
            * checks.one_land_short
            * turns
        )
        worth: Floats = (more - none) @ self.weights / self.count
        return worth

    def _ramp_sources(self) -> Floats:
        """A spell is no source of the colours that it costs."""
        checks = self.checks
        found = np.zeros(len(checks.need))
        for card, copies in self.setting.spells.pile.items():
            if land_of(card):
                continue
            if ramp := ramp_of(card):
                makes = ramp.land.finds or self.setting.supply(ramp.land, checks.needs[0]).makes
                cost, worth = ramp.cost, RAMP_AS_SOURCE
            elif card.produces and card.mana_value <= 2:
                makes, cost, worth = mask_of(card.produces), paid_cost(card), FIXER_AS_SOURCE
            else:
                continue
            makes &= ~reduce(or_, cost.pips, 0)
            found += worth * copies * (makes & checks.mana_types > 0) * (checks.turn > cost.total)
        return found


def _timed(need: Need, patient: bool) -> list[Need]:
    """A one-drop is often cast on the second turn: a Fatal Push has no target before then."""
    if need.turn > 1:
        return [need]
    later = need._replace(cost=Cost(1, need.cost.pips) if need.cost.pips else Cost(2))
    return (
        [later]
        if patient
        else [
            need._replace(weight=need.weight * ON_TURN_ONE),
            later._replace(weight=need.weight * (1 - ON_TURN_ONE)),
        ]
    )
