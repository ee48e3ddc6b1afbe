"""Sound to Sea: ask for cards by category, lay pairs, and do not be left with Blackbeard."""

from typing import Any

from beachdeck.core.events import Event, Message, View
from beachdeck.core.options import Option, switch
from beachdeck.core.rng import Rng
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.core.state import draw_pile
from beachdeck.games.sound_to_sea.config import Config
from beachdeck.games.sound_to_sea.refusals import why_not
from beachdeck.games.sound_to_sea.rules import SoundToSeaState
from beachdeck.games.sound_to_sea.view import breakdown_of, view_of


class SoundToSea(Rules[SoundToSeaState]):
    name = "sound-to-sea"
    players = range(2, 7)
    options = (
        switch("standstill_draw", True),
        switch("discard_blackbeard", False),
        switch("first_turn_draw", False),
        Option("hand_size", 7, range(1, 16)),
        Option("bonus_points", 15, range(101)),
        Option("late_seat_points", 0, range(6)),
    )

    def __init__(self, setup: Setup) -> None:
        self.config = Config(setup)
        super().__init__(setup)

    def list_moves(self) -> list[str]:
        return self.config.list_moves()

    def new_state(
        self, rng: Rng, order: list[int] | None, log: list[Event] | None
    ) -> SoundToSeaState:
        return SoundToSeaState(self.config, draw_pile(self.config.deck, order, rng), log)

    def view(self, state: SoundToSeaState, seat: int) -> View:
        return view_of(state, seat)

    def why_not(self, state: SoundToSeaState, seat: int, move: int) -> Message:
        return why_not(state, seat, move)

    def breakdown(self, state: SoundToSeaState) -> list[list[Message]]:
        return breakdown_of(state)

    def secrets(self, state: SoundToSeaState) -> dict[str, Any]:
        return {"hands": [self.config.named(hand) for hand in state.hands]}

    def pace(self, view: View) -> float:
        # After the first card of a refill the rest follow at once, so they read as one draw.
        last = next((e for e in reversed(view["log"]) if e["type"] != "laid_x"), None)
        drawing = last and last["type"] == "drew" and last["seat"] == view["seat"]
        return 0.15 if view["step"] == "refill" and drawing else 1.0
