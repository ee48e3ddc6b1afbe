"""Pick-a-Seal: a race to grab a chain of seals that each differ in one way at most."""

from collections.abc import Mapping
from typing import Any

from beachdeck.games.pick_a_seal import (
    debrief,
    deck_rules,
    encoding,
    metrics,
    schema,
    strategy,
    text,
)
from beachdeck.games.pick_a_seal.config import Config
from beachdeck.games.pick_a_seal.options import PRESETS, Options
from beachdeck.games.pick_a_seal.plans import safe_moves
from beachdeck.games.pick_a_seal.refusals import why_not
from beachdeck.games.pick_a_seal.rules import PickASealState
from beachdeck.games.pick_a_seal.seals import seal_cards
from beachdeck.games.pick_a_seal.view import breakdown_of, view_of
from beachdeck.plugin import (
    Card,
    Event,
    Message,
    Parts,
    RaceRules,
    Rng,
    Rules,
    Setup,
    draw_pile,
    options_of,
)


class PickASeal(Rules[PickASealState]):
    name = "pick-a-seal"
    players = range(1, 6)
    options = options_of(Options)
    presets = PRESETS
    race = RaceRules(idle_move="rest", safe_moves=safe_moves, face_to_face=True)
    parts = Parts(
        deck_rules=deck_rules,
        encoding=encoding,
        text=text,
        metrics=metrics,
        strategy=strategy,
        debrief=debrief,
        schema=schema,
    )

    def __init__(self, setup: Setup) -> None:
        self.config = Config(setup)
        super().__init__(setup)

    @classmethod
    def cards(cls) -> tuple[Card, ...]:
        return cls.cards_under({})

    @classmethod
    def cards_under(cls, options: Mapping[str, Any]) -> tuple[Card, ...]:
        chosen = Options(**options)
        return seal_cards(chosen.attributes, chosen.copies)

    @classmethod
    def art(cls, card: Card) -> list[str]:
        size, *features, season = card.id.split("-")
        layers = [season, size, f"{size}-arm-{'up' if 'arm' in features else 'down'}"]
        layers += [f"{size}-{feature}" for feature in features if feature != "arm"]
        return [f"{layer}.svg" for layer in layers]

    def list_moves(self) -> list[str]:
        return self.config.moves.notation()

    def new_state(
        self, rng: Rng, order: list[int] | None, log: list[Event] | None
    ) -> PickASealState:
        return PickASealState(self.config, draw_pile(self.config.deck, order, rng), log)

    def view(self, state: PickASealState, seat: int) -> schema.Fields:
        return view_of(state, seat)

    def why_not(self, state: PickASealState, seat: int, move: int) -> Message:
        return why_not(state, self.config.moves.by_number[move])

    def breakdown(self, state: PickASealState) -> list[list[Message]]:
        return breakdown_of(state)

    def secrets(self, state: PickASealState) -> dict[str, Any]:
        return {"stacks": [self.config.named(stack) for stack in state.stacks]}

    def rulebook_numbers(self) -> dict[str, int]:
        config = self.config
        return {"slots": config.slots, "seals": len(config.ids), "total": len(config.deck)}
