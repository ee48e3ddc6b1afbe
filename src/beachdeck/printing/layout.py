"""Where cards and cut marks lie on a page, in millimetres from its top left corner."""

from collections.abc import Iterator
from typing import NamedTuple

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARD_WIDTH, CARD_HEIGHT = 63.5, 88.9  # poker size
# A white edge hides a cut that strays, and a back that is printed a little off its face.
EDGE = 3.0
_ACROSS = 3
CARDS_A_PAGE = _ACROSS * _ACROSS
_TICK = 1.2


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def _corner(paper: tuple[float, float], column: int, row: int) -> tuple[float, float]:
    return (
        paper[0] / 2 + (column - _ACROSS / 2) * CARD_WIDTH,
        paper[1] / 2 + (row - _ACROSS / 2) * CARD_HEIGHT,
    )


def place(paper: tuple[float, float], slot: int, *, mirrored: bool = False) -> Box:
    """The printed part of a card. A sheet turned on its long edge swaps left and right."""
    row, column = divmod(slot, _ACROSS)
    x, y = _corner(paper, _ACROSS - 1 - column if mirrored else column, row)
    return Box(x + EDGE, y + EDGE, CARD_WIDTH - 2 * EDGE, CARD_HEIGHT - 2 * EDGE)


def whole_card(box: Box) -> Box:
    """The card that a printed part lies on, from cut to cut."""
    return Box(box.x - EDGE, box.y - EDGE, CARD_WIDTH, CARD_HEIGHT)


def cut_marks(paper: tuple[float, float]) -> Iterator[tuple[float, float, float, float]]:
    """A cross at each corner of each card, drawn out to the paper's edge in the margins."""
    for row in range(_ACROSS + 1):
        for column in range(_ACROSS + 1):
            x, y = _corner(paper, column, row)
            yield x - _TICK if column else 0, y, x + _TICK if column < _ACROSS else paper[0], y
            yield x, y - _TICK if row else 0, x, y + _TICK if row < _ACROSS else paper[1]
