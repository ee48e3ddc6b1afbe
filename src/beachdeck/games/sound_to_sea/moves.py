"""The moves of Sound to Sea. Their order is that of an agent's actions, so it may never change."""

from typing import Final, final

from beachdeck.plugin import Argument, MoveTable

MOST_SEATS: Final = 6


@final
class Moves(MoveTable):
    def __init__(self, ids: list[str], categories: list[str]) -> None:
        super().__init__()
        card = Argument.card(ids)
        self.draw = self.verb("draw", Argument.choice(["deck"]))[0]
        self.take = self.verb("take", card)
        self.discard = self.verb("discard", card)
        self.give = self.verb("give", card)
        self.group_by_card()
        self.ask = self.verb("ask", Argument.seat(MOST_SEATS), Argument.choice(categories))
