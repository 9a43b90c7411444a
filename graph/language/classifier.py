"""A linear classifier over named features. scikit-learn is imported only to fit one, which is seldom."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Row = tuple[Sequence[str], str]
"""Features, and the right label."""

SHARPNESS = 4.5  # turns margins into chances that match how often they come true, on examples left out


@dataclass(frozen=True)
class Classifier:
    labels: tuple[str, ...]
    features: bytes
    """Their names, row by row, packed: a dict of them would take ten times the memory."""
    rarity: NDArray[np.float32]
    weights: NDArray[np.float16]
    intercepts: NDArray[np.float32]

    @classmethod
    def fit(cls, rows: Sequence[Row]) -> "Classifier":
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.svm import LinearSVC

        vectoriser = TfidfVectorizer(analyzer=list, binary=True, min_df=2)
        matrix = vectoriser.fit_transform(features for features, _ in rows)
        model = LinearSVC(C=0.7, tol=0.01, random_state=0).fit(matrix, [label for _, label in rows])
        sides = np.array([[-0.5], [0.5]]) if len(model.classes_) == 2 else np.ones((1, 1))
        return cls(
            labels=tuple(model.classes_.tolist()),
            features=zlib.compress("\0".join(vectoriser.get_feature_names_out()).encode()),
            rarity=vectoriser.idf_.astype(np.float32),
            weights=np.ascontiguousarray((model.coef_ * sides).T, np.float16),
            intercepts=(model.intercept_ * sides[:, 0]).astype(np.float32),
        )

    def chances(self, features: Iterable[str]) -> dict[str, float]:
        scores = self._scores(features)
        odds = np.exp(scores - scores.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))

    def log_odds(self, features: Iterable[str]) -> float:
        """Of the second label, where there are two."""
        return float(np.diff(self._scores(features))[0])

    @cached_property
    def _index(self) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
        """The features' hashes in order, and the row of each. Hashes differ from process to process."""
        hashes = _hashes(zlib.decompress(self.features).decode().split("\0"))
        rows = np.argsort(hashes)
        return hashes[rows], rows

    def _scores(self, features: Iterable[str]) -> NDArray[np.float32]:
        (known, row_of), wanted = self._index, _hashes(dict.fromkeys(features))
        places = known.searchsorted(wanted) % len(known)
        rows = row_of[places[known[places] == wanted]]
        values = self.rarity[rows]
        margins = values @ self.weights[rows].astype(np.float32) / (np.linalg.norm(values) or 1)
        return np.asarray((margins + self.intercepts) * SHARPNESS, np.float32)


def _hashes(features: Iterable[str]) -> NDArray[np.int64]:
    return np.fromiter(map(hash, features), np.int64)
