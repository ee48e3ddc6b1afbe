"""Why a Snorkelin' move is refused. `legal` decides that it is; this only explains."""

from beachdeck.core.events import Message
from beachdeck.core.state import NO_CARD
from beachdeck.games.snorkelin.config import (
    BITE,
    CARD_MOVES,
    CORAL,
    CREATURE,
    DRAW_POOL,
    DRAW_SEA,
    PLACE,
    PROTECT,
    SHARK,
    SLOTS,
)
from beachdeck.games.snorkelin.reef import Reef
from beachdeck.games.snorkelin.rules import (
    ACTING,
    DISCARDING,
    DRAWING,
    FLIPPING,
    SHARKING,
    SnorkelinState,
)


def why_not(state: SnorkelinState, seat: int, move: int) -> Message:
    card, slot = divmod(move - PLACE, CARD_MOVES)
    if state.step == FLIPPING:
        return {"type": "not_face_down" if move < SLOTS else "flip_first"}
    if state.step == DRAWING:
        return {"type": {DRAW_SEA: "sea_empty", DRAW_POOL: "pool_empty"}.get(move, "draw_first")}
    if state.step == SHARKING and not BITE <= move < PLACE:
        return {"type": "shark_or_pass"}
    if state.step == DISCARDING and not (move >= PLACE and slot == SLOTS):
        return {"type": "must_discard"}
    if move >= PLACE:
        if card not in state.hands[seat]:
            return {"type": "not_held", "card": state.config.ids[card]}
        return {"type": _why_not_place(state, card, slot)}
    if move >= BITE:
        return {"type": _why_not_bite(state, seat, *divmod(move - BITE, SLOTS))}
    if move < PROTECT:
        return {"type": "one_flip" if move < SLOTS else "one_draw"}
    if state.held(seat, CORAL) == NO_CARD:
        return {"type": "no_coral"}
    return {"type": _why_not_exposed(state.reefs[seat], move - PROTECT, "has_coral")}


def _why_not_place(state: SnorkelinState, card: int, slot: int) -> str:
    if slot == SLOTS:
        return "no_discard"
    return "creatures_only" if state.config.kinds[card] != CREATURE else "replace_face_down"


def _why_not_bite(state: SnorkelinState, seat: int, target: int, slot: int) -> str:
    if state.held(seat, SHARK) == NO_CARD:
        return "no_shark"
    if state.step == ACTING and not state.config.sharks_anytime:
        return "shark_waits"
    if state.step == SHARKING and target != state.turn:
        return "shark_finisher"
    if target == seat or target >= state.config.players:
        return "shark_others"
    return _why_not_exposed(state.reefs[target], slot, "protected")


def _why_not_exposed(reef: Reef, slot: int, if_covered: str) -> str:
    return "no_creature" if reef.creatures[slot] == NO_CARD else if_covered
