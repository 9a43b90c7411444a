"""What every card is worth to one deck: how much it is played, its synergy, and what would go to waste."""

import re
from functools import cached_property

import numpy as np

from rules.arrays import Floats, Mask, Rows
from rules.magic.building.brief import Brief
from rules.magic.building.commander.library import Library
from rules.magic.building.commander.plan import Plan
from rules.magic.building.commander.synergy import CORE_CARDS, Synergy
from rules.magic.building.commander.wants import IN_PASSING
from rules.magic.cards.card import Pile
from rules.magic.cards.colours import BASIC_LANDS, WORDS
from rules.magic.cards.themes import LAND_THEMES
from rules.magic.decks.support import Support

# In the units of `Library.fame`. Set by reading decks: no real deck says what it left out, or why.
ON_PLAN = 0.8
DECENT_FAME = 1.0  # about the 3,500 most played cards
IN_OWN_GAME = {"duels": 3.5, "cedh": 2}  # for a card in all this commander's lists
WASTED = 2.5
AIMLESS = 0.5  # lost by a card that has no job and no part in the plan: its fame was earned in other decks
PER_EXTRA_PIP = 0.03
PER_OTHER_COLOUR = 0.35  # lost by a card that counts on one colour
EXAMINED = 600  # of the best cards, whose needs are checked against the deck

HABITS = {
    "its new precon": 1.7, "its old precon": 0.5, "a precon that holds it": 0.7, "its duel lists": 0.5,
    "combo": 0.5, "60-card company": 0.8, "famous and on plan": 0.5, "in many precons": -0.5,
    "in every precon": 2.5,
}  # fmt: skip
"""Tuned on the model-labelled cards of `benchmarks/magic/typical_cards/tuning.txt`."""
NEW_PRECONS = "2020"  # from this year they were built round their commanders
MIDDLING_FAME = 1.3

IN_CEDH = {1: -0.8, 2: -0.6, 3: -0.2, 4: 0.9, 5: 3.5}
"""By bracket, the worth of being in every cEDH list, for a card that no precon has."""
FAST = {"does:fast-mana": 1.2, "does:mox": 1, "does:ritual": 1, "does:free-spell": 0.7, "role:tutor": 0.7}
"""What stands in for the cEDH lists where a sync brought none."""
GAME_CHANGER = {3: 0.8, 4: 0.25, 5: 0.4}
"""For a player who asks for a bracket that allows them."""
UNWELCOME = {
    "does:extra-turn": 0.8,
    "does:stax": 0.5,
    "does:mox": 0.6,
    "does:donate": 1,
    "needs:opponent": 1.2,
}
"""What casual tables dislike, what helps an opponent, and what only some opponents feel."""
_SOUGHT = re.compile(r"[Ss]earch your library for [^.]*? cards?")


