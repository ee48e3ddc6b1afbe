"""Says how far a long piece of work has come."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


class Progress:
    def __init__(self, report: Callable[[float], object] | None) -> None:
        self._report = report
        self._done = 0.0

    def through(self, items: Sequence[T], until: float) -> Iterator[T]:
        """The items of one stage, at whose end this share of the whole is done."""
        start, self._done = self._done, until
        for done, item in enumerate(items):
            if self._report:
                self._report(start + (until - start) * done / len(items))
            yield item
