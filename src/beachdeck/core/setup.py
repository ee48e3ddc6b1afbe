"""What every player knows before the deal."""

from dataclasses import dataclass
from typing import TypeVar

from beachdeck.core.cards import Card
from beachdeck.core.options import Value

T = TypeVar("T")


@dataclass(frozen=True)
class Setup:
    game: str
    players: int
    options: dict[str, Value]
    cards: tuple[Card, ...]

    def __hash__(self) -> int:
        return hash((self.game, self.players, frozenset(self.options.items()), self.cards))

    def read_options(self, declared: type[T]) -> T:
        """The options as the game's own dataclass."""
        return declared(**self.options)
