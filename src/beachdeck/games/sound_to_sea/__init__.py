"""Sound to Sea: ask for cards by category, lay pairs, and do not be left with Blackbeard."""

from typing import Any

from beachdeck.games.sound_to_sea import deck_rules, encoding, metrics, pad, schema, strategy, text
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

# Shares of the table's pace. benchmarks/waiting.py measures what they add up to.
TIME_TO_SEE = {"asked": 0.55, "gave": 0.25, "paired": 0.45, "bonus": 1.0}
A_GLANCE = 0.15
NEXT_CARD = 0.05


class SoundToSea(Rules[SoundToSeaState]):
    name = "sound-to-sea"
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

    def view(self, state: SoundToSeaState, seat: int) -> schema.Fields:
        return view_of(state, seat)

    def why_not(self, state: SoundToSeaState, seat: int, move: int) -> Message:
        return why_not(state, seat, self.config.moves.by_number[move])

    def breakdown(self, state: SoundToSeaState) -> list[list[Message]]:
        return breakdown_of(state)

    def secrets(self, state: SoundToSeaState) -> dict[str, Any]:
        return {"hands": [self.config.named(hand.cards) for hand in state.hands]}

    def pace(self, view: View) -> float:
        """A bot waits only while the last thing that happened is taken in."""
        last = view["log"][-1]["type"]
        if last == "drew" and view["step"] == "refill":
            return NEXT_CARD  # so that a refill reads as one draw
        return TIME_TO_SEE.get(last, A_GLANCE)
