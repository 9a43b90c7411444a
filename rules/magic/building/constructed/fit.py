"""What any card is worth to one deck."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from rules.magic.building.constructed.library import FAST_FORMATS, Library
from rules.magic.building.constructed.recipes import (
    RECIPES,
    recipe,
    roles_of,
    wanted_by,
)
from rules.magic.cards.card import Card, Pile, stat
from rules.magic.cards.colours import in_order, within
from rules.magic.cards.roles import ROLE_WORDS, ROLES, SELF_SUFFICIENT
from rules.magic.cards.themes import CARD_TYPE_FEED, Theme
from rules.magic.decks.formats import Archetype
from rules.magic.decks.support import Clash, Lack, Support
from rules.magic.mana import effective_cost
from rules.magic.mana.lands import land_of
from rules.magic.metagame.neighbours import Neighbours, neighbours_of
from rules.magic.metagame.signatures import signature_of
from rules.magic.metagame.style import bears_out, style_of
from rules.magic.scoring import ramp
from rules.wording import listed

# Added to a card's power, which runs from 0 to 1. Set by reading the decks that they build.
PAYOFF, ENABLER, BOTH, LORD, COMPANY, STYLE = 0.24, 0.22, 0.12, 0.1, 0.25, 0.07
STARVED, JOBLESS, OFF_STYLE, OFF_THEME, COG = 0.6, 0.25, 0.12, 0.25, 0.2
SLOW, EAGER, TOP_HEAVY, NARROW = 0.25, 0.06, 0.05, 0.1
THEME_FLOOR = 0.25
"""A theme lifts its weak cards more than its strong ones, or staples that merely touch it would win."""
HIGHEST = 1.5
BALANCED, UNBALANCED = 3, 12  # copies outside a recipe
CLEAR_THEME = 0.5
VOUCHING = 0.3  # the share of close lists whose word for a card is final
VOUCHED = 0.85  # what that word is worth, beside the best company
LOOSE, TIGHT = 0.12, 0.62  # closeness: of staples thrown together, and in the usual tournament deck
CANDIDATES = 300


class Fit:
    """An `Appraisal`. The builder names the theme and style that it aims at; any other deck shows them."""

    def __init__(
        self, library: Library, main: Pile, theme: Theme | None = None, style: Archetype | None = None
    ) -> None:
        self.library, self.main = library, main
        self.spells = {card: copies for card, copies in main.items() if not card.is_land}
        self._theme, self._style = theme, style
        self.support = Support(main, library.rules)
        self._values: dict[Card, float] = {}

    @cached_property
    def colours(self) -> str:
        return in_order(card.colours for card in self.spells)

    @cached_property
    def neighbours(self) -> Neighbours | None:
        return neighbours_of(self.library.fields(), self.spells)

    @cached_property
    def theme(self) -> Theme | None:
        if self._style:
            return self._theme
        thread = self.support.thread
        return thread.theme if thread and thread.strength >= CLEAR_THEME else None

    @cached_property
    def style(self) -> Archetype:
        like = None if self._style or not self.neighbours else self.neighbours.archetype
        return self._style or (like.style if like else style_of(self.spells))

    def cheats_in(self, card: Card) -> bool:
        return "fatties" in card.makes and any("fatties" in other.needs for other in self.spells)

    def plays_as(self, style: Archetype) -> bool:
        """Whether its cards bear the style out, or are those of an archetype that players call so."""
        known = self.neighbours and self.neighbours.trust == 1 and signature_of(self.main)
        named = known.style if known else None
        return bears_out(style, self.spells) or style == named == "combo"

    @cached_property
    def balance(self) -> float:
        """From 0 to 1: how near its threats, answers and card draw come to the recipe of some style."""
        have = Counter(role for card, copies in self.spells.items() for role in [*roles_of(card)] * copies)
        recipes = (recipe(style, self.colours, None) for style in RECIPES if style != "combo")
        miss = min(
            sum(max(low - have[role], have[role] - high, 0) for role, (low, high) in own.items())
            for own in recipes
        )
        return ramp(miss, UNBALANCED, BALANCED)

    @cached_property
    def _company(self) -> dict[Card, float]:
        closeness = self.library.pairings.company(self.spells, LOOSE)
        return {card: ramp(close, LOOSE, TIGHT) for card, close in closeness.items()}

    @property
    def partners(self) -> list[Card]:
        """The spells that real lists play with these, the closest first."""
        spells = (card for card in self._company if not card.is_land)
        return sorted(spells, key=self._company.__getitem__, reverse=True)

    def company(self, card: Card) -> float:
        return 1.0 if card in self.library.staples else self._company.get(card, 0.0)

    def power(self, card: Card) -> float:
        strength = self.library.strength(card)
        return strength.alone + (strength.at_home - strength.alone) * self.belonging(card)

    def vouched(self, card: Card) -> float:
        """From 0 to 1: how surely close lists play it. They know better than any reading of its text."""
        close = self.neighbours if self.neighbours and self.neighbours.close else None
        return ramp(close.share(card), VOUCHING / 6, VOUCHING) if close else 0.0

    def belonging(self, card: Card) -> float:
        """From 0 to 1: how far real lists, close or not, play it with these spells."""
        return max(self.company(card), VOUCHED * self.vouched(card))

    def lack(self, card: Card) -> Lack:
        """Close lists are believed about how much is enough, unless they have far more of it."""
        lack = self.support.lack(card)
        if lack.key == "combo" and card.name in self._combo_pieces:
            return Lack(0)
        if lack.share > 0.5 and self.vouched(card) and self._theirs.lack(card).share < lack.share - 0.5:
            return lack
        return lack._replace(share=lack.share * (1 - max(self.company(card) ** 2, self.vouched(card))))

    def clash(self, card: Card) -> Clash | None:
        clash = self.support.clash(card)
        if clash and all(any(map(self.vouched, side)) for side in (clash.posers, clash.victims)):
            posers = tuple(poser for poser in clash.posers if not self.vouched(poser) and not poser.is_land)
            return clash._replace(posers=posers) if posers and card in (*posers, *clash.victims) else None
        return clash

    @cached_property
    def _combo_pieces(self) -> set[str]:
        held = {card.name for card in self.main}
        return {name for pieces in self.library.combos() if held.issuperset(pieces) for name in pieces}

    @cached_property
    def _theirs(self) -> Support:
        return Support(self.neighbours.mean if self.neighbours else {}, self.library.rules)

    def value(self, card: Card, copy: int = 1) -> float:
        """Of a spell, on its merits and whatever similar lists do. About 0.5 is playable."""
        if card not in self._values:
            bonus, company = self._theme_bonus(card), self.company(card)
            doubts = 0 if bonus else self._doubts(card) * (1 - company)
            power = (
                THEME_FLOOR + (1 - THEME_FLOOR) * self.power(card) - SLOW * _is_slow(card)
                if bonus
                else self.power(card)
            )
            merits = power + bonus + self._style_bonus(card) + COMPANY * company
            self._values[card] = (
                merits - doubts - STARVED * max(self.lack(card).share, bool(self.clash(card)))
            )
        return self._values[card] - _surplus(card, copy)

    def _theme_bonus(self, card: Card) -> float:
        if self.theme is None:
            return 0
        enables, rewards = self.theme.enables(card), self.theme.rewards(card)
        if self.theme.tribe:
            lord = LORD * (rewards and "anthem" in card.functions)
            bonus = PAYOFF + BOTH * enables + lord if rewards else ENABLER * enables
            return bonus * self.theme.is_native(card)
        if rewards:
            return PAYOFF + BOTH * enables
        if self.theme.feed >= CARD_TYPE_FEED and roles_of(card).isdisjoint(SELF_SUFFICIENT):
            return 0  # half the pool has the type, so a card with no other use is not wanted for it
        return ENABLER * enables * (1 if self._feeds_often(card) else 0.6)

    def _feeds_often(self, card: Card) -> bool:
        """A Soul Warden does more for a theme than a card that happens to gain life once."""
        engine = card.types.isdisjoint({"Instant", "Sorcery"}) and (
            "Whenever" in card.text or ":" in card.text
        )
        return engine or bool(self.theme and self.theme.enabler.in_nature(card)) or effective_cost(card) <= 2

    def _doubts(self, card: Card) -> float:
        """Against a card outside the theme. A colourless staple is usually a cog in some machine."""
        roles = roles_of(card)
        distracts = self.theme is not None and roles.isdisjoint(wanted_by(self.theme))
        return JOBLESS * roles.isdisjoint(SELF_SUFFICIENT) + OFF_THEME * distracts + COG * (not card.colours)

    def _style_bonus(self, card: Card) -> float:
        styles = self.library.strength(card).styles
        suited = STYLE if self.style in styles else -OFF_STYLE * (styles in {("combo",), ("ramp",)})
        if self.style == "aggro":
            suited += EAGER * _eagerness(card)
        if self.style not in {"ramp", "control", "combo"}:
            suited -= (
                TOP_HEAVY
                * max(effective_cost(card) - 4, 0)
                * (2 if self.library.rules.key in FAST_FORMATS else 1)
            )
        return suited - NARROW * ("counterspell" in card.functions and "target spell" not in card.text)

    def worth(self, card: Card, copy: int = 1) -> float:
        merit = self._land_merit(card, copy) if card.is_land else self.value(card, copy) / HIGHEST
        if not card.is_land and card not in self.spells and not within(card.colours, self.colours):
            merit /= 3
        if self.neighbours:
            trust = self.neighbours.trust / 2
            merit += trust * (self.neighbours.share(card, copy) - merit)
        return min(1.0, max(0.0, merit))

    def _land_merit(self, card: Card, copy: int) -> float:
        land = land_of(card)
        made = len(set(card.produces) & set(self.colours)) or 2 * bool(land and land.finds)
        if card.is_basic:
            return 0.5 - copy / 200 if made or not self.colours else 0.05
        slow = land is None or land.drawback or land.entry.name == "NEVER"
        return (
            0.3 + 0.2 * min(made, 2) - 0.15 * slow - (0.1 if "Legendary" in card.types else 0.01) * (copy - 1)
        )

    def reason(self, card: Card) -> str:
        share = self.neighbours.share(card) if self.neighbours and self.neighbours.close else 0
        evidence = f"in {share:.0%} of similar tournament lists" if share >= 0.05 else None
        part = _part_in(self.theme, card) if self.theme and not card.is_land else None
        words = "; ".join(filter(None, (part, _job(card), evidence)))
        return words[0].upper() + words[1:]

    def bond(self, card: Card) -> float:
        return 0  # tournament lists say what belongs, and `worth` follows them

    def candidates(self) -> Sequence[Card]:
        return self._candidates

    @cached_property
    def _candidates(self) -> list[Card]:
        def castable(cards: Sequence[Card], most: int) -> list[Card]:
            return list(islice((card for card in cards if within(card.identity, self.colours)), most))

        cards = castable(self.library.spells, CANDIDATES)
        cards += castable(self.library.serving(self.theme), CANDIDATES // 3) if self.theme else []
        cards += [card for card in self.partners if within(card.colours, self.colours)][:CANDIDATES]
        return sorted(filter(self.library.limit, dict.fromkeys(cards)), key=self.worth, reverse=True)


def _is_slow(card: Card) -> bool:
    """A turn spent on something that neither attacks, blocks nor kills."""
    return (
        card.mana_value >= 4
        and not card.is_creature
        and roles_of(card).isdisjoint({"threat", "creature-removal", "reanimate"})
    )


def _eagerness(card: Card) -> float:
    """How well it serves a race, from -1 to about 3."""
    if not card.is_creature:
        return 2 * ("burn-player" in card.functions and "burn" in card.functions and card.mana_value > 1)
    grows = (
        "Prowess" in card.keywords
        or "+1/+1 counter" in card.text
        or "gets +" in card.text
        or "Double strike" in card.keywords
    )
    return (
        min(max(stat(card.power) - card.mana_value, -1), 1)
        + ("Haste" in card.keywords)
        + grows
        + bool(card.functions & {"burn-player", "attack-trigger"})
        - ("lifegain" in card.functions)
    )


def _surplus(card: Card, copy: int) -> float:
    """What a later copy loses: a second legend or six-drop in hand is a blank."""
    clumsy = 0.05 * ("Legendary" in card.types) + 0.03 * max(effective_cost(card) - 3, 0)
    return clumsy * (copy > 2) * (3 if copy > 3 else 1) + copy / 1000


def _job(card: Card) -> str:
    if card.is_land:
        land = land_of(card)
        colours = card.produces.removesuffix("C")
        if land and land.finds:
            return "finds a land"
        return f"makes {listed(colours, 'or')}" if colours else "utility land"
    jobs = [role for role in ROLES if role in card.roles and "threat" not in role and role != "finisher"]
    jobs = [ROLE_WORDS.get(role, role) for role in jobs[:2]]
    if "threat" in card.roles:
        jobs.insert(0, f"{effective_cost(card):g}-mana threat")
    return ", ".join(jobs) or " ".join(sorted(card.types - {"Legendary"})).lower()


def _part_in(theme: Theme, card: Card) -> str | None:
    if theme.rewards(card):
        return f"{theme.label} payoff"
    if theme.enables(card):
        return f"One of the {theme.label}" if theme.tribe else f"{theme.label} enabler"
    return None
