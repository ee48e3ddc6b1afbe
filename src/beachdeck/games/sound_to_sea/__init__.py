"""Sound to Sea: ask for cards by category, lay pairs, and do not be left with Blackbeard."""

from typing import Any

from beachdeck.games.sound_to_sea import deck_rules, encoding, metrics, strategy, text
from beachdeck.games.sound_to_sea.config import Config, partner_of
from beachdeck.games.sound_to_sea.moves import MOST_SEATS
from beachdeck.games.sound_to_sea.options import PRESETS, Options
from beachdeck.games.sound_to_sea.refusals import why_not
from beachdeck.games.sound_to_sea.rules import SoundToSeaState
from beachdeck.games.sound_to_sea.view import breakdown_of, view_of
from beachdeck.plugin import (
    Card,
    Event,
    Message,
    Parts,
    Rng,
    Rules,
    Setup,
    View,
    draw_pile,
    options_of,
)


class SoundToSea(Rules[SoundToSeaState]):
    name = "sound-to-sea"
    players = range(2, MOST_SEATS + 1)
    options = options_of(Options)
    presets = PRESETS
    parts = Parts(
        deck_rules=deck_rules, encoding=encoding, text=text, metrics=metrics, strategy=strategy
    )

    def __init__(self, setup: Setup) -> None:
        self.config = Config(setup)
        super().__init__(setup)

    @classmethod
    def card_facts(cls, card: Card) -> Message:
        partner = partner_of(card)
        return {"partner": partner, "category": None if partner is None else card.kind}

    def list_moves(self) -> list[str]:
        return self.config.moves.notation()

    def new_state(
        self, rng: Rng, order: list[int] | None, log: list[Event] | None
    ) -> SoundToSeaState:
        return SoundToSeaState(self.config, draw_pile(self.config.deck, order, rng), log)

    def view(self, state: SoundToSeaState, seat: int) -> View:
        return view_of(state, seat)

    def why_not(self, state: SoundToSeaState, seat: int, move: int) -> Message:
        return why_not(state, seat, self.config.moves.by_number[move])

    def breakdown(self, state: SoundToSeaState) -> list[list[Message]]:
        return breakdown_of(state)

    def secrets(self, state: SoundToSeaState) -> dict[str, Any]:
        return {"hands": [self.config.named(hand) for hand in state.hands]}

    def pace(self, view: View) -> float:
        # After the first card of a refill the rest follow at once, so they read as one draw.
        last = next((e for e in reversed(view["log"]) if e["type"] != "laid_x"), None)
        drawing = last and last["type"] == "drew" and last["seat"] == view["seat"]
        return 0.15 if view["step"] == "refill" and drawing else 1.0
