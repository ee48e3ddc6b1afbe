"""What a game's `metrics` module gives the lab. docs/new-game.md says how to write one."""

from typing import Literal, NamedTuple

from beachdeck.core.events import Message, View
from beachdeck.core.setup import Setup

# One game's part in a measure: an amount, and what it is out of. Both are summed over the games
# before they are divided, and whole numbers make those sums the same in any order.
Reading = tuple[int, int]


class Measure(NamedTuple):
    """A `share` is shown as a percentage. So is `wins`, which is also held up to a fair share."""

    key: str
    label: str
    kind: Literal["mean", "share", "wins"]


class Played(NamedTuple):
    """A finished game, with nothing hidden."""

    setup: Setup
    log: list[Message]
    views: list[View]  # each seat's last
    shares: list[int]  # each seat's part of the win; tied seats split it

    def events(self, kind: str) -> list[Message]:
        return [event for event in self.log if event["type"] == kind]

    def wins(self, seats: list[int]) -> Reading:
        """How often these seats won, for a measure of the kind `wins`."""
        return sum(self.shares[seat] for seat in seats), sum(self.shares) * len(seats)
