"""From a player's terms and a server's house rules to what a deck may hold."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from graph.magic.handlers.steps import bench_for
from graph.magic.league.prices import prices_at
from graph.magic.league.records import house_rules, need_collection
from graph.turn import Turn
from knowledge.magic.dataset import DATASET, MagicData
from rules.magic.building.brief import Brief
from rules.magic.cards.card import Card
from rules.magic.decks.allowance import Allowance, Bar, Cap, pile_of
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS, FormatKey
from rules.magic.decks.price import Prices
from rules.magic.decks.terms import RARITIES, Currency, HouseRules, Money, Rarity, Terms
from rules.magic.editing.conforming import breaches
from rules.magic.editing.draft import Workbench
from rules.verdict import Verdict
from rules.wording import counted, listed

ON_ARENA = ("standard", "pioneer", "brawl", "standardbrawl")


@dataclass(frozen=True)
class Limits:
    data: MagicData
    """With the league's unbans made."""
    allowance: Allowance
    house: HouseRules
    """Empty where none holds for the deck."""
    notes: tuple[str, ...]
    """What the reply says of them."""

    def bound(self, deck: Deck) -> Deck:
        """The deck as advice must see it. It is not for saving."""
        if not self.allowance:
            return deck
        return deck.but(brief=self.allowance.binding(deck.brief or Brief(format=deck.format)))

    def bench(self, deck: Deck) -> Workbench:
        return bench_for((), deck, self.data)

    def breaches(self, deck: Deck) -> tuple[str, ...]:
        return tuple(breaches(deck, self.allowance, self.bench(deck))) if self.allowance else ()

    def spending(self, deck: Deck) -> tuple[str, ...]:
        """What the deck takes of each cap that its price doesn't show."""
        pile, caps = pile_of(deck, self.data.catalogue), self.allowance.caps
        taken = [cap.show(cap.spent(pile)) for cap in caps if cap.most and (cap.owned or not cap.is_money)]
        return (f"It takes {listed(taken)}.",) if taken else ()

    def judge(self, deck: Deck, verdict: Verdict | None = None) -> Verdict:
        """The expert's verdict, with each limit that the deck breaks."""
        verdict = verdict or self.data.expert(deck.format).judge(deck)
        return verdict.but(faults=(*verdict.faults, *self.breaches(deck)))


def terms_of(deck: Deck) -> Terms:
    return deck.brief.terms if deck.brief else Terms()


def limits_for(
    key: FormatKey, terms: Terms, turn: Turn, prices: Callable[[Currency], Prices] | None = None
) -> Limits:
    """`prices` are today's unless given."""
    house, data, notes = house_rules(turn), turn.data(DATASET), []
    prices = prices or partial(prices_at, turn)
    if house.covers(key) and not terms.casual:
        notes.append(f"House rules apply: {'; '.join(rules_in_words(house, data, most=3))}.")
    elif house != HouseRules():
        notes.append(
            "This deck is outside the house rules" + ("." if terms.casual else ": it has another format.")
        )
        house = HouseRules()
    data = data.unbanning(house.unbanned, key)
    if data.starter and (house.deck_cap or house.card_cap or terms.spend or terms.wildcards):
        notes.append("The starter pack has no prices or rarities, so I couldn't hold it to those limits.")
    caps = [*_own_caps(terms, data, prices(terms.currency or "usd"), turn)]
    if caps:
        notes.append(f"Kept to {listed(cap.words for cap in caps)}.")
    if house.deck_cap:
        caps.append(_money(house.deck_cap, "the league's cap", prices(house.deck_cap.currency), {}))
    bars = [*_house_bars(house, data, prices)]
    if terms.wildcards and key in ON_ARENA and (arena := data.editions.arena):
        bars.append(Bar(lambda card: card.name not in arena, "not on Arena"))
    bracket = house.bracket if FORMATS[key].has_commander else None
    usable = (cap for cap in caps if not (data.starter and cap.is_money))
    return Limits(data, Allowance(tuple(bars), tuple(usable), bracket), house, tuple(notes))


def limits_on(deck: Deck, turn: Turn) -> Limits:
    """The house rules alone, so that looking at a deck never opens a collection."""
    return limits_for(deck.format, Terms(casual=terms_of(deck).casual), turn)


