"""From a format's events to its field."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import scipy

from rules.magic.card import Pool
from rules.magic.metagame.clusters import find_clusters
from rules.magic.metagame.field import ROGUE, Field, Lists, MetaDeck
from rules.magic.metagame.naming import describe
from rules.magic.metagame.results import Event

OLDEST_DAYS = 120  # by then a list weighs a four-hundredth of a new one


def learn_field(events: Sequence[Event], pool: Pool) -> Field:
    """The events are of one format, and there is at least one."""
    newest = max(event.day for event in events)
    events = [event for event in events if (newest - event.day).days <= OLDEST_DAYS]
    events.sort(key=lambda event: event.day, reverse=True)
    lists = [entry for event in events for entry in event.lists]
    names = sorted({name for entry in lists for name in (*entry.main, *entry.sideboard)})
    columns = {name: column for column, name in enumerate(names)}
    firsts = np.cumsum([0, *(len(event.lists) for event in events)])
    matches = [
        first + np.array(m) for event, first in zip(events, firsts, strict=False) for m in event.matches
    ]
    field = Field(
        format=events[0].format,
        newest=newest,
        cards=tuple(pool[name] for name in names),
        main=_matrix([entry.main for entry in lists], columns),
        side=_matrix([entry.sideboard for entry in lists], columns),
        age=np.array([(newest - event.day).days for event in events for _ in event.lists], np.int16),
        finish=np.array([entry.finish for entry in lists], np.float32),
        matches=np.array(matches, np.int32).reshape(-1, 2),
        archetype=np.full(len(lists), ROGUE, np.int16),
        archetypes=(),
    )
    return _with_archetypes(field)


def play_rates(field: Field) -> dict[str, float]:
    """The share of recent main decks that play each card. One list alone is no evidence."""
    played = field.main.sign()
    rates = field.recency @ played / field.recency.sum()
    return {field.cards[c].name: round(float(rates[c]), 5) for c in np.flatnonzero(played.sum(axis=0) > 1)}


def _with_archetypes(field: Field) -> Field:
    """Clusters that players would call by one name are one archetype."""
    labels = field.archetype.copy()
    named: dict[str, MetaDeck] = {}
    for rows in find_clusters(field):
        deck = describe(field, rows)
        named.setdefault(deck.name, deck)
        labels[rows] = list(named).index(deck.name)
    return replace(field, archetype=labels, archetypes=tuple(named.values()))


def _matrix(piles: Sequence[Mapping[str, int]], columns: Mapping[str, int]) -> Lists:
    copies = np.array([count for pile in piles for count in pile.values()], np.float32)
    places = np.array([columns[name] for pile in piles for name in pile], np.int32)
    starts = np.cumsum([0, *map(len, piles)], dtype=np.int32)
    return scipy.sparse.csr_array((copies, places, starts), shape=(len(piles), len(columns)))
