"""The errors that a caller's mistake raises."""

import reprlib

from beachdeck.core.events import Message

_BRIEF = reprlib.Repr()
_BRIEF.maxlevel = 2
_BRIEF.maxstring = _BRIEF.maxother = 80


def shown(value: object) -> str:
    """A caller's value for an error's text: short, however long or deeply nested it is."""
    try:
        return _BRIEF.repr(value)
    except ValueError:  # Python will not write out a number with thousands of digits
        return "<a number too long to show>"


class SetupError(ValueError):
    """A game cannot be set up as asked."""


class RecordError(ValueError):
    """A record is malformed, or holds an illegal move."""


class IllegalMove(ValueError):
    """A move is refused. The text is English; `reason` can be put in any language."""

    def __init__(self, text: str, reason: Message | None = None) -> None:
        super().__init__(text)
        self.reason: Message = reason or {}
