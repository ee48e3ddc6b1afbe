"""Why a Pick-a-Seal move is refused. `legal` decides that it is; this only explains."""

from beachdeck.games.pick_a_seal.rules import PickASealState
from beachdeck.plugin import NO_SEAT, Message, Move


def why_not(state: PickASealState, move: Move) -> Message:
    rewarding = state.rewarded != NO_SEAT
    if rewarding != (move.verb == "reward"):
        return {"type": "pick_reward" if rewarding else "no_reward"}
    if move.verb == "frozen":
        return {"type": "still_fits", "mistake": True}
    if move.slot not in state.grid.filled:
        return {"type": "card_gone"}
    return {"type": "does_not_fit", "mistake": True}
