"""Telling what a message asks for from the examples that it is nearest to."""

import threading
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

import numpy as np

from knowledge.embedding import EmbedderName, Vectors, Words, load_embedder

Label = TypeVar("Label")

NEIGHBOURS = 2  # one example alone is too easily matched by accident


class Examples(Generic[Label]):
    """Examples are embedded on first use, at about 2 ms each, so ask only when the grammar can't tell."""

    def __init__(self, by_label: Mapping[Label, Sequence[str]]) -> None:
        self._by_label = by_label
        self._vectors: dict[EmbedderName, Vectors] = {}
        self._lock = threading.Lock()

    def rank(self, text: str, embedder: EmbedderName) -> list[tuple[Label, float]]:
        """Each label with its likeness to the text, at most 1, the most alike first."""
        with self._lock:
            if embedder not in self._vectors:
                texts = [example for examples in self._by_label.values() for example in examples]
                self._vectors[embedder] = _embed(texts, embedder)
        likeness = self._vectors[embedder] @ _embed([text], embedder)[0]
        ends = np.cumsum([len(examples) for examples in self._by_label.values()])
        scores = [float(np.sort(part)[-NEIGHBOURS:].mean()) for part in np.split(likeness, ends[:-1])]
        return sorted(zip(self._by_label, scores, strict=True), key=lambda pair: -pair[1])


def _embed(texts: Sequence[str], name: EmbedderName) -> Vectors:
    """Meaning and wording side by side, since MiniLM alone blurs slang that it has never seen."""
    embedder = load_embedder(name)
    if embedder.name == "words":
        return embedder.embed(texts)
    return np.hstack([embedder.embed(texts) * 0.7**0.5, Words().embed(texts) * 0.3**0.5]).astype(np.float32)
