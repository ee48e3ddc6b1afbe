"""What a seat sees of Snorkelin' (K13)."""

from beachdeck.core.events import SPECTATOR, Message, View
from beachdeck.core.state import NO_CARD, OVER, PLAY
from beachdeck.games.snorkelin.config import SLOTS
from beachdeck.games.snorkelin.reef import Reef
from beachdeck.games.snorkelin.rules import SHARKING, STEPS, SnorkelinState


def view_of(state: SnorkelinState, seat: int) -> View:
    config = state.config
    playing = state.phase == PLAY
    return {
        "round": state.round,
        "turns": state.turns,
        "turn": state.turn,
        "step": STEPS[state.step] if playing else None,
        "hand": [] if seat == SPECTATOR else config.named(state.hands[seat]),
        "hand_sizes": [len(hand) for hand in state.hands],
        "reefs": [_reef_view(state, reef) for reef in state.reefs],
        "sea": len(state.sea),
        "pool": config.named(state.pool),
        "eaten": config.named(state.eaten),
        "results": state.results.copy(),
        "prompt": _prompt(state),
    }


def _reef_view(state: SnorkelinState, reef: Reef) -> Message:
    """Each list has an entry a slot. `turned_up` has the cards turned only to be scored (K10)."""
    turned = state.phase != PLAY and state.config.count_face_down
    return {
        "creatures": [state.id_of(card) for card in reef.creatures],
        "corals": [state.id_of(card) for card in reef.corals],
        "face_down": [card != NO_CARD for card in reef.face_down],
        "turned_up": [state.id_of(card) for card in reef.face_down] if turned else None,
        "duplicates": [reef.is_duplicate(slot) for slot in range(SLOTS)],
        "different": reef.different(),
    }


def _prompt(state: SnorkelinState) -> Message:
    if state.phase != PLAY:
        return {"type": "over" if state.phase == OVER else "round_over"}
    if state.step == SHARKING:
        return {"type": "shark", "target": state.turn}
    return {"type": STEPS[state.step], "seat": state.turn}


def breakdown_of(state: SnorkelinState) -> list[list[Message]]:
    return [
        [
            {
                "type": "reef",
                "round": number,
                "cards": result["counted"][seat],
                "points": result["points"][seat],
            }
            for number, result in enumerate(state.results, 1)
        ]
        for seat in range(state.config.players)
    ]
