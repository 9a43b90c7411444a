"""Three simple rankers to compare the mentor with."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import sqrt

from rules.saga.options import Key, Pick
from rules.saga.sheet import Sheet


class Baselines:
    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self._counts = Counter(key for sheet in sheets for key in _keys(sheet))
        members = Counter(name for sheet in sheets for name in sheet.classes)
        self._by_class: dict[str, dict[Key, float]] = defaultdict(lambda: defaultdict(float))
        self._cosines: dict[Key, dict[Key, float]] = defaultdict(lambda: defaultdict(float))
        for sheet in sheets:
            keys = _keys(sheet)
            for key in keys:
                for name in sheet.classes:
                    self._by_class[name][key] += 1 / members[name]
                for other in keys:
                    self._cosines[key][other] += 1 / sqrt(self._counts[key] * self._counts[other])

    def first(self, count: int, picks: Sequence[Pick], sheet: Sheet) -> dict[str, list[Key]]:
        """Each ranker's favourites among the picks."""
        held, classes = _keys(sheet), sheet.classes.items()
        rankers: dict[str, Callable[[Key], float]] = {
            "popularity": self._counts.__getitem__,
            "by class": lambda key: sum(
                levels * self._by_class[name].get(key, 0) for name, levels in classes
            ),
            "co-occurrence": lambda key: sum(self._cosines[other].get(key, 0) for other in held),
        }
        keys = sorted({pick.key for pick in picks})
        return {name: sorted(keys, key=worth, reverse=True)[:count] for name, worth in rankers.items()}


def _keys(sheet: Sheet) -> set[Key]:
    return {pick.key for pick in sheet.picks if pick.kind in ("feat", "talent")}
