"""How a table says no."""

from typing import Any

from beachdeck.core.events import Message


class Refused(Exception):
    """Nothing has changed. The reason is a key under `refusal.`, with its arguments."""

    def __init__(self, type: str, **arguments: Any) -> None:
        super().__init__(type)
        self.reason: Message = {"type": type, **arguments}
