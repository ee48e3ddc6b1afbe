"""A game's own measures, from its `metrics` module. Every part of that is optional."""

from functools import cache
from typing import Any

from beachdeck.core.measures import Measure, Played, Reading
from beachdeck.core.rules import Rules

UNFINISHED = "unfinished"


class Metrics:
    def __init__(self, game: type[Rules[Any]]) -> None:
        self._part: Any = game.parts.metrics
        self.measures: tuple[Measure, ...] = getattr(self._part, "MEASURES", ())
        self.says_what_is_held = hasattr(self._part, "held")
        self.holding: str = getattr(self._part, "HOLDING", "being dealt it")
        # Each ending that is a fault of the game, with words to follow "3% of games".
        self.faulty_endings: dict[str, str] = {
            UNFINISHED: "go on without end and are cut off",
            **getattr(self._part, "FAULTY_ENDINGS", {}),
        }

    def measure(self, game: Played) -> dict[str, Reading]:
        return dict(self._part.measure(game)) if self.measures else {}

    def held(self, game: Played) -> list[set[str]]:
        return list(self._part.held(game))


@cache
def metrics_for(game: type[Rules[Any]]) -> Metrics:
    return Metrics(game)
