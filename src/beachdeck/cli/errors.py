"""How a command reports a user's mistake: one message, and status 2."""

import unicodedata


class UserError(Exception):
    """Something that the user can put right. The message says what."""


def printable(text: str) -> str:
    """Text from a user or a file, with nothing left in it that a terminal would obey."""
    return "".join(
        "\N{REPLACEMENT CHARACTER}" if c != "\n" and unicodedata.category(c) in ("Cc", "Cs") else c
        for c in text
    )
