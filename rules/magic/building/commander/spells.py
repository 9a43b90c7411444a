"""Choosing a deck's spells: the most worth within its quotas, its bracket and its budget."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rules.arrays import Floats, Mask, Rows
from rules.magic.building.commander.groups import Group, groups_for
from rules.magic.building.commander.quotas import Quotas
from rules.magic.building.commander.valuation import WASTED, Valuation
from rules.magic.building.commander.wants import cheats
from rules.magic.building.commander.wishes import Wishes
from rules.magic.decks.legality import copy_limit
from rules.selection import Quota, select

SHORTLIST, PER_QUOTA, CHEAPEST = 170, 22, 75
OFF_CURVE = 0.3  # the worth lost for each card off the curve
CURVE_SLACK = 0.03
COMBO_PIECE, COMBO_MANA = 2.0, 0.3  # a piece's worth, and what each of its mana takes from it


@dataclass(frozen=True)
class SpellPicker:
    wishes: Wishes
    valuation: Valuation
    quotas: Quotas
    strictness: float = 1
    """Scales the cost of missing a quota."""

    def pick(self, count: int, values: Floats, budget: float | None) -> Rows | None:
        """Up to `count` spells besides those that were asked for, or None if the budget can't buy them."""
        library = self.wishes.library
        values = values.copy()
        if self.wishes.bracket == 5:  # these are played only beside their other half
            values -= WASTED * library.traits.has("needs:combo")
        values[self.pieces] = np.maximum(values[self.pieces], 2) + COMBO_PIECE
        rows = self._shortlist(values, count, budget)
        count = min(count, len(rows))
        if count <= 0:
            return rows[:0]
        quotas = [
            Quota(np.ones(len(rows)), most=count),
            Quota(np.ones(len(rows)), least=count, penalty=100 if budget is None else None),
            *self._shape(rows, count + len(self.fixed)),
            *self._limits(rows),
        ]
        if budget is not None:
            quotas.append(Quota(np.round(library.prices[rows] * 100), most=np.floor(budget * 100)))
        chosen = select(values[rows], quotas, gap=0.003, seconds=0.6)
        return None if chosen is None else rows[chosen > 0]

    @cached_property
    def fixed(self) -> Rows:
        """A row for each copy of the spells that were asked for."""
        spells = [card for card, count in self.wishes.fixed.items() if not card.is_land for _ in range(count)]
        return self.wishes.library.rows(spells)

    @cached_property
    def allowed(self) -> Mask:
        library, brief = self.wishes.library, self.wishes.brief
        traits = library.traits
        shunned = filter(brief.shuns_kind, library.pool.values() if brief.shuns_kinds else ())
        unwanted = traits.marked([*brief.avoid, *(card.name for card in (*self.wishes.held, *shunned))])
        return self.valuation.playable & ~unwanted

    @cached_property
    def _groups(self) -> list[Group]:
        return groups_for(self.valuation, self.quotas, self.wishes.brief)

    def _shortlist(self, values: Floats, count: int, budget: float | None) -> Rows:
        library = self.wishes.library
        allowed, rankings = self.allowed, [values]
        if budget is not None:
            allowed = allowed & (library.prices <= budget)
            per_slot = max(budget, 0.01) / max(count, 1)
            rankings = [
                values - pinch * np.where(allowed, library.prices, 0) / per_slot for pinch in (0.12, 0.6)
            ]
        found: list[Rows] = []
        for ranking in rankings:
            order = np.flatnonzero(allowed)[np.argsort(-ranking[allowed], kind="stable")]
            found += [order[: SHORTLIST // len(rankings)]]
            found += [
                order[group[order]][: max(PER_QUOTA, int(least) + 8)]
                for group, least, *_ in self._groups
                if least
            ]
            found += [order[self._steps[order] == step][:PER_QUOTA] for step in range(len(self.quotas.curve))]
        if budget is not None:
            found.append(order[np.argsort(library.prices[order], kind="stable")][:CHEAPEST])
        rows = np.unique(np.concatenate(found))
        return rows[[copy_limit(card, library.rules) > 0 for card in library.at(rows)]] if len(rows) else rows

    @cached_property
    def _steps(self) -> Floats:
        return np.clip(self.wishes.library.traits.figure("cost").round(), 1, len(self.quotas.curve)) - 1

    def _shape(self, rows: Rows, spells: int) -> Iterator[Quota]:
        curve = [
            (self._steps == step, (share - CURVE_SLACK) * spells, (share + CURVE_SLACK) * spells, OFF_CURVE)
            for step, share in enumerate(self.quotas.curve)
        ]
        costly = self.wishes.library.traits.figure("cost") >= 7
        of_the_top = 0.5 if any(map(cheats, self.wishes.leaders)) else 0.3
        curve.append((costly, 0, of_the_top * self.quotas.curve[-1] * spells, OFF_CURVE))
        for group, least, most, cost in (*self._groups, *curve):
            held = group[self.fixed].sum()
            yield Quota(group[rows], np.round(least) - held, np.round(most) - held, cost * self.strictness)

    def _limits(self, rows: Rows) -> Iterator[Quota]:
        library, limits = self.wishes.library, self.wishes.limits
        held = library.rows(self.wishes.held)
        for group, most in library.counted_by(limits.allows):
            yield Quota(group[rows], most=max(0, most - group[held].sum()))
        names = [card.name for card in (*library.at(rows), *self.wishes.held)]
        for combo in limits.forbidden(library.lore.combos_among(names, self.wishes.commanders)):
            pieces = np.isin(rows, library.traits.rows(combo.cards))
            if pieces.any():
                yield Quota(pieces, most=pieces.sum() - 1)

    @cached_property
    def pieces(self) -> Rows:
        """For a deck that is meant to have combos: the commander's best two, and others that win."""
        wishes, library = self.wishes, self.wishes.library
        if wishes.brief.archetype != "combo" and (wishes.brief.bracket or 0) < 4:
            return self.fixed[:0]
        affordable = library.prices <= (np.inf if wishes.brief.budget is None else wishes.brief.budget / 8)
        merit = self.valuation.standing - COMBO_MANA * library.traits.figure("cost")
        merit[library.rows(wishes.held)] = merit[self.allowed].max(initial=0)
        able = library.at(np.flatnonzero(self.allowed & affordable & (merit > 0)))
        usable = (card for card in able if "true-lands" not in card.harmed_by)
        combos = library.lore.combos_among((card.name for card in (*usable, *wishes.held)), wishes.commanders)
        forbidden = set(wishes.limits.forbidden(combos))
        ranked = sorted(
            (combo for combo in combos if combo not in forbidden),
            key=lambda combo: (len(combo.cards), -merit[library.traits.rows(combo.cards)].sum() - combo.wins),
        )
        own = [combo for combo in ranked if not set(combo.cards).isdisjoint(wishes.commanders)][:2]
        others = [combo for combo in ranked if combo.wins and len(combo.cards) == 2 and combo not in own]
        if self.valuation.game == "cedh" and library.lore.competitive:
            others = [c for c in others if self.valuation.proven[library.traits.rows(c.cards)].min() > 0.3]
        chosen = own + others[: 2 - bool(own)]
        return library.traits.rows(name for combo in chosen for name in combo.cards)
