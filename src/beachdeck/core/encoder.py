"""Turns a view into numbers. A game's `encoding` module has VERSION and `encode(view, out)`."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple, TypeVar, final

from beachdeck.core.setup import Setup

T = TypeVar("T")

# A 32-bit float holds every whole number up to this.
LARGEST: Final = 16777216


class Field(NamedTuple):
    name: str
    start: int
    shape: tuple[int, ...]
    low: int
    high: int


@final
class Encoder:
    """Each call adds one named field. Every view of a setup must add the same ones, in order."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.card_numbers: dict[str, int] = {card.id: row for row, card in enumerate(setup.cards)}
        self.kinds: list[str] = list(dict.fromkeys([card.kind for card in setup.cards]))
        self._players: int = setup.players
        self._most_copies: int = max([card.count for card in setup.cards])
        self._seat = 0
        self._size = 0
        self._values: list[float] = []
        self._fields: list[Field] | None = None

    def begin(self, seat: int, fields: list[Field] | None) -> None:
        """Start on a view. Its fields are described in `fields`, if that is given."""
        self._seat = seat
        self._values = [0.0] * self._size  # as many as the last view took
        self._size = 0
        self._fields = fields

    def finish(self) -> list[float]:
        return self._values if len(self._values) == self._size else self._values[: self._size]

    def from_me(self, by_seat: list[T]) -> list[T]:
        """A list by seat, turned so that the observer is first and the next to play is second."""
        return by_seat[self._seat :] + by_seat[: self._seat] if self._seat else by_seat

    def numbers(self, name: str, numbers: list[Any]) -> None:
        start = self._claim(name, 1, len(numbers), -LARGEST, LARGEST)
        for at, number in enumerate(numbers):
            if number:
                self._values[start + at] = float(number)

    def flags(self, name: str, flags: list[bool]) -> None:
        start = self._claim(name, 1, len(flags), 0, 1)
        for at, flag in enumerate(flags):
            if flag:
                self._values[start + at] = 1.0

    def one_of(self, name: str, value: Any, among: Sequence[Any]) -> None:
        """A flag for each possible value. None sets no flag."""
        start = self._claim(name, 1, len(among), 0, 1)
        if value is not None:
            self._values[start + among.index(value)] = 1.0

    def seats(self, name: str, seats: list[int]) -> None:
        """A flag for each seat, the observer's first."""
        start = self._claim(name, 1, self._players, 0, 1)
        for seat in seats:
            self._values[start + (seat - self._seat) % self._players] = 1.0

    def piles(self, name: str, piles: list[list[str]]) -> None:
        """For each pile, how many it holds of each card of the deck."""
        width = len(self.card_numbers)
        start = self._claim(name, len(piles), width, 0, self._most_copies)
        for row, pile in enumerate(piles):
            for card in pile:
                self._values[start + row * width + self.card_numbers[card]] += 1.0

    def slots(self, name: str, slots: list[str | None]) -> None:
        """For each place that holds one card or None, a flag for each card of the deck."""
        width = len(self.card_numbers)
        start = self._claim(name, len(slots), width, 0, 1)
        for row, card in enumerate(slots):
            if card is not None:
                self._values[start + row * width + self.card_numbers[card]] = 1.0

    def bits(self, name: str, masks: list[int], width: int) -> None:
        """For each number, its lowest `width` bits as flags, the highest of them first."""
        start = self._claim(name, len(masks), width, 0, 1)
        for row, mask in enumerate(masks):
            for bit in range(width):
                if mask >> bit & 1:
                    self._values[start + (row + 1) * width - 1 - bit] = 1.0

    def _claim(self, name: str, rows: int, width: int, low: int, high: int) -> int:
        start = self._size
        self._size += rows * width
        while len(self._values) < self._size:
            self._values.append(0.0)
        if self._fields is not None:
            shape: tuple[int, ...] = (width,) if rows == 1 else (rows, width)
            self._fields.append(Field(name, start, shape, low, high))
        return start
