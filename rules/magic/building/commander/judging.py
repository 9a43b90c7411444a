"""The four scores of a commander deck."""

from collections import Counter
from functools import cached_property
from statistics import median

import numpy as np

from rules.arrays import Floats
from rules.magic.building.brief import Brief
from rules.magic.building.commander.describing import short_name, troubles
from rules.magic.building.commander.library import Library
from rules.magic.building.commander.plan import plan_for, shown_by
from rules.magic.building.commander.quotas import curve_at
from rules.magic.building.commander.synergy import Synergy
from rules.magic.building.commander.valuation import Valuation
from rules.magic.building.commander.wants import needs_of
from rules.magic.cards.themes import theme_of
from rules.magic.decks.brackets import USUAL_BRACKET
from rules.magic.decks.deck import Deck
from rules.magic.decks.legality import faults
from rules.magic.decks.support import Support
from rules.magic.mana import castability, land_count, simulate
from rules.magic.mana.odds import HAND
from rules.magic.scoring import Score, curve_score, land_score, ramp, verdict_of
from rules.verdict import Verdict
from rules.wording import counted, listed

CURVES = [curve_at(cost) for cost in np.arange(1, 5.5, 0.5)]
PAID, PACES = (0.7, 0.96), (0.55, 1)  # of the curve's score, kept at each chance of having the mana in time
SLOW, GAMES = 0.8, 2000
LAND_SLACK, USUAL_LANDS = 0.035, 0.38  # as shares of the deck

# Strength and bond run from 0, for cards of the deck's colours drawn at random, to 1 for the best of them.
# They were set on the precons before 2023, under their own commanders and under others.
STRENGTHS, SYNERGIES = (-0.05, 0.1, 0.25, 0.55, 0.8, 1.1), (0.1, 0.5, 0.68, 0.82, 0.88, 1)
BONDS, KEPT = (0.07, 0.24, 0.5), (0.6, 0.92, 1)  # the share of the synergy that is kept at each bond
STRANGERS = 0.12  # the bond under which the verdict says so
PER_TROUBLE, MOST_TROUBLES = 0.02, 8
WEAKEST, FEWEST_SPELLS = 5, 15  # with fewer spells, a list is too unfinished to be a stranger to anyone
NOTABLE = 0.35  # the waste, after what real lists vouch for, from which a card may be named
STRANDED = 0.3  # of the consistency, lost where the commander itself lacks what it needs

CASTABLE, COMMANDER_CASTABLE = (0.55, 0.97), 0.4
JOBS = {
    ("ramp card", "ramp cards"): (("role:ramp", "does:ritual"), 8, 0),
    ("source of cards", "sources of cards"): (("role:draw", "role:tutor", "does:draw"), 8, 4),
    ("answer", "answers"): (("does:removal", "role:sweeper", "role:counterspell", "role:bounce"), 8, 8),
}
"""The tags that do each job, and how many such cards in 100 are enough at a table, and in a duel."""


