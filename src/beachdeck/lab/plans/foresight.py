"""What each move would do at once, judged from what its seat can see."""

from typing import Any

from beachdeck.core.moves import NO_MOVE
from beachdeck.core.rules import Rules
from beachdeck.core.state import PLAY, State

# More steps than this between a move and the round's end, and the move is not what ends it.
MOST_STEPS = 12


class Foresight:
    """`guess` shows the seat's view, and has the hidden cards dealt afresh, so no plan peeks."""

    def __init__(self, rules: Rules[Any], guess: State, seat: int) -> None:
        self._rules = rules
        self._guess = guess
        self._seat = seat
        self._points: dict[int, int] = {}

    def points(self, move: int) -> int:
        if move not in self._points:
            self._after(move)
        return self._points[move]

    def ends_round(self, move: int) -> bool:
        """Whether it does so if no one objects, once the seat has tidied up its turn."""
        state = self._after(move)
        for _ in range(MOST_STEPS):
            if state.stage() != PLAY or (step := self._formality(state)) == NO_MOVE:
                break
            state.apply(state.to_move()[0], step)
        return state.stage() != PLAY

    def _after(self, move: int) -> State:
        state = self._guess.copy()
        state.apply(self._seat, move)
        self._points[move] = state.scores()[self._seat]
        return state

    def _formality(self, state: State) -> int:
        """Letting a move go, or a step of the seat's own with one kind of move, like a discard."""
        silent = state.silent_move()
        if silent != NO_MOVE or state.to_move() != [self._seat]:
            return silent
        legal, notation = state.legal(self._seat), self._rules.moves
        verb = verb_of(notation[legal[0]])
        return legal[0] if all(verb_of(notation[move]) == verb for move in legal) else NO_MOVE


def verb_of(move: str) -> str:
    return move.partition(" ")[0]
