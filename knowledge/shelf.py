"""Lending a game's open data to requests while syncs replace it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from knowledge.dataset import Generation
from knowledge.generations import Generations
from knowledge.search import Hit, Query, Searcher

Data = TypeVar("Data")


@dataclass
class Volume(Generic[Data]):
    """An open generation."""

    generation: Generation
    data: Data
    pointer: str | None
    readers: int = 0


class Shelf(Generic[Data]):
    """A request keeps the generation that it began with. An old one closes when its last reader leaves."""

    def __init__(self, generations: Generations) -> None:
        self.generations = generations
        self._current: Volume[Data] | None = None
        self._lock = threading.Lock()

    @contextmanager
    def borrow(self) -> Iterator[Volume[Data]]:
        with self._lock:
            volume = self._newest()
            volume.readers += 1
        try:
            yield volume
        finally:
            with self._lock:
                volume.readers -= 1
                self._close_if_drained(volume)

    def search_through(self, searcher: Searcher) -> None:
        """Call it before the first `borrow`."""
        self.generations = replace(self.generations, searcher=searcher)

    def search(self, query: Query) -> list[Hit] | None:
        """For another process. None if that is reading another generation."""
        with self.borrow() as volume:
            generation = volume.generation
            return generation.index.answer(query) if generation.folder == query.folder else None

    def close(self) -> None:
        with self._lock:
            self._replace(None)

    def _newest(self) -> Volume[Data]:
        pointer = self.generations.pointer()
        if self._current and self._current.pointer == pointer:
            return self._current
        generation = self.generations.synced() or self.generations.starter()
        volume: Volume[Data] = Volume(generation, self.generations.dataset.open(generation), pointer)
        self._replace(volume)
        return volume

    def _replace(self, volume: Volume[Data] | None) -> None:
        old, self._current = self._current, volume
        if old:
            self._close_if_drained(old)

    def _close_if_drained(self, volume: Volume[Data]) -> None:
        # An unclosed Chroma client leaks, and a closed one crashes its callers.
        if volume is not self._current and not volume.readers:
            volume.generation.index.close()
