"""Why a Sound to Sea move is refused. `legal` decides that it is; this only explains."""

from beachdeck.core.events import Message
from beachdeck.games.sound_to_sea.config import CARD_MOVES, DISCARD, DRAW, GIVE, TAKE
from beachdeck.games.sound_to_sea.rules import EXPLORING, GIVING, REFILLING, SoundToSeaState


def why_not(state: SoundToSeaState, seat: int, move: int) -> Message:
    config = state.config
    asking = move >= config.first_ask
    card, offset = divmod(move - TAKE, CARD_MOVES)
    action = DRAW if move == DRAW else None if asking else TAKE + offset
    if state.step == GIVING or (state.owed[seat] and state.step != REFILLING):
        return _why_not_part_with(state, seat, action, card)
    if action in (DISCARD, GIVE):
        return {"type": "no_discard" if action == DISCARD else "not_asked"}
    if asking:
        return _why_not_ask(state, seat, (move - config.first_ask) // len(config.categories))
    if state.step == EXPLORING and state.legal(seat)[0] >= config.first_ask:
        return {"type": "ask_first"}
    if action == DRAW:
        return {"type": "deck_empty"}
    return {"type": "not_discarded", "card": config.ids[card]}


def _why_not_part_with(state: SoundToSeaState, seat: int, action: int | None, card: int) -> Message:
    giving = state.step == GIVING
    if action != (GIVE if giving else DISCARD):
        return {"type": "must_give" if giving else "must_pay"}
    if card not in state.hands[seat]:
        return {"type": "not_held", "card": state.config.ids[card]}
    if giving:
        return {"type": "give_category", "category": state.config.categories[state.category]}
    return {"type": "keep_blackbeard", "card": state.config.ids[card]}


def _why_not_ask(state: SoundToSeaState, seat: int, target: int) -> Message:
    if state.step == REFILLING:
        return {"type": "refill_first", "count": state.to_draw}
    if target == seat or target >= state.config.players:
        return {"type": "ask_others"}
    return {"type": "no_cards", "target": target}
