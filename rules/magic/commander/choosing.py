"""Choosing who commands: for a theme, a tribe, colours or cards, and a partner where one is needed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from rules.magic.brief import Brief
from rules.magic.card import Card
from rules.magic.colours import NAMES, within
from rules.magic.commander.brackets import Limits
from rules.magic.commander.demands import CENTRAL, THEIR_OWN_REWARD
from rules.magic.commander.fit import fit
from rules.magic.commander.library import Library
from rules.magic.commander.plan import plan_for
from rules.magic.commander.tags import TRIBAL
from rules.magic.commander.traits import Floats, colour_bits
from rules.magic.commanders import can_command, can_pair, identity_of
from rules.magic.themes import THEMES

Leaders = tuple[Card, ...]

# In the units of `Library.fame`. A card's rank counts decks that merely hold it, so it says less here.
FAME = 0.7
REWARDS, ENABLES, IS_OF_TRIBE = 2.2, 0.9, 0.7
GIVES_A_PLAN = 0.5
LED_A_PRECON = 0.35
DEPTH = 2.2
"""The worth of colours that hold all of a theme's good cards, over colours that hold none."""
WAS_INCLUDED = 3.0
A_PAIR = 0.5
"""What two commanders lose against one, who is simpler to play."""
SHORT_OF_COLOURS = 2.5
UNSUITABLE = -4
"""A merit below this means that some wish is broken."""
MOST_OF_BUDGET = 0.2
PAIRABLE = ("Partner", "Friends forever", "Background", "Doctor")


@dataclass(frozen=True)
class Candidate:
    leaders: Leaders
    merit: float

    @property
    def identity(self) -> str:
        return identity_of(self.leaders)


def ranked(library: Library, brief: Brief, limits: Limits) -> list[Candidate]:
    """Commanders in just the brief's colours, the best first. Pairs are there when colours are given."""
    merits = _merits(library, brief)
    legends = [card for card in library.legends if card.name not in brief.avoid]
    options: list[Leaders] = [(card,) for card in legends if can_command(card, library.rules)]
    if brief.colours is not None:
        options += _pairs([card for card in legends if within(card.identity, brief.colours)], library, merits)
        options = [leaders for leaders in options if identity_of(leaders) == brief.colours]
    return _best_first(library, brief, limits, options, merits)


def suggestions(library: Library, brief: Brief, count: int) -> list[Leaders]:
    """The best few, none of them twice. Commanders of only some of the colours fill a short list."""
    limits = Limits(brief.bracket or 5)
    found = ranked(library, brief, limits)
    if brief.colours:
        fewer = (c for c in ranked(library, brief.but(colours=None), limits) if c.identity != brief.colours)
        found += [
            Candidate(c.leaders, c.merit - SHORT_OF_COLOURS)
            for c in fewer
            if within(c.identity, brief.colours)
        ]
    chosen: list[Leaders] = []
    for candidate in sorted(found, key=lambda candidate: -candidate.merit):
        if len(chosen) == count or candidate.merit < UNSUITABLE:
            break
        if not any(card in leaders for leaders in chosen for card in candidate.leaders):
            chosen.append(candidate.leaders)
    return chosen


def with_partner(library: Library, brief: Brief, limits: Limits, first: Card) -> list[Candidate]:
    """The pairs that `first` can be in, the best first."""
    others = (card for card in library.legends if _may_pair(card) and card.name not in brief.avoid)
    pairs: list[Leaders] = [(first, card) for card in others if can_pair(first, card)]
    exact = [pair for pair in pairs if identity_of(pair) == brief.colours]
    return _best_first(library, brief, limits, exact or pairs, _merits(library, brief))


def _may_pair(card: Card) -> bool:
    return any(word in card.text or word in card.type_line for word in PAIRABLE)


def _pairs(legends: Sequence[Card], library: Library, merits: Floats) -> Iterator[Leaders]:
    pairable = sorted(filter(_may_pair, legends), key=lambda card: -merits[library.traits.row[card.name]])
    for pair in combinations(pairable[:40], 2):
        if can_pair(*pair):
            yield tuple(sorted(pair, key=lambda card: not card.is_creature))


