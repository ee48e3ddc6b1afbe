"""Snorkelin': fill a Reef with five different sea creatures, and mind the sharks."""

from typing import Any

from beachdeck.games.snorkelin import deck_rules, encoding, metrics, pad, schema, strategy, text
from beachdeck.games.snorkelin.config import Config
from beachdeck.games.snorkelin.moves import MOST_SEATS
from beachdeck.games.snorkelin.options import PRESETS, Options
from beachdeck.games.snorkelin.refusals import why_not
from beachdeck.games.snorkelin.rules import SnorkelinState
from beachdeck.games.snorkelin.view import breakdown_of, view_of
from beachdeck.plugin import Event, Message, Parts, Rng, Rules, Setup, View, options_of


class Snorkelin(Rules[SnorkelinState]):
    name = "snorkelin"
    players = range(2, MOST_SEATS + 1)
    options = options_of(Options)
    presets = PRESETS
    parts = Parts(
        deck_rules=deck_rules,
        encoding=encoding,
        text=text,
        metrics=metrics,
        strategy=strategy,
        schema=schema,
        pad=pad,
    )

    def __init__(self, setup: Setup) -> None:
        self.config = Config(setup)
        super().__init__(setup)

    def list_moves(self) -> list[str]:
        return self.config.moves.notation()

    def new_state(
        self, rng: Rng, order: list[int] | None, log: list[Event] | None
    ) -> SnorkelinState:
        return SnorkelinState(self.config, rng, order, log)

    def view(self, state: SnorkelinState, seat: int) -> schema.Fields:
        return view_of(state, seat)

    def why_not(self, state: SnorkelinState, seat: int, move: int) -> Message:
        return why_not(state, seat, self.config.moves.by_number[move])

    def breakdown(self, state: SnorkelinState) -> list[list[Message]]:
        return breakdown_of(state)

    def secrets(self, state: SnorkelinState) -> dict[str, Any]:
        return {
            "hands": [self.config.named(hand.cards) for hand in state.hands],
            "face_down": [list(map(self.config.id_of, reef.face_down)) for reef in state.reefs],
        }

    def pace(self, view: View) -> float:
        return 1.0 if view["step"] == "act" else 0.7

    def rulebook_numbers(self) -> dict[str, int]:
        return {"rounds": self.config.rounds}
