"""How strong a deck is at a table, from 1 to 10, which its bracket alone doesn't say."""

from dataclasses import dataclass

from rules.magic.building.commander.judging import Judge
from rules.magic.building.commander.library import Library
from rules.magic.cards.card import Card
from rules.magic.decks.brackets import Estimate, estimate_bracket
from rules.magic.decks.deck import Deck
from rules.magic.scoring import ramp

# Points for each measure, as (from, to, points). There are no match results to fit them to: they put the
# precons at 2 to 5 and the cEDH lists at about 9, and order what lies between as players would.
STRENGTH = (0.7, 2.7, 4.4)
SPEED = (3.9, 1.9, 1.6)  # by mean cost
GAME_CHANGERS = (0, 10, 1.6)
TUTORS = (0, 7, 0.8)
FAST_MANA = (1, 7, 0.8)
COMBOS = (0, 2, 0.8)
COMPETITIVE_FROM = 8.5


@dataclass(frozen=True)
class Power:
    level: float
    cards: tuple[Card, ...]
    """The commanders too."""
    estimate: Estimate
    tutors: int
    fast_mana: int
    answers: int

    @property
    def competitive(self) -> bool:
        return self.estimate.bracket >= 4 and self.level >= COMPETITIVE_FROM


def power_of(library: Library, deck: Deck) -> Power:
    judge = Judge(library, deck)
    cards = (*deck.leaders(library.pool), *deck.main(library.pool))
    estimate = estimate_bracket(cards, library.lore, deck.commanders)

    def count(*tags: str) -> int:
        return int(library.traits.has(*tags)[judge.rows].sum())

    tutors, fast_mana = count("role:tutor"), count("does:fast-mana")
    costs = library.traits.figure("cost")[judge.rows]
    measures = (
        (float(judge.worths[judge.rows].mean()) if len(costs) else 0, STRENGTH),
        (float(costs.mean()) if len(costs) else SPEED[0], SPEED),
        (len(estimate.game_changers), GAME_CHANGERS),
        (tutors, TUTORS),
        (fast_mana, FAST_MANA),
        (sum(1 if combo.wins else 0.3 for combo in estimate.combos), COMBOS),
    )
    level = 1 + sum(points * ramp(value, worst, best) for value, (worst, best, points) in measures)
    answers = count("role:removal", "role:sweeper", "role:counterspell")
    return Power(round(min(level, 10), 1), cards, estimate, tutors, fast_mana, answers)
