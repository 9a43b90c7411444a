"""How often a character under an AI strategy uses each move, which is what a boost to the move is worth."""

import re
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from rules.arrays import Floats
from rules.capsules.battle import Record
from rules.capsules.catalogue import Catalogue
from rules.capsules.moves import MOVES

TYPICAL = np.array([move.per_minute for move in MOVES.values()])
DAMAGE = np.array([move.damage for move in MOVES.values()])
PRIOR_MINUTES = 8  # four battles: one odd battle barely moves a habit, and twenty settle it
LEANING = 1.5  # how much more a strategy is taken to use the moves that it is named for, until it is seen
NAMED_FOR = {
    "melee|combos": ("rush", "smash", "rush_chain"),
    "ki blasts|restrain": ("rush_ki", "smash_ki"),
    "(?<!ki )(?<!ultimate )blasts|restrain": ("blast",),
    "ultimate": ("ultimate", "sparking"),
    "sparking": ("sparking", "burst_rush", "burst_meteor"),
    "counters|evasion": ("counter", "guard"),
    "skills|gauge": ("skill",),
    "barrage": ("rush_chain", "vanishing", "homing"),
    "vanishing|movement": ("assault", "dragon_smash"),
}


class Habits:
    """Use of each move against the league's average, shrunk from the pairing to the character and the AI."""

    def __init__(self, records: Iterable[Record], catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        counts: dict[tuple[str, str | None], Floats] = defaultdict(lambda: np.zeros(len(MOVES)))
        minutes: dict[tuple[str, str | None], float] = defaultdict(float)
        for record in records:
            if record.seconds and record.moves:
                key = record.character, record.ai or record.behaviour
                counts[key] += [record.moves.get(move, 0) for move in MOVES]
                minutes[key] += record.seconds / 60
        # Moves that the files don't count stay at the average.
        self._seen = {
            key: np.divide(counts[key], TYPICAL, out=np.full(len(MOVES), minutes[key]), where=TYPICAL > 0)
            for key in counts
        }
        self._minutes = dict(minutes)
        self._by_ai = {ai: self._ai_habit(ai) for ai in {*catalogue.strategies, *(ai for _, ai in counts)}}
        self._by_character = {who: self._character_habit(who) for who in {who for who, _ in counts}}

    def of(self, character: str | None, ai: str | None) -> Floats:
        """1 is the league's average, in the order of `MOVES`."""
        plain = np.ones(len(MOVES))
        expected = self._by_character.get(character or "", plain) * (self._by_ai.get(ai, plain) if ai else 1)
        key = character or "", ai
        seen: Floats = self._seen.get(key, 0) + PRIOR_MINUTES * expected
        return seen / (self._minutes.get(key, 0) + PRIOR_MINUTES)

    def _ai_habit(self, ai: str | None) -> Floats:
        name = self._catalogue.strategy(ai).lower()
        favoured = {move for words, moves in NAMED_FOR.items() if re.search(words, name) for move in moves}
        prior = np.array([LEANING if move in favoured else 1 for move in MOVES])
        keys = [key for key in self._seen if key[1] == ai]
        seen: Floats = sum((self._seen[key] for key in keys), PRIOR_MINUTES * prior)
        return seen / (sum(self._minutes[key] for key in keys) + PRIOR_MINUTES)

    def _character_habit(self, character: str) -> Floats:
        keys = [key for key in self._seen if key[0] == character]
        prior = np.full(len(MOVES), float(PRIOR_MINUTES))
        seen: Floats = sum((self._seen[key] for key in keys), prior)
        return seen / sum((self._minutes[key] * self._by_ai[key[1]] for key in keys), prior)


def damage_shares(habit: Floats) -> Floats:
    dealt: Floats = habit * TYPICAL * DAMAGE
    return dealt / float(dealt.sum())
