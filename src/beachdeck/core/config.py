"""A setup in the form that rules read quickly."""

from collections.abc import Sequence
from typing import Any, Final

from mypy_extensions import mypyc_attr

from beachdeck.core.cards import unshuffled
from beachdeck.core.setup import Setup

NO_CARD: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Config:
    """A card is its row in the setup's cards. A game's subclass adds its options and moves.

    All games of a setup share one, so it never changes.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.players: int = setup.players
        self.ids: list[str] = [card.id for card in setup.cards]
        self.rows: dict[str, int] = {card: row for row, card in enumerate(self.ids)}
        self.counts: list[int] = [card.count for card in setup.cards]
        self.deck: list[int] = unshuffled(setup.cards)
        # For `to_move`, which would otherwise make a new list for every move.
        self.alone: list[list[int]] = [[seat] for seat in range(setup.players)]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.setup,)

    def id_of(self, card: int) -> str | None:
        return None if card == NO_CARD else self.ids[card]

    def named(self, cards: list[int]) -> list[str]:
        return [self.ids[card] for card in cards]

    def numbered(self, ids: Sequence[str | None]) -> list[int]:
        return [NO_CARD if card is None else self.rows[card] for card in ids]
