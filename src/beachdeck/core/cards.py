"""A kind of card: one row of a deck."""

from collections.abc import Sequence
from typing import NamedTuple

# Stored records pass the same checks as a new deck, so no limit may ever fall.
MOST_CARDS = 2_000
MOST_ROWS = 200
MOST_POINTS = 9_999
LONGEST_NAME = 80


class Card(NamedTuple):
    id: str
    name: str
    kind: str
    points: int
    count: int  # type: ignore[assignment]  # the deck file's word, over tuple.count
    pairs_with: str | None = None  # the partner's id
    kind_name: str = ""  # an owner's category as they spelt it, where its id would lose that


def slug(name: str) -> str:
    """The id of a card or category: its name in lower case with hyphens."""
    return "-".join(name.lower().split())


def unshuffled(cards: Sequence[Card]) -> list[int]:
    """Every card of the deck as its row number, in row order."""
    return [row for row, card in enumerate(cards) for _ in range(card.count)]