def judged(deck: Deck, turn: Turn, verdict: Verdict | None = None) -> Verdict:
    """Under the house rules, which the reply then names."""
    limits = limits_on(deck, turn)
    turn.notes += limits.notes
    return limits.judge(deck, verdict)


def format_here(deck: Deck, turn: Turn) -> str:
    """Where a deck is legal or not."""
    is_ruled = house_rules(turn).covers(deck.format) and not terms_of(deck).casual
    return "this league's " * is_ruled + deck.rules.name


def standing_here(card: Card, turn: Turn) -> str:
    """Whether the server's league allows the card. Empty where its rules have no say."""
    if (house := house_rules(turn)) == HouseRules():
        return ""
    limits = limits_for(house.format or "commander", Terms(), turn)
    if why := limits.allowance.why_not(card):
        return f"❌ Not in this league: {why.removeprefix(f'{card.name}: ')}"
    if house.format and not limits.data.catalogue[card.name].legal_in(house.format):
        return f"❌ Not in this league, which plays {FORMATS[house.format].name}."
    return "✅ Allowed in this league." if house.format or card.name in house.unbanned else ""


def rules_in_words(house: HouseRules, data: MagicData, most: int | None = None) -> Iterator[str]:
    rules = (
        house.format and FORMATS[house.format].name,
        house.banned and f"no {listed(house.banned, 'or', most)}",
        house.unbanned and f"{listed(house.unbanned, most=most)} allowed",
        house.deck_cap and f"at most {house.deck_cap} a deck",
        house.card_cap and f"at most {house.card_cap} a card",
        house.bracket and f"bracket {house.bracket} or lower",
        house.sets and f"only cards from {listed(map(data.editions.set_name, house.sets), 'or', most)}",
    )
    return (rule for rule in rules if isinstance(rule, str))


def _house_bars(house: HouseRules, data: MagicData, prices: Callable[[Currency], Prices]) -> Iterator[Bar]:
    if house.banned:
        yield Bar(lambda card: card.name in house.banned, "banned by the house rules")
    if house.sets:
        printed = data.editions.printed_in(house.sets)
        yield Bar(lambda card: card.name not in printed and not card.is_basic, "not in the league's sets")
    if cap := house.card_cap:
        price = prices(cap.currency).of
        yield Bar(lambda card: (price(card) or 0) > cap.amount, f"over the league's cap of {cap} a card")
        if not data.starter:
            yield Bar(lambda card: price(card) is None, "no known price to hold to the league's cap")


def _own_caps(terms: Terms, data: MagicData, prices: Prices, turn: Turn) -> Iterator[Cap]:
    owned: dict[str, int] = {}
    if terms.owned:
        basics = (card.name for card in data.catalogue.playable if card.is_basic)
        owned = need_collection(turn).cards | dict.fromkeys(basics, 999)
    if terms.spend is not None and not (terms.owned and (data.starter or not terms.spend)):
        what = "your collection plus a budget" if terms.owned else "a budget"
        yield _money(Money(terms.spend, prices.currency), what, prices, owned)
    elif terms.owned and not terms.wildcards:
        yield Cap(0, lambda card: 1, "your collection", lambda n: counted(int(n), "other card"), owned)
    if terms.wildcards:
        rarest = max(map(RARITIES.index, terms.wildcards))  # who counts rares has no mythics to spare
        for rarity, most in (terms.wildcards | dict.fromkeys(RARITIES[rarest + 1 :], 0)).items():
            yield _wildcards(rarity, most, data.editions.arena, owned)


def _money(most: Money, what: str, prices: Prices, owned: Mapping[str, int]) -> Cap:
    return Cap(most.amount, prices.of, f"{what} of {most}", prices.show, owned, is_money=True)


def _wildcards(rarity: Rarity, most: int, arena: Mapping[str, str], owned: Mapping[str, int]) -> Cap:
    def takes_one(card: Card) -> float:
        return not card.is_basic and arena.get(card.name, card.rarity) == rarity

    def show(count: float) -> str:
        return counted(int(count), f"{rarity} wildcard")

    return Cap(most, takes_one, show(most), show, owned)
