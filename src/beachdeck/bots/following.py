"""Keeps what a bot has worked out about one seat's game, for as long as it is the same game."""

from beachdeck.core.events import Message
from beachdeck.core.strategy import Strategy


class Following:
    """A rule of thumb and a tracker, which read each event once, and the events so far."""

    def __init__(self, strategy: Strategy, level: str, seat: int) -> None:
        self.player = strategy.player(level, seat) if level in strategy.levels() else None
        self.tracker = strategy.tracker()
        self._seen: list[Message] = []

    def catch_up(self, log: list[Message]) -> bool:
        """Whether the log carries on from the last one. After an undo or a new deal it does not."""
        seen = self._seen
        # A table hands over the very same events each time, so the last one vouches for them all.
        same_events = 0 < len(seen) <= len(log) and log[len(seen) - 1] is seen[-1]
        if not same_events and log[: len(seen)] != seen:
            return False
        seen += log[len(seen) :]
        return True
