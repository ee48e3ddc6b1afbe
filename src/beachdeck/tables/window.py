"""Seats that the rules ask one by one, asked all at once, so that timing gives nothing away."""

from beachdeck.core.moves import NO_MOVE
from beachdeck.core.state import PLAY, State


class Window:
    def __init__(self, state: State) -> None:
        # For each seat, the game as it would stand if all before it let things go.
        self.asked: dict[int, State] = {}
        self.answers: dict[int, str] = {}
        while is_asking(state) and (seat := state.to_move()[0]) not in self.asked:
            self.asked[seat] = state.copy()
            state = state.copy()
            state.apply(seat, state.silent_move())


def is_asking(state: State) -> bool:
    return state.stage() == PLAY and state.silent_move() != NO_MOVE
