"""A brief settled against the rules: who commands, what must be in the deck, and what can't be had."""

from dataclasses import dataclass, field

from rules.errors import Refusal
from rules.magic.building.brief import Brief
from rules.magic.building.commander.choosing import UNSUITABLE, Leaders, ranked, with_partner
from rules.magic.building.commander.library import Library
from rules.magic.cards.card import Card
from rules.magic.cards.colours import NAMES, within
from rules.magic.decks.brackets import USUAL_BRACKET, Limits
from rules.magic.decks.commanders import can_pair, identity_of, is_background, named_partner
from rules.magic.decks.legality import copy_limit, why_illegal, why_not_commander
from rules.magic.decks.price import cost_of, price_of
from rules.wording import listed, money

SWARM = 25  # copies of a card such as Relentless Rats, when the player gives no number
LEAST_PER_CARD = 0.05  # dollars that each open slot needs


@dataclass
class Wishes:
    library: Library
    brief: Brief
    passed_over: frozenset[str] = frozenset()
    """Commanders that earlier tries chose in vain."""
    leaders: Leaders = ()
    fixed: dict[Card, int] = field(default_factory=dict)
    unmet: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.brief.budget is not None and not self.library.priced:
            self.unmet.append("I know no prices for these cards, so I couldn't hold the deck to a budget.")
            self.brief = self.brief.but(budget=None)
        if self.brief.no_combos and not self.library.lore.combos:
            self.unmet.append("I have no list of combos to check the deck against until the data is synced.")
        self.leaders = self._named() or self._chosen()
        self._check_leaders()
        for name, copies in self.brief.include.items():
            self._include(self.library.pool[name], copies)

    @property
    def bracket(self) -> int:
        """What the deck aims at. Brawl has no brackets, and there players bring their best."""
        return self.brief.bracket or (USUAL_BRACKET if self.library.rules.multiplayer else 4)

    @property
    def limits(self) -> Limits:
        wants_combo = self.brief.archetype == "combo" and self.brief.bracket is None
        return Limits(4 if wants_combo else self.bracket, self.brief.no_combos)

    @property
    def commanders(self) -> list[str]:
        return [card.name for card in self.leaders]

    @property
    def held(self) -> list[Card]:
        return [*self.leaders, *self.fixed]

    @property
    def spent(self) -> float:
        return cost_of(dict.fromkeys(self.leaders, 1) | self.fixed)

    def _named(self) -> Leaders:
        rules, leaders = self.library.rules, list[Card]()
        for card in (self.library.pool[name] for name in self.brief.commanders):
            if why := why_not_commander(card, rules):
                self._demote(card, why)
            elif leaders and (len(leaders) > 1 or not can_pair(leaders[0], card)):
                self._demote(card, f"{card.name} can't share the command zone with {leaders[0].name}.")
            else:
                leaders.append(card)
        return self._partnered(leaders[0]) if len(leaders) == 1 else tuple(leaders)

    def _demote(self, card: Card, why: str) -> None:
        self.unmet.append(why)
        if copy_limit(card, self.library.rules):
            self.brief = self.brief.but(include={card.name: 1, **self.brief.include})
        elif len(self.brief.commanders) == 1:  # the nearest thing to a banned commander takes its place
            colours = card.identity if self.brief.colours is None else self.brief.colours
            self.brief = self.brief.but(commanders=(), colours=colours, leads=(card.name, *self.brief.leads))

    def _partnered(self, first: Card) -> Leaders:
        """A partner joins only if the card names it, can't lead alone, or the colours asked for need one."""
        brief = self.brief
        wanted = (brief.colours or "") + identity_of(self.library.pool[name] for name in brief.include)
        pairs = with_partner(self.library, brief, self.limits, first)
        if is_background(first):
            return pairs[0].leaders[::-1] if pairs else ()
        for pair in (candidate.leaders for candidate in pairs if candidate.merit > UNSUITABLE):
            needed = not within(wanted, first.identity) and within(wanted, identity_of(pair))
            allowed = brief.colours is None or within(pair[1].identity, brief.colours)
            if allowed and (needed or named_partner(first) or pair[1].name in brief.include):
                return pair
        return (first,)

    def _chosen(self) -> Leaders:
        brief = self.brief
        found = ranked(self.library, brief, self.limits)
        if not found and brief.colours is not None:
            found = ranked(self.library, brief.but(colours=None), self.limits)
            found.sort(key=lambda near: len(set(near.identity) ^ set(brief.colours or "")))
        if not found:
            raise Refusal(f"I know no card that can lead a {self.library.rules.name} deck.")
        fresh = (
            c for c in found[:4] if c.leaders[0].name not in self.passed_over and c.merit > found[0].merit - 1
        )
        return next(fresh, found[0]).leaders

    def _check_leaders(self) -> None:
        identity, names = identity_of(self.leaders), listed(card.name for card in self.leaders)
        if self.brief.colours not in (None, identity):
            asked = NAMES[self.brief.colours or ""]
            why = (
                "" if self.brief.commanders else f"I know no {asked} commander in {self.library.rules.name}. "
            )
            self.unmet.append(f"{why}With {names} in command the deck is {NAMES[identity]}, not {asked}.")
        self.unmet += [
            f"The command zone alone goes past what you asked for, with {breach}."
            for breach in self.brief.limits.breaches(self.leaders, self.library.lore, self.commanders)
        ]

    def _include(self, card: Card, copies: int | None) -> None:
        if card in self.leaders:
            return
        limit = copy_limit(card, self.library.rules)
        room = self.library.rules.size - len(self.leaders) - sum(self.fixed.values())
        count = min(copies or (1 if card.is_basic else SWARM), limit, room)
        if why := self._objection(card, count):
            self.unmet.append(why)
            return
        self.fixed[card] = count
        if copies and count < copies:
            self.unmet.append(f"The deck can hold {count} of {card.name}, not {copies}.")

    def _objection(self, card: Card, count: int) -> str | None:
        library, budget, limits = self.library, self.brief.budget, self.brief.limits
        if why := why_illegal(card, library.rules):
            return why
        if not within(card.identity, identity_of(self.leaders)):
            return f"{card.name} is outside the colours of {listed(leader.name for leader in self.leaders)}."
        if not count:
            return f"The deck has no room left for {card.name}."
        before = limits.breaches(self.held, library.lore, self.commanders)
        if new := [
            text
            for text in limits.breaches([*self.held, card], library.lore, self.commanders)
            if text not in before
        ]:
            return f"I left out {card.name}: it would go past what you asked for, with {new[0]}."
        price = price_of(card)
        spare = None if budget is None else budget - self.spent - LEAST_PER_CARD * library.rules.size * 0.6
        if spare is not None and (price is None or (price and price * count > spare)):
            cost = "no known price" if price is None else f"a price of {money(price)}"
            return f"I left out {card.name}: with {cost}, it doesn't fit the budget."
        return None
