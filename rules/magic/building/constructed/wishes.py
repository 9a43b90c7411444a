"""A brief, checked against the format: what the deck must hold, and what it may."""

from dataclasses import dataclass

from rules.magic.building.brief import BEST_LEADS, Brief
from rules.magic.building.constructed.library import Library
from rules.magic.cards.card import Card
from rules.magic.cards.colours import WORDS, in_order, within
from rules.magic.cards.hazards import HAZARDS
from rules.magic.cards.needs import NEEDS, Need
from rules.magic.cards.themes import THEMES, Theme, shared_theme, theme_named, tribe_theme
from rules.magic.decks.legality import why_illegal
from rules.magic.decks.price import price_of
from rules.magic.mana.cost import parse_cost
from rules.magic.mana.symbols import mask_of
from rules.wording import listed

FEWEST_SPELLS = 4
MOST_SPENT_ON_ASKED = 0.9  # of a budget: the rest of the deck has to be paid for too


@dataclass(frozen=True)
class Wishes:
    brief: Brief
    colours: str | None
    include: dict[Card, int | None]
    theme: Theme | None
    budget: float | None
    lands: int | None
    unmet: tuple[str, ...]

    def avoids(self, card: Card) -> bool:
        return self.brief.shuns(card) and card not in self.include

    def allows(self, card: Card) -> bool:
        return not self.avoids(card) and (self.budget is None or price_of(card) is not None)

    def spoils(self, card: Card) -> bool:
        """Whether it would get in the way of an asked card, as a small creature does of Polymorph."""
        clashes = (card.makes & asked.harmed_by for asked in self.include)
        return card not in self.include and any(not HAZARDS[key].against for keys in clashes for key in keys)

    @property
    def needs(self) -> list[Need]:
        """Of the asked cards, that other cards can meet."""
        keys = sorted({key for card in self.include for key in card.needs})
        return [NEEDS[key] for key in keys if NEEDS[key].met_by]

    @property
    def spells(self) -> list[Card]:
        """Those asked for."""
        return [card for card in self.include if not card.is_land]

    @property
    def names_a_deck(self) -> bool:
        """One card may go in many decks, but two or more usually mean one that the player has in mind."""
        return len(self.spells) > 1


def castable(card: Card, colours: str) -> bool:
    """Whether lands of these colours pay for it. Either half of a hybrid symbol will do."""
    if not within(card.colours, colours) and ("/" not in card.mana_cost or "/P" in card.mana_cost):
        return False
    return all(pip & mask_of(colours + "C") for pip in parse_cost(card.mana_cost).pips)


def pays_for(colour: str, card: Card) -> bool:
    """Whether playing it means playing the colour, as a hybrid or Phyrexian symbol doesn't."""
    return f"{{{colour}}}" in card.mana_cost


def check(brief: Brief, library: Library) -> Wishes:
    unmet: list[str] = []
    budget = brief.budget if library.priced else None
    if budget != brief.budget:
        unmet.append("The budget couldn't be checked: these cards have no prices.")
    include = _included(brief, library, budget, unmet)
    colours = brief.colours
    if colours is None and brief.include and not (include or brief.like or brief.theme or brief.tribe):
        colours = (
            in_order(library.pool[name].colours for name in brief.include) or None
        )  # the next best thing
    if colours is not None and (strays := [c for c in include if not c.is_land and not castable(c, colours)]):
        added = in_order(card.identity for card in strays)
        words = listed(WORDS[colour] for colour in added if colour not in colours)
        unmet.append(f"The deck also plays {words}, to cast {listed(card.front_name for card in strays)}.")
        colours = in_order([colours, added])
    theme = tribe_theme(brief.tribe) if brief.tribe else None
    if brief.theme and not theme:
        theme = THEMES.get(brief.theme) or theme_named(brief.theme)
    if not (theme or brief.like or brief.against):
        theme = shared_theme([library.pool[name] for name in brief.leads[:BEST_LEADS]])
    lands = _lands(brief, library.rules.size, include)
    if lands != brief.lands:
        unmet.append(f"There is room for {lands} lands, not {brief.lands}.")
    return Wishes(brief, colours, include, theme, budget, lands, tuple(unmet))


def _included(
    brief: Brief, library: Library, budget: float | None, unmet: list[str]
) -> dict[Card, int | None]:
    include: dict[Card, int | None] = {}
    money = float("inf") if budget is None else budget * MOST_SPENT_ON_ASKED
    room = library.rules.size
    for name, asked in brief.include.items():
        card = library.pool[name]
        price = 0 if budget is None else price_of(card)
        if not library.limit(card):
            unmet.append(why_illegal(card, library.rules) or f"{name} can't be in a deck.")
            continue
        if price is None:
            unmet.append(f"{name} has no known price, so it can't be held to the budget.")
            continue
        caps = {
            f"{library.rules.name} allows": library.limit(card),
            "the budget allows": int(min(money / price, room)) if price else room,
            "there is room for": room,
        }
        cap = min(caps, key=caps.__getitem__)
        copies = min(asked or 1, caps[cap])
        if copies < (asked or 1):
            unmet.append(f"{name}: {cap} {copies or 'none'}.")
        if copies:
            include[card] = asked and copies
            money, room = money - price * copies, room - copies
    return include


def _lands(brief: Brief, size: int, include: dict[Card, int | None]) -> int | None:
    if brief.lands is None:
        return None
    fewest = sum(copies or 1 for card, copies in include.items() if card.is_land)
    spells = sum(copies or 1 for card, copies in include.items() if not card.is_land)
    return max(fewest, min(brief.lands, size - max(spells, FEWEST_SPELLS)))
