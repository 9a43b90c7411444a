"""From settled wishes to a whole deck."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from rules.arrays import Floats, Rows
from rules.errors import Refusal
from rules.magic.building.commander.appraisal import CommanderAppraisal
from rules.magic.building.commander.describing import name_of, plan_in_words, thin_themes, troubles
from rules.magic.building.commander.lands import cheapest_lands, choose_lands, lands_wanted
from rules.magic.building.commander.plan import plan_for
from rules.magic.building.commander.quotas import quotas_for
from rules.magic.building.commander.spells import SpellPicker
from rules.magic.building.commander.valuation import Valuation
from rules.magic.building.commander.wishes import Wishes
from rules.magic.building.expert import Built
from rules.magic.cards.card import Card
from rules.magic.decks.deck import Deck
from rules.magic.decks.price import cost_of, deck_price
from rules.magic.decks.support import Support
from rules.wording import money

LAND_MONEY = (0.10, 0.04, 0.12, 0.18, 0.22, 0.24)
"""The share of a budget that is kept for lands, by the number of colours."""
DEAR, PER_TENFOLD_PRICE = 12, {1: 0.9, 2: 0.8, 3: 0.45, 4: 0.1, 5: 0}
"""With no budget, a card over this many dollars must be that much better, by bracket."""
FIRST_GUESS_AT_LANDS = 0.37
STARVING = 0.4  # the waste from which a card isn't worth its slot


class Leaning(NamedTuple):
    """What a refinement may change."""

    weakest: tuple[str, ...] = ()
    """Cards that the judge thought least of in earlier tries."""
    strictness: float = 1
    land_money: float = 1
    plain_costs: float = 0
    """The worth lost for each coloured symbol past the first of its colour."""


class Builder:
    def __init__(self, wishes: Wishes, leaning: Leaning) -> None:
        self._wishes = wishes
        self._library = library = wishes.library
        self._leaning = leaning
        brief = wishes.brief
        self._plan = plan_for(library, wishes.leaders, brief)
        self._valuation = Valuation(library, self._plan, brief, wishes.bracket)
        quotas = quotas_for(self._valuation, brief, wishes.bracket)
        self._picker = SpellPicker(wishes, self._valuation, quotas, leaning.strictness)
        self._slots = library.rules.size - len(wishes.leaders)

    def build(self) -> Built:
        wishes, library = self._wishes, self._library
        rows = self._spells()
        spells = self._pile(rows)
        budget = wishes.brief.budget
        if budget is not None:
            budget -= cost_of(spells) + cost_of(dict.fromkeys(wishes.leaders, 1)) + 0.001
        lands = choose_lands(wishes, self._valuation, spells, self._slots - len(rows), budget)
        cards = {**spells, **lands}
        support = Support(cards, library.rules, wishes.leaders)
        appraisal = CommanderAppraisal(self._valuation, support)
        warnings = [*troubles(support, wishes.held).values(), *thin_themes(wishes.brief, cards)]
        deck = Deck(
            format=library.rules.key,
            commanders=tuple(card.name for card in wishes.leaders),
            cards={card.name: count for card, count in cards.items()},
            reasons={card.name: appraisal.reason(card) for card in (*wishes.leaders, *cards)},
            brief=wishes.brief,
        )
        return Built(
            deck=deck,
            name=name_of(self._plan, wishes.brief, spells),
            plan=plan_in_words(self._valuation, deck),
            unmet=(*wishes.unmet, *warnings, *self._shortfalls(deck)),
        )

    def _spells(self) -> Rows:
        """Picked by what the plan promises, then again by what the first pick really feeds."""
        library, valuation, asked = self._library, self._valuation, self._wishes.brief.lands
        lands = round(FIRST_GUESS_AT_LANDS * library.rules.size) if asked is None else asked
        rows = self._pick(lands, valuation.standing - library.traits.has("needs:combo", "needs:burst"))
        if asked is None:
            lands = lands_wanted(library, self._plan, self._pile(rows), self._wishes.bracket)
        values = valuation.values(valuation.support(self._pile(rows)))
        rows = self._pick(lands, values)
        free = np.setdiff1d(rows, np.concatenate([self._picker.fixed, self._picker.pieces]))
        starved = free[valuation.waste(valuation.support(self._pile(rows)), free) > STARVING]
        if len(starved):
            values[starved] -= 2
            rows = self._pick(lands, values)
        return rows

    def _pick(self, lands: int, values: Floats) -> Rows:
        library, wishes, fixed = self._library, self._wishes, self._picker.fixed
        lands = max(lands, sum(wishes.fixed.values()) - len(fixed))
        count = self._slots - lands - len(fixed)
        values = values - self._leaning.plain_costs * library.traits.figure("pips").clip(0)
        values -= library.traits.marked(self._leaning.weakest)
        if wishes.brief.budget is None and library.rules.multiplayer:
            prices = np.nan_to_num(library.traits.figure("price"), nan=5 * DEAR * library.priced)
            values -= PER_TENFOLD_PRICE[wishes.bracket] * np.log10(np.maximum(prices / DEAR, 1))
        for budget in self._budgets(lands):
            if (rows := self._picker.pick(count, values, budget)) is not None:
                return np.concatenate([fixed, rows[np.argsort(-values[rows], kind="stable")]])
        raise Refusal("No deck can be made from the cards that those wishes leave.")

    def _budgets(self, lands: int) -> list[float | None]:
        """What the spells may cost: with money kept for lands, then with none, then as little as will do."""
        wishes = self._wishes
        if wishes.brief.budget is None:
            return [None]
        spare = wishes.brief.budget - wishes.spent - cheapest_lands(self._library, self._plan.identity, lands)
        kept = LAND_MONEY[len(self._plan.identity)] * self._leaning.land_money
        prices = np.sort(self._library.prices[self._picker.allowed])[: self._slots - lands]
        least = float(prices[np.isfinite(prices)].sum())
        return [*(money for money in (spare * (1 - kept), spare) if money >= least), 1.5 * least + 1, None]

    def _pile(self, rows: Rows) -> dict[Card, int]:
        return dict(Counter(self._library.at(rows)))

    def _shortfalls(self, deck: Deck) -> list[str]:
        brief, pool = self._wishes.brief, self._library.pool
        price, lands = deck_price(deck, pool) or 0, sum(deck.lands(pool).values())
        found = []
        if brief.budget is not None and price > brief.budget:
            found.append(
                f"No such deck fits {money(brief.budget)}. This one, about the cheapest, is {money(price)}."
            )
        if brief.lands not in (None, lands):
            found.append(f"The other wishes leave it with {lands} lands, not {brief.lands}.")
        basics = [name for name in brief.avoid if name in deck.cards and name not in brief.include]
        return found + [f"I couldn't make its mana without {name}." for name in basics]