class Valuation:
    def __init__(self, library: Library, plan: Plan, brief: Brief, bracket: int) -> None:
        self.library, self.plan, self._brief, self._bracket = library, plan, brief, bracket
        self.game = library.game_at(bracket)
        self.synergy = Synergy(library, plan, brief.leads)
        self.playable = self.synergy.playable
        self.on_plan: Mask = self.synergy.total >= ON_PLAN
        self._serves = self.synergy.fit >= ON_PLAN

    def values(self, support: Support) -> Floats:
        """Less what would go to waste in that deck. A needy card that isn't examined is doubted."""
        library, budget = self.library, self._brief.budget
        within_reach = self.playable & (library.prices <= (np.inf if budget is None else budget / 10))
        best = np.argsort(-np.where(within_reach, self.standing, -np.inf))[:EXAMINED]
        rows = np.union1d(best, library.rows(list(support.main)))
        waste = 0.3 * library.tagged("needs:", "!")
        waste[rows] = self.waste(support, rows)
        return np.asarray(self.standing - WASTED * waste)

    def support(self, cards: Pile) -> Support:
        """Of a deck that has no lands yet, those that it is sure to get."""
        pool, colours = self.library.pool, self.plan.identity or "C"
        basics = (pool[BASIC_LANDS[colour]] for colour in colours if BASIC_LANDS[colour] in pool)
        lands = dict.fromkeys(basics, self.library.rules.size // 3 // len(colours))
        return Support({**lands, **cards}, self.library.rules, self.plan.commanders)

    def waste(self, support: Support, rows: Rows) -> Floats:
        """From 0 to 1 for each card. Real lists that play it outweigh any reading of its text."""
        shares = np.array([self._wasted(support, row) for row in rows])
        return np.asarray(shares * (1 - self.proven[rows]))

    def _wasted(self, support: Support, row: int) -> float:
        card = self.library.cards[row]
        sought = " ".join(_SOUGHT.findall(card.text))
        found = {colour for colour, land in BASIC_LANDS.items() if land in sought}
        no_colours = not self.plan.identity and "commander's color identity" in card.text
        if support.clash(card) or no_colours or (found and found.isdisjoint(self.plan.identity)):
            return 1
        lack = support.lack(card)
        left_to_lands = lack.key in {*LAND_THEMES, "snow"} and lack.key in self.plan.weights
        answered = lack.key == "combo" and self.synergy.fit[row] >= 1  # the commander is its other half
        a_rider = lack.key in card.rewards and lack.key not in self.plan.weights and self._serves[row]
        return 0 if left_to_lands or answered or a_rider else lack.share

    @cached_property
    def proven(self) -> Floats:
        """From 0 to 1: how far this commander's lists, and the staples of its game, vouch for each card."""
        signals, shelves, game = self.synergy.signals, self.library.shelves, self.game
        staple = shelves[game].usual * (game != "precons")
        return np.asarray(np.minimum(3 * staple + 2 * signals[f"own {game}"] + signals["combo"], 1))

    @cached_property
    def stray(self) -> Mask:
        """Payoffs of themes that are no part of the plan. They can't be counted on to do a job."""
        planned = [tag for tag, w in self.plan.wants.items() if tag[0] == "!" and w > max(IN_PASSING)]
        payoffs = self.library.tagged("!") & ~self.library.traits.has("!blink", *planned)
        return np.asarray(payoffs & (self.proven < 0.5) & ~self._serves)

    @cached_property
    def finishers(self) -> Mask:
        """A creature that is merely big counts only where it serves the plan."""
        has = self.library.traits.has
        big = self._serves & ~has("is:Instant", "is:Sorcery")
        sound = ~has("needs:gifts") & (self.library.fame >= DECENT_FAME)
        return np.asarray(has("role:finisher") & sound & (big | has("does:finisher", "does:overrun")))

    @property
    def follows_lists(self) -> bool:
        """Whether real lists of this very game are a better guide than the plan."""
        return self.game == "cedh" or (self.game == "duels" and self.synergy.signals["own duels"].max() > 0.6)

    @cached_property
    def standing(self) -> Floats:
        """Before the deck is known."""
        library, traits, synergy = self.library, self.library.traits, self.synergy.total
        aimless = ~library.has_job * np.clip(1.5 - synergy / ON_PLAN, 0, 1) * (1 - self.proven)
        on_colour = traits.has("needs:one-colour", *(f"needs:{word}-cards" for word in WORDS.values()))
        strain = PER_EXTRA_PIP * traits.figure("pips").clip(0) ** 2 + PER_OTHER_COLOUR * on_colour
        losses = AIMLESS * np.maximum(aimless, 0.75 * self.stray) + strain * len(self.plan.identity[1:])
        losses += traits.weigh(UNWELCOME) * (self.synergy.fit < 0.9) * (1 - self.proven)
        gains = (0.5 if self._bracket == 5 else 1) * synergy
        own = self.synergy.signals[f"own {self.game}"]
        gains += self._habits() if self.game == "precons" else IN_OWN_GAME[self.game] * own
        return np.asarray(library.fame + gains - losses + self._for_table())

    def _habits(self) -> Floats:
        """How casual players' own decks differ from the precons and Duel lists that synergy is fitted on."""
        library, synergy, leaders = self.library, self.synergy, self.library.rows(self.plan.commanders)
        precons, names = library.shelves["precons"], {card.name for card in self.plan.commanders}
        new = any(real.date >= NEW_PRECONS for real in library.lore.precons if names & {*real.commanders})
        core = np.argsort(-np.where(self.playable, synergy.total + 0.6 * library.fame, 0))[:CORE_CARDS]
        beside = library.lore.metagame.pairings(False).company(dict.fromkeys(library.at(core), 1))
        company = np.zeros(len(library.fame))
        company[library.rows([*beside])] = np.sqrt([*beside.values()])
        signs = {
            "its new precon" if new else "its old precon": synergy.signals["own precons"],
            "a precon that holds it": precons.lift(precons.plays[:, leaders].sum(axis=1), doubt=1).clip(0),
            "its duel lists": synergy.signals["own duels"],
            "combo": synergy.signals["combo"],
            "60-card company": company,
            "famous and on plan": synergy.fit * (library.fame - MIDDLING_FAME),
            "in many precons": np.sqrt(precons.usual),
            "in every precon": precons.usual**3,
        }
        return np.asarray(sum(HABITS[name] * sign for name, sign in signs.items()))

    def _for_table(self) -> Floats:
        library, traits, bracket = self.library, self.library.traits, self._bracket
        if not library.rules.multiplayer:
            return np.zeros(len(library.fame))
        precons, cedh = library.shelves["precons"].usual, library.shelves["cedh"].usual
        worth = IN_CEDH[bracket] * cedh * ((precons == 0) | (bracket >= 4))
        worth += GAME_CHANGER.get(self._brief.bracket or 0, 0) * traits.figure("game_changer")
        if bracket == 5 and not cedh.any():
            worth += traits.weigh(FAST) - 0.2 * traits.figure("cost")
        return np.asarray(worth)
