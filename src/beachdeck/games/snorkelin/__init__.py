"""Snorkelin': fill a Reef with five different sea creatures, and mind the sharks."""

from typing import Any

from beachdeck.core.events import Event, Message, View
from beachdeck.core.options import Option, choice, switch
from beachdeck.core.rng import Rng
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.games.snorkelin.config import Config
from beachdeck.games.snorkelin.refusals import why_not
from beachdeck.games.snorkelin.rules import SnorkelinState
from beachdeck.games.snorkelin.view import breakdown_of, view_of


class Snorkelin(Rules[SnorkelinState]):
    name = "snorkelin"
    players = range(2, 7)
    options = (
        choice("rounds", 2, 1),
        choice("sharks", "finish", "anytime"),
        choice("face_down", "count", "ignore"),
        Option("turn_limit", 40, range(5, 201)),
        switch("everyone_starts", False),
    )

    def __init__(self, setup: Setup) -> None:
        self.config = Config(setup)
        super().__init__(setup)

    def list_moves(self) -> list[str]:
        return self.config.list_moves()

    def new_state(
        self, rng: Rng, order: list[int] | None, log: list[Event] | None
    ) -> SnorkelinState:
        return SnorkelinState(self.config, rng, order, log)

    def view(self, state: SnorkelinState, seat: int) -> View:
        return view_of(state, seat)

    def why_not(self, state: SnorkelinState, seat: int, move: int) -> Message:
        return why_not(state, seat, move)

    def breakdown(self, state: SnorkelinState) -> list[list[Message]]:
        return breakdown_of(state)

    def secrets(self, state: SnorkelinState) -> dict[str, Any]:
        return {
            "hands": [self.config.named(hand) for hand in state.hands],
            "face_down": [[state.id_of(card) for card in reef.face_down] for reef in state.reefs],
        }

    def pace(self, view: View) -> float:
        return 1.0 if view["step"] == "act" else 0.7
