"""How long work reports to whoever watches it."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


class Progress:
    """Reports nothing. The command line subclasses it to draw bars."""

    def update(self, task: str, done: int, total: int | None) -> None:
        """`total` is None while the end is unknown."""

    def say(self, text: str) -> None:
        """Something that the operator should read, such as an optional source that was skipped."""

    def track(self, task: str, items: Iterable[T], total: int | None = None) -> Iterator[T]:
        done = 0
        for done, item in enumerate(items, 1):
            yield item
            self.update(task, done, total)
        self.update(task, done, done)
