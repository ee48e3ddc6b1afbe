"""The moves of Snorkelin'. Their order is that of an agent's actions, so it may never change."""

from typing import Final, final

from beachdeck.plugin import Argument, MoveTable

MOST_SEATS: Final = 6

# The piles to draw from.
SEA: Final = 0
POOL: Final = 1


@final
class Moves(MoveTable):
    def __init__(self, ids: list[str], reef_size: int) -> None:
        super().__init__()
        card, slot = Argument.card(ids), Argument.slot(reef_size)
        self.flip = self.verb("flip", slot)
        self.draw = self.verb("draw", Argument.choice(["sea", "pool"]))
        self.pass_ = self.verb("pass")
        self.protect = self.verb("protect", slot)
        self.shark = self.verb("shark", Argument.seat(MOST_SEATS), slot)
        self.place = self.verb("place", card, slot)
        self.discard = self.verb("discard", card)
        self.group_by_card()
