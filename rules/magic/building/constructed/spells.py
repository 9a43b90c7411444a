"""Choosing a deck's spells."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import inf

import numpy as np

from rules.magic.building.constructed.affording import for_spells
from rules.magic.building.constructed.blueprint import Blueprint
from rules.magic.building.constructed.brews import DEAREST_SHARE, within_means
from rules.magic.building.constructed.fit import Fit
from rules.magic.building.constructed.library import Library
from rules.magic.building.constructed.quotas import counts
from rules.magic.building.constructed.recipes import recipe, roles_of
from rules.magic.building.constructed.wishes import Wishes, castable
from rules.magic.building.solver import Slot, taken, tidiest
from rules.magic.cards.card import Card, Pile
from rules.magic.cards.colours import within
from rules.magic.decks.price import cost_of, dollars
from rules.magic.mana import effective_cost, pips
from rules.magic.scoring import STEPS, step_of
from rules.selection import Quota

PLAYSET = 4
VOUCHED = 0.1  # the share of a shell's lists that makes a card one of its own
PER_ROLE, PER_STEP, PER_PART, PER_COLOUR = 8, 12, 36, 14  # cards shortlisted
LISTED_ROLES = ("removal", "early-threat", "big-threat", "sweeper", "counterspell", "discard", "draw", "ramp")
BODIES = frozenset({"creatures", "threat", "early-threat", "big-threat", "lord"})
DEPTH = 1200  # of the castable spells, the strongest first
CHEAP_SHARE = 1 / 70  # of a budget: a deck of such cards is always affordable
MERIT_IN_SHELL = 0.2  # a card's own merit, beside the share of the shell's lists that play it
KEY_CARD, LEAD, STAPLE, HARD_PIP = 1.0, 0.2, 1.0, 0.04


@dataclass(frozen=True)
class SpellPicker:
    library: Library
    wishes: Wishes
    blueprint: Blueprint

    def first_guess(self) -> dict[Card, int]:
        """Cards like those that the deck will hold, to measure the first choice against."""
        shell, theme = self.blueprint.shell, self.blueprint.theme
        guess = dict.fromkeys(self.wishes.spells, PLAYSET)
        if shell:
            return {card: round(n) for card, n in shell.mean.items() if n > 0.5 and not card.is_land} | guess
        if theme:
            for part in (theme.rewards, theme.enables):
                guess |= dict.fromkeys(islice(filter(part, self.shortlist), 5), 3)
        return guess

    def pick(self, count: int, fit: Fit, shunned: Counter[Card]) -> dict[Card, int] | None:
        """The best `count` spells beside those of the fit, or None if the budget can't buy so many."""
        gap = 0.002 if self.wishes.budget is None else 0.01
        return taken(*self._problem(self.shortlist, count, fit, shunned), gap)

    def tidy(self, spells: dict[Card, int], fit: Fit, shunned: Counter[Card]) -> dict[Card, int]:
        """Trade the odd copies that only square a quota for more of the rest. A shell's own ones stay."""
        shell = self.blueprint.shell
        excused = {card: 1 if shell and shell.share(card) > VOUCHED else self._most(card) for card in spells}
        if all(copies >= min(excused[card], 3) for card, copies in spells.items()):
            return spells
        return tidiest(*self._problem(list(spells), sum(spells.values()), fit, shunned), excused) or spells

    def _problem(
        self, cards: list[Card], count: int, fit: Fit, shunned: Counter[Card]
    ) -> tuple[list[Slot], list[Quota]]:
        forced = self._forced(count)
        most = [self._most(card) for card in cards]
        slots = [
            Slot(card, self._value(card, copy, fit) - shunned[card] / 100, copy <= forced.get(card, 0))
            for card, copies in zip(cards, most, strict=True)
            for copy in range(1, copies + 1)
        ]
        quotas = [Quota(np.ones(len(slots)), count, count)]
        for rule in counts(self.blueprint, self.wishes, self.library.rules, count):
            weights = np.repeat([bool(rule.test(card)) for card in cards], most)
            quotas.append(Quota(weights, rule.least, rule.most, rule.penalty))
        if self.wishes.budget is not None:
            prices = np.repeat([dollars(card) for card in cards], most)
            quotas.append(Quota(prices, -inf, self._money(forced, count)))
        return slots, quotas

    def _value(self, card: Card, copy: int, fit: Fit) -> float:
        shell, leads = self.blueprint.shell, self.wishes.brief.leads
        merit = fit.value(card, copy) - self._awkwardness(card) + STAPLE * (card in self.library.staples)
        if card.name in leads:
            merit += LEAD * (1 - leads.index(card.name) / len(leads) / 2)
        if shell is None:
            return merit
        share = 1.0 if card in self.library.staples else shell.share(card, copy)
        key = shell.archetype is not None and card.name in shell.archetype.key_cards[:2] and share > 0.5
        return share + KEY_CARD * key + MERIT_IN_SHELL * merit

    def _awkwardness(self, card: Card) -> float:
        """Double symbols are hard to pay for, the more so with more colours and on a cheap spell."""
        extra = max(pips(card).values(), default=1) - 1
        strain = (len(self.blueprint.colours) - 1) ** 2 * (4 if self.blueprint.easy_mana else 1)
        return HARD_PIP * max(extra * strain, 0) * (2 if effective_cost(card) <= 3 else 1)

    def _most(self, card: Card) -> int:
        shell = self.blueprint.shell
        usual = max(PLAYSET, len(shell.slots.get(card, ())) if shell else 0)
        if card in self.wishes.include and self.library.limit(card) > PLAYSET:
            usual = 24  # Relentless Rats and their like are the whole deck
        return self.wishes.brief.within_reach(
            card, min(self.library.limit(card), self.wishes.include.get(card) or usual)
        )

    def _forced(self, count: int) -> dict[Card, int]:
        """The asked spells: a card to build round gets a playset, as far as room and money go."""
        forced = {card: self.wishes.include[card] or 1 for card in self.wishes.spells}
        spare = inf if self.wishes.budget is None else for_spells(self.blueprint, self.wishes.budget) * 0.7
        for card in [card for card in forced if self.wishes.include[card] is None]:
            while forced[card] < self._suiting(card) and sum(forced.values()) < count:
                if cost_of(forced) + dollars(card) > spare:
                    break
                forced[card] += 1
        return forced

    def _suiting(self, card: Card) -> int:
        shell = self.blueprint.shell
        if shell and shell.share(card):
            return min(
                self._most(card), max(round(shell.mean[card]), 3 if len(self.wishes.spells) == 1 else 1)
            )
        clumsy = effective_cost(card) >= 6 or ("Legendary" in card.types and effective_cost(card) >= 5)
        return min(self._most(card), 3) if clumsy else self._most(card)

    def _money(self, forced: Pile, count: int) -> float:
        """The spells' share of the budget, or all that they need if that is too little."""
        budget = self.wishes.budget or 0
        lands = cost_of({card: n or 1 for card, n in self.wishes.include.items() if card.is_land})
        prices = sorted(dollars(c) for c in self.shortlist if c not in forced for _ in range(self._most(c)))
        least = cost_of(forced) + sum(prices[: count - sum(forced.values())])
        return min(max(for_spells(self.blueprint, budget), least * 1.02), budget - lands)

    @cached_property
    def shortlist(self) -> list[Card]:
        """A couple of hundred spells, with some for every job, cost, colour and part of the theme."""
        blueprint, wishes = self.blueprint, self.wishes
        shell = [card for card in (blueprint.shell.slots if blueprint.shell else ()) if not card.is_land]
        cards = [*wishes.spells, *(c for c in shell if blueprint.plays(c))]
        cards += [card for card in self.library.staples if castable(card, blueprint.colours)]
        cards += self._usable((self.library.pool[name] for name in wishes.brief.leads), 1)
        for share in (DEAREST_SHARE,) if wishes.budget is None else (DEAREST_SHARE, CHEAP_SHARE):
            cards += self._best(share)
        if (
            wishes.budget is not None
            and len(list(islice(self._usable(self.library.spells, CHEAP_SHARE), DEPTH // 10))) < DEPTH // 10
        ):
            cards += sorted(self._usable(self.library.spells, 1), key=lambda card: card.price or 0)[:PER_PART]
        if not blueprint.shell:
            cards += islice(
                self._usable(Fit(self.library, dict.fromkeys(wishes.spells, 1)).partners), PER_PART
            )
            for need in wishes.needs:
                cards += islice(self._usable(filter(need.is_met_by, self.library.spells)), PER_PART // 2)
        cards = [card for card in dict.fromkeys(cards) if card in shell or not wishes.spoils(card)]
        return [card for card in cards if wishes.allows(card) and self.library.limit(card)]

    def _best(self, share: float) -> Iterable[Card]:
        theme = self.blueprint.theme
        thinning = 2 if self.blueprint.shell or share == CHEAP_SHARE else 1
        brew = theme is not None and self.blueprint.shell is None
        serving = list(islice(self._usable(self.library.serving(theme), share), DEPTH)) if theme else []
        for part in (theme.rewards, theme.enables) if theme else ():
            yield from islice(filter(part, serving), PER_PART // thinning)
        strongest = list(islice(self._usable(self.library.spells, share), DEPTH))
        wanted = [
            role
            for role, (least, _) in recipe(self.blueprint.style, self.blueprint.colours, theme).items()
            if least
        ]
        for role in wanted if brew else LISTED_ROLES:
            yield from islice((card for card in serving if role in roles_of(card)), PER_ROLE // thinning)
            if not brew or role not in BODIES:
                yield from islice(
                    (card for card in strongest if role in roles_of(card)), PER_ROLE // thinning
                )
        # A brew's threats come from its theme, unless the theme has too few.
        general = serving if brew and len(serving) >= PER_PART else strongest
        for step in range(len(STEPS)):
            yield from islice((card for card in general if step_of(card) == step), PER_STEP // thinning)
        for colour in self.blueprint.colours:
            yield from islice((card for card in general if colour in card.colours), PER_COLOUR // thinning)
        if brew and sum(card.is_creature for card in serving) < PER_STEP:
            yield from islice((card for card in strongest if "threat" in roles_of(card)), PER_STEP)

    def _usable(self, cards: Iterable[Card], share: float = DEAREST_SHARE) -> Iterable[Card]:
        colours = self.blueprint.colours
        return (
            c
            for c in cards
            if within(c.identity, colours)
            and not c.is_land
            and within_means(c, self.wishes, share)
            and not self.wishes.spoils(c)
        )
