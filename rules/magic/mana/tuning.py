"""The simulation's say on a base: it plays the swaps that the estimate found too close to call."""

import numpy as np

from rules.arrays import Floats, Rows
from rules.magic.mana.search import Search
from rules.magic.mana.simulation import Table

TUNING_GAMES = 6000
TUNING_SEED = 1_000_003  # apart from any seed that a report or a benchmark uses
TRIAL_BUDGET = 100  # trials times different lands, which keeps tuning to some 50 ms
CLOSE_CALL = 0.003
CLEAR_GAIN = 0.001  # about one standard error of a swap's gain, on shared shuffles


def tuned(search: Search, base: Floats, deck: int) -> Floats:
    lands, trials = search.estimate.lands, _close_calls(search, base)
    if not trials:
        return base
    slots = np.repeat(np.arange(len(base)), base.astype(int))
    table = Table(search.estimate.setting, deck=deck, lands=len(slots), games=TUNING_GAMES, seed=TUNING_SEED)

    def merit(trial: Floats, order: Rows) -> float:
        on_time = table.play([lands[int(place)] for place in order]).on_time
        return on_time + float(search.other_merit(trial[None])[0])

    best = merit(base, slots)
    for out, into in trials:
        trial, order = base.copy(), slots.copy()
        trial[[out, into]] += -1, 1
        if search.allows(trial):
            order[np.argmax(slots == out)] = into
            if (gained := merit(trial, order)) > best + CLEAR_GAIN:
                base, slots, best = trial, order, gained
    return base


def _close_calls(search: Search, base: Floats) -> list[tuple[int, int]]:
    """For each land, its best replacement among those that would change the odds. The closest first."""
    calls = []
    for out in np.flatnonzero(base > search.least).tolist():
        bases = search.swaps(base, out)
        merits, odds = search.merit(bases), search.estimate.on_time(bases)
        losses = np.where(abs(odds - odds[0]) > CLEAR_GAIN / 10, merits[0] - merits, np.inf)
        if losses.min() < CLOSE_CALL:
            calls.append((losses.min(), out, int((bases[losses.argmin()] - base).argmax())))
    return [(out, into) for _, out, into in sorted(calls)[: TRIAL_BUDGET // np.count_nonzero(base)]]