def _best_first(
    library: Library, brief: Brief, limits: Limits, options: Sequence[Leaders], merits: Floats
) -> list[Candidate]:
    depths = _depths(library, brief)
    wanted = [library.pool[name] for name in brief.include]
    lists = {frozenset(deck.commanders) for deck in library.lore.competitive} if brief.bracket == 5 else set()

    def merit(leaders: Leaders) -> float:
        rows, identity = [library.traits.row[card.name] for card in leaders], identity_of(leaders)
        own = [merits[row] for row in rows]
        total = (max(own) + sum(own) / len(own)) / 2 - A_PAIR * (len(leaders) - 1) + depths[identity]
        total += 2.5 * (frozenset(card.name for card in leaders) in lists)
        total -= 10 * sum(not within(card.identity, identity) for card in wanted)
        if limits.bracket <= 3 and (len(leaders) > 1 or leaders[0].game_changer):
            total -= 20 * bool(limits.breaches(leaders, library.lore))
        if brief.budget is not None and library.priced:
            share = min(sum(library.prices[row] for row in rows) / max(brief.budget, 0.01), 5)
            total -= 20 * max(0, share - MOST_OF_BUDGET)
        return float(total)

    return sorted((Candidate(leaders, merit(leaders)) for leaders in options), key=lambda c: -c.merit)


def _merits(library: Library, brief: Brief) -> Floats:
    traits = library.traits
    merits = FAME * library.fame + WAS_INCLUDED * traits.marked(brief.include)
    merits += GIVES_A_PLAN * traits.has(*(tag for tag in traits.vocabulary if tag[0] == "?"))
    merits += LED_A_PRECON * traits.marked(name for deck in library.lore.precons for name in deck.commanders)
    merits -= 5 * traits.has(
        "flaw:unplayable", "flaw:friendly", *(f"does:{f}" for f in brief.avoid_functions)
    )
    merits -= 0.25 * (traits.figure("cost") - 5).clip(0)
    weights = plan_for(library, (), brief).weights
    for key, weight in weights.items():
        merits += weight * _serving(library, key) * (1 if weight >= CENTRAL else 0.5)
    if any(weight >= CENTRAL for weight in weights.values()):
        others = (tag for tag in traits.vocabulary if tag[0] == "?" and tag[1:] not in {*weights, TRIBAL})
        merits -= 0.5 * np.minimum(traits.weigh(dict.fromkeys(others, 1)), 2)
    if named := [*brief.include, *brief.leads[:15]]:
        merits += 3 * np.minimum(traits.likeness(traits.rows(named)), 0.4)
    if brief.archetype == "control":
        merits += 0.6 * traits.weigh({"role:draw": 1, "role:removal": 1, "!flash": 1, "+attacks": -1})
    return merits


def _serving(library: Library, key: str) -> Floats:
    has = library.traits.has
    if key not in THEMES:
        return np.asarray(
            np.maximum(REWARDS * has(f"!{key}"), 1.3 * has(f"!{TRIBAL}")) + IS_OF_TRIBE * has(f"+{key}")
        )
    theme = THEMES[key]
    if not theme.payoff or key in THEIR_OWN_REWARD:
        return np.asarray(REWARDS * has(f"+{key}") + 0.5 * has(f"!{key}"))
    return np.asarray(REWARDS * has(f"!{key}") + (ENABLES if theme.enabler.phrases else 0.2) * has(f"+{key}"))


def _depths(library: Library, brief: Brief) -> dict[str, float]:
    """What each identity's share of the themes' best cards is worth, less its strain on the mana."""
    plan = plan_for(library, (), brief)
    fits = fit(library, plan) * library.spells
    best = np.argsort(-(fits + library.fame) * (fits > 0))[: min(80, np.count_nonzero(fits))]
    identities = library.traits.identities[best]
    strain = 0.12 if len(best) and library.priced else 0.05 if library.priced else -0.1

    def depth(colours: str) -> float:
        share = float(np.mean(identities & ~colour_bits(colours) == 0)) if len(best) else 0
        return DEPTH * min(share / 0.7, 1) - strain * abs(len(colours) - 2) - (not colours)

    return {colours: depth(colours) for colours in NAMES}
