"""A game's guided first game: a stacked deck and a script, from its `lesson.json`."""

from collections import Counter
from typing import Any

import msgspec

from beachdeck.core.options import Value
from beachdeck.core.records import CardRow, stacked
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.tables.entries import LessonStep
from beachdeck.tables.refused import Refused


class Lesson(msgspec.Struct):
    players: int
    seed: int | str
    top: list[str]
    script: list[LessonStep]
    preset: str | None = None
    options: dict[str, Value] = {}
    deck: list[CardRow] | None = None

    def order(self, setup: Setup) -> list[int] | None:
        """The lesson's cards on top, and the rest in deck order."""
        rest = Counter({card.id: card.count for card in setup.cards}) - Counter(self.top)
        return stacked(setup, [*self.top, *rest.elements()])


def has_lesson(game: type[Rules[Any]]) -> bool:
    return (game.folder() / "lesson.json").is_file()


def lesson_of(game: type[Rules[Any]]) -> Lesson:
    if not has_lesson(game):
        raise Refused("no_lesson")
    return msgspec.json.decode((game.folder() / "lesson.json").read_bytes(), type=Lesson)