class Judge:
    """One deck under the eye."""

    def __init__(self, library: Library, deck: Deck) -> None:
        self._library, self._deck = library, deck
        self._leaders, self._spells = deck.leaders(library.pool), deck.spells(library.pool)
        self._cards = list(Counter(self._spells).elements())[: 2 * library.rules.size]
        self.rows = library.rows(self._cards)
        self.support = Support(deck.main(library.pool), library.rules, self._leaders)
        brief = deck.brief or Brief(format=deck.format)
        plan = plan_for(library, self._leaders, brief, self._cards)
        competitive = len(self.rows) and library.shelves["cedh"].usual[self.rows].mean() > 0.25
        self.valuation = Valuation(
            library, plan, brief, brief.bracket or (5 if competitive else USUAL_BRACKET)
        )

    def verdict(self) -> Verdict:
        scores = {
            "mana_curve": self._curve(),
            "land_ratio": self._lands(),
            "synergy": self._synergy() if len(self.rows) else Score(0),
            "consistency": self._consistency(),
        }
        return verdict_of(scores, (fault.text for fault in faults(self._deck, self._library.pool)))

    @cached_property
    def _waste(self) -> Floats:
        return self.valuation.waste(self.support, self.rows)

    @cached_property
    def worths(self) -> Floats:
        """Of every card: its fame and its part in the deck's plan, less what goes to waste."""
        worths = self._library.fame + 0.6 * np.minimum(self.valuation.synergy.total, 1.6)
        worths[self.rows] -= self._waste
        return np.asarray(worths)

    @property
    def weakest(self) -> list[str]:
        cards = self._library.at(self.rows[np.argsort(self.worths[self.rows], kind="stable")])
        return [*dict.fromkeys(card.name for card in cards)][:WEAKEST]

    @cached_property
    def bond(self) -> float:
        """How well the spells suit the commanders alone, unless real lists of the game vouch for them."""
        synergy = Synergy(self._library, plan_for(self._library, self._leaders))
        read = self._placed(synergy.total) + self._placed(synergy.signals["reads like the commander"])
        return max(read, float(self.valuation.proven[self.rows].mean()) - 0.25)

    def _placed(self, measure: Floats) -> float:
        others = np.sort(measure[self.valuation.playable])
        if len(others) < 2 * len(self.rows):
            return 0.75  # with so few cards to choose from, no deck is far from the best
        chance, best = others.mean(), others[-len(self.rows) :].mean()
        return float((measure[self.rows].mean() - chance) / max(best - chance, 0.05))

    def _curve(self) -> Score:
        """A dear curve is as good as a cheap one, as far as the deck ramps to it."""
        shape = max(curve_score(self._spells, curve, "commander decks") for curve in CURVES)
        main, duel = self._deck.main(self._library.pool), not self._library.rules.multiplayer
        paid = simulate(main, self._leaders, games=GAMES, duel=duel).enough_mana if len(main) > HAND else 1
        value = shape.value * float(np.interp(paid, PAID, PACES))
        if paid >= SLOW:
            return shape._replace(value=value)
        slow = f"It has the mana for a spell by the turn of its cost only {paid:.0%} of the time."
        return Score(value, (*shape.issues, slow), (*shape.suggestions, "Play cheaper spells, or more ramp."))

    def _lands(self) -> Score:
        rules = self._library.rules
        lands = sum(self._deck.lands(self._library.pool).values())
        by_spells = land_count(self._spells, rules)
        usual = USUAL_LANDS * rules.size + 3 * ("landfall" in self.valuation.plan.weights)
        near = usual if not rules.multiplayer else (by_spells + 2 * usual) / 3
        wanted = median((lands, by_spells, near))  # anything between the two is right
        return land_score(lands, wanted, LAND_SLACK * rules.size, "decks with these spells")

    def _synergy(self) -> Score:
        strength = float(np.interp(self._placed(self.worths), STRENGTHS, SYNERGIES))
        bond = self.bond if self._leaders and len(self.rows) >= FEWEST_SPELLS else 1
        named = troubles(self.support, self._library.at(self.rows[self._waste > NOTABLE]))
        issues, suggestions = list(dict.fromkeys(named.values()))[:4], []
        if named:
            suggestions.append(f"Cut {listed((card.front_name for card in named), most=6)}.")
        if bond < STRANGERS:
            issues.insert(0, self._estrangement())
            suggestions.insert(0, "Choose a commander for these cards, or cards for this commander.")
        if strength < 0.72:
            issues.append("Many of its spells are little played, or have no part in its plan.")
            suggestions.append(f"Trade {listed(self.weakest)} for cards that work with the commander.")
        value = strength * float(np.interp(bond, BONDS, KEPT)) - PER_TROUBLE * min(len(named), MOST_TROUBLES)
        return Score(max(value, 0), tuple(issues), tuple(suggestions))

    def _estrangement(self) -> str:
        """With counts, so that the player can check it."""
        who, own = listed(map(short_name, self._leaders)), plan_for(self._library, self._leaders)
        serving = sum(any(theme.serves(card) for theme in own.themes) for card in self._cards)
        words = f"The deck plays few of the cards that suit {who} best."
        if own.themes and serving < len(self._cards) / 4:
            labels = listed((theme.label for theme in own.themes), "or")
            words = f"Only {serving} of the {len(self._cards)} spells serve the plan of {who}: {labels}."
        for theme in map(theme_of, shown_by(self._library, self._cards)[:1]):
            count = sum(map(theme.serves, self._cards))
            if count > len(self._cards) / 4 and not any(map(theme.serves, self._leaders)):
                words = (
                    f"I see nothing that {who} does for the deck's {count} cards for {theme.label}. {words}"
                )
        return words

    def _consistency(self) -> Score:
        rules, has = self._library.rules, self._library.traits.has
        casting = castability(self._deck.main(self._library.pool), self._leaders)
        commanding = castability(self._deck.lands(self._library.pool), self._leaders).score
        castable = min(ramp(casting.score, *CASTABLE), ramp(commanding, 0, COMMANDER_CASTABLE))
        issues = list(casting.short[:2]) if castable < 0.8 else []
        suggestions = ["Play more lands that make the colours it lacks."] if issues else []
        done = []
        for (one, many), (tags, at_table, in_duel) in JOBS.items():
            wanted = round((at_table if rules.multiplayer else in_duel) * rules.size / 100)
            count = int(has(*tags)[self.rows].sum())
            done.append(min(count / wanted, 1) if wanted else 1)
            if count < 0.75 * wanted:
                issues.append(f"It has {counted(count, one, many)}, where most decks want {wanted} or more.")
                suggestions.append(f"Add {counted(wanted - count, f'more {one}', f'more {many}')}.")
        stranded = troubles(self.support, [c for c in self._leaders if needs_of(c) or "grave" in c.needs])
        value = castable * (0.5 + 0.5 * float(np.mean(done))) * (1 - STRANDED * bool(stranded))
        return Score(value, (*stranded.values(), *issues), tuple(suggestions))
