"""Pick-a-Seal: a race to grab a chain of seals that each differ in one way at most."""

from typing import Any

from beachdeck.core.cards import Card, unshuffled
from beachdeck.core.events import Event, Message, View
from beachdeck.core.options import choice
from beachdeck.core.rng import Rng
from beachdeck.core.rules import Rules
from beachdeck.core.state import draw_pile
from beachdeck.games.pick_a_seal.rules import PickASealState, list_moves
from beachdeck.games.pick_a_seal.seals import COPIES, IDS, fits
from beachdeck.games.pick_a_seal.view import breakdown_of, view_of, why_not

_CARDS = tuple(Card(seal, seal.replace("-", " ").capitalize(), "seal", 1, COPIES) for seal in IDS)


class PickASeal(Rules[PickASealState]):
    name = "pick-a-seal"
    players = range(1, 6)
    options = (choice("last_round", "short", "full"), choice("mistakes", "allowed", "refused"))
    real_time = True
    idle_move = "rest"

    @classmethod
    def cards(cls) -> tuple[Card, ...]:
        return _CARDS

    @classmethod
    def art(cls, card: Card) -> list[str]:
        size, *features, season = card.id.split("-")
        layers = [season, size, f"{size}-arm-{'up' if 'arm' in features else 'down'}"]
        layers += [f"{size}-{feature}" for feature in features if feature != "arm"]
        return [f"{layer}.svg" for layer in layers]

    def list_moves(self) -> list[str]:
        return list_moves()

    def new_state(
        self, rng: Rng, order: list[int] | None, log: list[Event] | None
    ) -> PickASealState:
        options = self.setup.options
        return PickASealState(
            self.setup.players,
            options["last_round"] == "full",
            options["mistakes"] == "refused",
            draw_pile(unshuffled(_CARDS), order, rng),
            log,
        )

    def view(self, state: PickASealState, seat: int) -> View:
        return view_of(state, seat)

    def why_not(self, state: PickASealState, seat: int, move: int) -> Message:
        return why_not(state, move)

    def breakdown(self, state: PickASealState) -> list[list[Message]]:
        return breakdown_of(state)

    def secrets(self, state: PickASealState) -> dict[str, Any]:
        return {"stacks": [[IDS[card] for card in stack] for stack in state.stacks]}

    def sound_moves(self, view: View) -> list[str]:
        top = view["stacks"][view["seat"]]["top"]
        if top is None or not view["moves"]:
            return []
        number = self.card_numbers
        return [
            f"grab {slot}"
            for slot, card in enumerate(view["grid"])
            if card is not None and fits(number[card], number[top])
        ] or ["frozen"]
