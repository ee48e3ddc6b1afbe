"""How a command speaks. A user's mistake is one message, and status 2."""

import sys
import unicodedata


class UserError(Exception):
    """Something that the user can put right. The message says what."""


def printable(text: str) -> str:
    """Text from a user or a file, with nothing left in it that a terminal would obey."""
    return "".join(
        "\N{REPLACEMENT CHARACTER}" if c != "\n" and unicodedata.category(c) in ("Cc", "Cs") else c
        for c in text
    )


def say(text: str) -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)
