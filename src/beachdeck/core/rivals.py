"""The sea characters that a player meets in place of levels. Each game gives them their habits."""

from collections.abc import Callable
from typing import Any, Final

from beachdeck.core.events import Message
from beachdeck.core.rng import Rng
from beachdeck.core.state import State
from beachdeck.core.strategy import RuleOfThumb

# Weakest first. One that a game does not supply searches as `hard` does.
RIVALS: Final = ("dozy", "wobble", "puff", "gulp", "zap", "finn")

# Given the game's state, a seat's legal moves and its log: the moves that the habit leaves.
# With none left, it has no say.
Habit = Callable[[Any, list[int], list[Message]], list[int]]


class Habitual(RuleOfThumb):
    """Always keeps its habit. Within that it follows `player`, but for a share of random moves."""

    def __init__(self, seat: int, habit: Habit, player: RuleOfThumb, lapses: float) -> None:
        self._seat = seat
        self._habit = habit
        self._player = player
        self._lapses = lapses

    def move(self, state: State, log: list[Message], rng: Rng) -> int:
        legal = state.legal(self._seat)
        moves = self._habit(state, legal, log) or legal
        if rng.fraction() >= self._lapses and (move := self._player.move(state, log, rng)) in moves:
            return move
        return rng.pick(moves)
