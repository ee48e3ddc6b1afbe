"""How a round of Snorkelin' came out."""

from typing import NamedTuple


class Result(NamedTuple):
    finisher: int | None  # None at the turn limit
    counted: list[list[int]]  # by seat, the creatures that scored
    points: list[int]  # by seat, with the bonus
    bonus: int  # the finisher's
