"""The moves of Pick-a-Seal. Their order is that of an agent's actions, so it may never change."""

from typing import final

from beachdeck.plugin import Argument, MoveTable


@final
class Moves(MoveTable):
    def __init__(self, slots: int) -> None:
        super().__init__()
        slot = Argument.slot(slots)
        self.grab = self.verb("grab", slot)
        self.frozen = self.verb("frozen")
        self.rest = self.verb("rest")
        self.reward = self.verb("reward", slot)
