"""The errors that a caller's mistake raises."""

from beachdeck.core.events import Message


class SetupError(ValueError):
    """A game cannot be set up as asked."""


class RecordError(ValueError):
    """A record is malformed, or holds an illegal move."""


class IllegalMove(ValueError):
    """A move is refused. The text is English; `reason` can be put in any language."""

    def __init__(self, text: str, reason: Message | None = None) -> None:
        super().__init__(text)
        self.reason: Message = reason or {}
