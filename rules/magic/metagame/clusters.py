"""Grouping a field's lists by the cards that they share."""

import numpy as np

from rules.magic.metagame.field import Field, Lists, Rows, Vector

# Cosines between a list and a cluster's centre. Lower, Izzet Prowess joins Izzet Cauldron; higher,
# each archetype splits by its flex slots.
FOUNDING, JOINING = 0.68, 0.55
FEWEST_LISTS = 4
LAND_WEIGHT = 0.35  # lands tell Tron from Eldrazi Aggro, but most are shared by every deck of their colours
SETTLING_ROUNDS = 3


def find_clusters(field: Field) -> list[Rows]:
    """The rows of each cluster, the largest first. A list that is like no other is in none."""
    points = _points(field)
    centres = _centres(points)
    if not centres:
        return []
    likeness = points @ np.array(centres).T
    nearest = np.where(likeness.max(axis=1) >= JOINING, likeness.argmax(axis=1), -1)
    clusters = [np.flatnonzero(nearest == place) for place in range(len(centres))]
    return sorted((rows for rows in clusters if len(rows) >= FEWEST_LISTS), key=len, reverse=True)


def _points(field: Field) -> Lists:
    """Unit vectors, in which a card counts for more the fewer lists play it."""
    rarity = np.log1p(len(field.age) / (1 + field.main.sign().sum(axis=0)))
    kind = np.array([0 if card.is_basic else LAND_WEIGHT if card.is_land else 1 for card in field.cards])
    points = field.main.copy()
    points.data = np.minimum(points.data, 4) * (np.sqrt(rarity) * kind).astype(np.float32)[points.indices]
    lengths = np.sqrt(points.power(2).sum(axis=1))
    points.data /= np.repeat(np.maximum(lengths, 1e-6), np.diff(points.indptr))
    return points


def _centres(points: Lists) -> list[Vector]:
    """Start at the newest list left, drift to the middle of those near it, and set them aside."""
    centres: list[Vector] = []
    while points.shape[0]:
        centre = points[[0]].toarray()[0]
        for _ in range(SETTLING_ROUNDS):
            near = points @ centre >= FOUNDING
            centre = near.astype(np.float32) @ points
            centre /= max(np.linalg.norm(centre), 1e-6)
        if near.sum() >= FEWEST_LISTS:
            centres.append(centre)
        near[0] = True
        points = points[np.flatnonzero(~near)]
    return centres
