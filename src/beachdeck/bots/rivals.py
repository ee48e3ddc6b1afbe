"""The characters that a player meets in place of levels. Each game gives them its own habits."""

from typing import Any

from beachdeck.core.rules import Rules


def rivals_for(game: type[Rules[Any]]) -> tuple[str, ...]:
    """Their ids, weakest first."""
    return tuple(getattr(game.parts.strategy, "RIVALS", ()))
