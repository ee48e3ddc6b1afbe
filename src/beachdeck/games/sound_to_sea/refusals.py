"""Why a Sound to Sea move is refused. `legal` decides that it is; this only explains."""

from beachdeck.games.sound_to_sea.rules import EXPLORING, GIVING, REFILLING, SoundToSeaState
from beachdeck.plugin import Message, Move


def why_not(state: SoundToSeaState, seat: int, move: Move) -> Message:
    if state.step == GIVING or (state.owed[seat] and state.step != REFILLING):
        return _why_not_part_with(state, seat, move)
    if move.verb in ("discard", "give"):
        return {"type": "no_discard" if move.verb == "discard" else "not_asked"}
    if move.verb == "ask":
        return _why_not_ask(state, seat, move.seat)
    if state.step == EXPLORING and state.asks(seat):
        return {"type": "ask_first"}
    if move.verb == "draw":
        return {"type": "deck_empty"}
    return {"type": "not_discarded", "card": state.config.ids[move.card]}


def _why_not_part_with(state: SoundToSeaState, seat: int, move: Move) -> Message:
    giving = state.step == GIVING
    if move.verb != ("give" if giving else "discard"):
        return {"type": "must_give" if giving else "must_pay"}
    if move.card not in state.hands[seat]:
        return {"type": "not_held", "card": state.config.ids[move.card]}
    if giving:
        return {"type": "give_category", "category": state.config.categories[state.category]}
    return {"type": "keep_blackbeard", "card": state.config.ids[move.card]}


def _why_not_ask(state: SoundToSeaState, seat: int, target: int) -> Message:
    if state.step == REFILLING:
        return {"type": "refill_first", "count": state.to_draw}
    if target == seat or target >= state.config.players:
        return {"type": "ask_others"}
    return {"type": "no_cards", "target": target}
