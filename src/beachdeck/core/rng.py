"""Random numbers that are the same on every machine and Python version."""

import hashlib
from typing import Any, Final, final

from mypy_extensions import i64

_MASK: Final = 0xFFFFFFFF


@final
class Rng:
    """The sfc32 generator. Saved records depend on its output, so that can never change."""

    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.a, self.b, self.c, self.counter

    def copy(self) -> "Rng":
        return Rng(self.a, self.b, self.c, self.counter)

    def split(self) -> "Rng":
        """A new generator, seeded from this one."""
        return Rng(self.word(), self.word(), self.word(), self.word())

    def word(self) -> i64:
        """32 random bits."""
        b = self.b
        c = self.c
        counter = self.counter
        word = (self.a + b + counter) & _MASK
        self.counter = (counter + 1) & _MASK
        self.a = b ^ (b >> 9)
        self.b = (c * 9) & _MASK
        self.c = (((c << 21) | (c >> 11)) + word) & _MASK
        return word

    def below(self, limit: i64) -> i64:
        """A whole number from 0 to `limit - 1`, for a limit under 2**31."""
        return (self.word() * limit) >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self.word()) / 4294967296.0

    def pick(self, items: list[int]) -> int:
        return items[(self.word() * len(items)) >> 32]  # `below`, without the call

    def shuffle(self, cards: list[Any]) -> None:
        """As `Any`, compiled cards are swapped without being converted."""
        for last in range(len(cards) - 1, 0, -1):
            other = (self.word() * (last + 1)) >> 32  # likewise
            cards[last], cards[other] = cards[other], cards[last]


def seeded(seed: str) -> Rng:
    """The generator for a seed. Hashing it keeps near seeds from giving near games."""
    digest = hashlib.sha256(seed.encode()).digest()
    a, b, c, counter = [int.from_bytes(digest[at : at + 4], "big") for at in (0, 4, 8, 12)]
    return Rng(a, b, c, counter)
