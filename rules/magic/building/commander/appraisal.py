"""What cards are worth to a commander deck, and why, in words."""

from collections.abc import Sequence, Set
from functools import cached_property

import numpy as np

from rules.arrays import Floats
from rules.magic.building.brief import Brief
from rules.magic.building.commander.judging import Judge
from rules.magic.building.commander.library import JOBS, Library
from rules.magic.building.commander.traits import tags_of
from rules.magic.building.commander.valuation import Valuation
from rules.magic.cards.card import Card
from rules.magic.cards.colours import WORDS, within
from rules.magic.cards.roles import ROLE_WORDS, ROLES
from rules.magic.cards.themes import BY_CHANCE, Theme, theme_of
from rules.magic.cards.themes.theme import EVERY_TRIBE
from rules.magic.decks.deck import Deck
from rules.magic.decks.legality import copy_limit
from rules.magic.decks.support import Support
from rules.wording import listed

BEST = 4.2  # the value of a staple at the heart of the plan
CANDIDATES = 400
CHANCE = 1.5  # times the whole pool's share of a theme, which any deck of its colours may hold
ENABLER, INCIDENTAL = 0.7, 0.25  # of a bond: for only feeding a theme, and for one that many cards touch


class CommanderAppraisal:
    def __init__(self, valuation: Valuation, support: Support, barred: Set[str] = frozenset()) -> None:
        self._barred = barred
        self._valuation = valuation
        self._library = valuation.library
        self._plan = valuation.plan
        self._support = support

    @cached_property
    def _values(self) -> Floats:
        return self._valuation.values(self._support)

    def worth(self, card: Card, copy: int = 1) -> float:
        row = self._library.traits.row.get(card.name)
        allowed = card.name not in self._barred and within(card.identity, self._plan.identity)
        if row is None or not allowed or copy > copy_limit(card, self._library.rules):
            return 0
        if card in self._plan.commanders:
            return 1
        if card.is_land:
            colours = len(set(card.produces) & set(self._plan.identity))
            merit = 0.15 + 0.13 * self._library.fame[row] + 0.1 * self._valuation.synergy.fit[row]
            known = 0.4 if card.is_basic else merit
            return float(min(1, known + 0.08 * min(colours, 3) - 0.08 * ("tapland" in card.functions)))
        return float(np.clip(self._values[row] / BEST, 0.01, 1))

    def reason(self, card: Card) -> str:
        if card in self._plan.commanders:
            return "the commander"
        tags = tags_of(card)
        parts = [ROLE_WORDS.get(role, role) for role in ROLES if role in card.roles & JOBS][:2]
        if wanted := sorted(tags & self._plan.wants.keys(), key=lambda tag: (-self._plan.wants[tag], tag)):
            parts.insert(0, self._part_in_plan(wanted[0]))
        if card.is_land:
            colours = listed(WORDS[letter] for letter in card.produces if letter in self._plan.identity)
            parts.insert(0, f"makes {colours} mana" if colours else "a land with a use of its own")
        return "; ".join(parts) or "a good card in these colours"

    def bond(self, card: Card) -> float:
        parts = (
            weight * (1 if theme.tribe or theme.rewards(card) else ENABLER)
            for theme, weight in self._shown.items()
            if theme.serves(card)
        )
        return min(sum(parts), 1)

    @cached_property
    def _shown(self) -> dict[Theme, float]:
        """The plan's themes, by how many more of the deck's spells serve each than would by chance."""
        spells = [card for card in self._support.main if not card.is_land]

        def excess(theme: Theme) -> float:
            usual = sum(10 ** -self._library.rarity(side + theme.key) for side in "+!")
            beyond = sum(map(theme.serves, spells)) - CHANCE * usual * len(spells)
            return beyond * INCIDENTAL if theme.key in BY_CHANCE else beyond

        found = {theme: excess(theme) for theme in self._plan.themes}
        return {theme: max(n, 0) / max(*found.values(), 1) for theme, n in found.items()}

    def candidates(self) -> Sequence[Card]:
        rows = np.flatnonzero(self._valuation.playable & ~self._valuation.stray)
        best = self._library.at(rows[np.argsort(-self._values[rows], kind="stable")[:CANDIDATES]])
        return [card for card in best if self.worth(card)]

    def _part_in_plan(self, tag: str) -> str:
        if tag[0] not in "+!":
            return "gets more out of the commander"
        if tag[1:] == EVERY_TRIBE:
            return "counts as one of the tribe" if tag[0] == "+" else "rewards the tribe"
        if tag == "!blink":
            return "an enters ability to use again"
        theme = theme_of(tag[1:])
        if theme.tribe:
            return f"adds to the {theme.label}" if tag[0] == "+" else f"rewards {theme.label}"
        return f"feeds the {theme.label} plan" if tag[0] == "+" else f"a payoff for {theme.label}"


def appraisal_of(library: Library, deck: Deck) -> CommanderAppraisal:
    """A card that would take the deck past what it was built to is worth nothing."""
    judge, brief = Judge(library, deck), deck.brief or Brief(format=deck.format)
    limits, held = brief.limits, set(deck.copies)
    rows = library.traits.rows(held)
    full = (group for group, most in library.counted_by(limits.allows) if group[rows].sum() >= most)
    barred = {card.name for group in full for card in library.at(np.flatnonzero(group))}
    barred |= limits.last_pieces(held, library.lore, deck.commanders) | set(brief.avoid)
    return CommanderAppraisal(judge.valuation, judge.support, barred - held)
