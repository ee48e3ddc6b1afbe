"""A whole game from one seat's view. Only the deck, and cards not yet turned up, are guessed."""

from typing import Any, Final

from beachdeck.core.events import Message, View
from beachdeck.core.rng import Rng
from beachdeck.core.rules import Rules
from beachdeck.core.state import NO_CARD, State
from beachdeck.games.pick_a_seal.memory import numbered
from beachdeck.games.pick_a_seal.rules import FROZEN, REST, REWARD, SLOTS
from beachdeck.games.pick_a_seal.seals import COPIES, SEALS

# The move behind an event, less its slot.
_MOVES: Final = {"grabbed": 0, "called": FROZEN, "rested": REST, "rewarded": REWARD}


def sample(rules: Rules[Any], view: View, rng: Rng) -> State:
    """Stack a deck with the cards seen so far, and play the log on it."""
    seen = _dealt_cards(view["log"], rules.setup.players)
    unseen = list(range(SEALS)) * COPIES
    for card in seen:
        if card != NO_CARD:
            unseen.remove(card)
    rng.shuffle(unseen)
    order = [unseen.pop() if card == NO_CARD else card for card in seen]
    state: State = rules.new_state(rng, order + unseen, None)
    for event in view["log"]:
        kind = event["type"]
        if kind in ("dealt", "started"):
            state.advance()
        elif kind in _MOVES:
            state.apply(event["seat"], _MOVES[kind] + event.get("slot", 0))
    return state


def _dealt_cards(log: list[Message], players: int) -> list[int]:
    """In the order of dealing, with NO_CARD for a starting card that is still face down."""
    cards: list[int] = []
    grid = [NO_CARD] * SLOTS
    starting = 0
    for event in log:
        if event["type"] == "dealt":
            starting = len(cards)
            dealt = numbered(event["grid"])
            cards += [NO_CARD] * players
            cards += [card for card, old in zip(dealt, grid, strict=True) if card != old]
            grid = dealt
        elif event["type"] == "started":
            cards[starting : starting + players] = numbered(event["cards"])
        elif "slot" in event:
            grid[event["slot"]] = NO_CARD
    return cards
