"""Forms' stats as arrays: what the model knows of a fighter before any battle."""

from collections.abc import Callable, Sequence
from functools import partial
from math import log

import numpy as np

from rules.arrays import Floats
from rules.capsules.catalogue import Catalogue
from rules.capsules.fighters.aptitude import USUAL_CHARGE
from rules.capsules.fighters.forms import Form
from rules.capsules.moves import MOVES

STATS = [move.stat for move in MOVES.values()]
WEAKEST = 0.2  # of the middle form's damage, for logarithms: Mr. Satan's Rush Attacks
FURTHEST = 2.5  # standard deviations, so that one freak form doesn't set a slope


def _log_damage(stat: str, form: Form) -> float:
    return log(max(form.damage(stat), 1))


TRAITS: dict[str, Callable[[Form], float]] = {
    **{stat: partial(_log_damage, stat) for stat in dict.fromkeys(STATS)},
    "melee defence": lambda form: form.melee_defence,
    "blast defence": lambda form: form.blast_defence,
    "starting ki": lambda form: form.starting_ki,
    "ki charge": lambda form: form.ki_charge or USUAL_CHARGE,
    "no charging": lambda form: not form.ki_charge,
    "ki blast limit": lambda form: min(form.ki_blast_limit, 10),
    "starting skills": lambda form: form.starting_skills,
    "dp": lambda form: form.dp,
}


class Physiques:
    """Each array is in the order of `MOVES`, against the middle form. A form with no stats is that one."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._forms = forms = catalogue.stats
        self._places = {key: place for place, key in enumerate(forms)}
        self._damage = _against_middle([[form.damage(stat) for stat in STATS] for form in forms.values()])
        self._taken = _against_middle([[form.defence(stat) for stat in STATS] for form in forms.values()])
        self._traits = _standardised([[read(form) for read in TRAITS.values()] for form in forms.values()])

    def damage(self, character: str | None, against: Sequence[str] = ()) -> Floats:
        """With opponents, allowing for which of its moves they resist, and for those that miss giants."""
        own: Floats = self._damage[self._places.get(character or "", -1)]
        if not against:
            return own
        landed = [self._landing(character, other) * self._soft_spots(other) for other in against]
        return np.asarray(own * np.mean(landed, axis=0))

    def taken(self, character: str | None) -> Floats:
        taken: Floats = self._taken[self._places.get(character or "", -1)]
        return taken

    def traits(self, character: str | None) -> Floats:
        """In the order of `TRAITS`, in standard deviations."""
        traits: Floats = self._traits[self._places.get(character or "", -1)]
        return traits

    def power(self, character: str | None, shares: Floats, against: Sequence[str] = ()) -> float:
        """The logarithm of damage dealt over damage taken, for a fight with these shares of the moves."""
        dealt = max(float(shares @ self.damage(character, against)), WEAKEST)
        return log(dealt / float(shares @ self.taken(character)))

    def _soft_spots(self, character: str) -> Floats:
        """Its toughness as a whole is in its own power, so only the differences between moves count here."""
        taken = self.taken(character)
        return taken / float(taken.mean())

    def _landing(self, character: str | None, other: str) -> Floats:
        form, target = self._forms.get(character or ""), self._forms.get(other)
        if not (form and target and target.giant):
            return np.ones(len(STATS))
        blasts = [blast.hits_giants for blast in form.blasts] or [True]
        landing = {
            "throw": form.giant,
            "blast": sum(blasts) / len(blasts),
            "ultimate": not form.ultimate or form.ultimate.hits_giants,
        }
        return np.array([landing.get(stat, 1) for stat in STATS], float)


def _against_middle(rows: list[list[float]]) -> Floats:
    """With one more row, for the middle form."""
    middle = np.maximum(np.median(rows, axis=0), 1e-9) if rows else np.ones(len(STATS))
    return np.asarray(np.array([*rows, middle]) / middle)


def _standardised(rows: list[list[float]]) -> Floats:
    """With one more row, for the average form."""
    if not rows:
        return np.zeros((1, len(TRAITS)))
    low, high = np.percentile(np.array(rows, float), [1, 99], axis=0)
    table = np.clip(rows, low, high)
    scores = np.clip((table - table.mean(axis=0)) / np.maximum(table.std(axis=0), 1e-9), -FURTHEST, FURTHEST)
    return np.vstack([scores, np.zeros(len(TRAITS))])
