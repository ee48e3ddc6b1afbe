"""A view as plain text, for the terminal and for environments that render.

A game draws its own table with `picture(setup, view, words)` in its `text` part, which returns
lines. Any other game is drawn from the fields of its view.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from beachdeck.core.events import View
from beachdeck.core.registry import find_game
from beachdeck.core.setup import Setup
from beachdeck.core.words import Narrator

_NOT_ON_THE_TABLE = {"seat", "to_move", "moves", "winners", "breakdown", "log", "prompt"}


def table_text(setup: Setup, view: View, words: Narrator | None = None) -> str:
    """The table as the view's seat sees it, in English unless `words` speaks otherwise."""
    words = words or Narrator(setup, you=view["seat"])
    part = find_game(setup.game).parts.text
    picture = _any_picture if part is None else part.picture
    return "\n".join(line.rstrip() for line in picture(setup, view, words))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows of cells as lines, in columns."""
    widths = [max(len(cell) for cell in column) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)) for row in rows]


def counted(cards: Iterable[str], words: Narrator) -> str:
    """Cards by name, each kind once with how many there are."""
    names = [
        words.card(card) + (f" ×{count}" if count > 1 else "")
        for card, count in Counter(cards).items()
    ]
    return ", ".join(names) or "-"


def _any_picture(setup: Setup, view: View, words: Narrator) -> list[str]:
    ids = {card.id for card in setup.cards}

    def describe(value: Any, nested: bool = False) -> str:
        if isinstance(value, dict):
            text = ", ".join(f"{key}: {describe(each, True)}" for key, each in value.items())
        elif isinstance(value, list):
            text = ", ".join(describe(each, True) for each in value)
        elif isinstance(value, str) and value in ids:
            return words.card(value)
        else:
            return "-" if value is None else words.known(f"category.{value}") or str(value)
        return f"({text})" if nested else text or "-"

    return aligned(
        [
            (words.known(f"view.{field}") or field.replace("_", " ").capitalize(), describe(value))
            for field, value in view.items()
            if field not in _NOT_ON_THE_TABLE
        ]
    )
