"""Why a Snorkelin' move is refused. `legal` decides that it is; this only explains."""

from beachdeck.games.snorkelin.config import CORAL, CREATURE, SHARK
from beachdeck.games.snorkelin.moves import SEA
from beachdeck.games.snorkelin.reef import Reef
from beachdeck.games.snorkelin.rules import (
    ACTING,
    DISCARDING,
    DRAWING,
    FLIPPING,
    SHARKING,
    SnorkelinState,
)
from beachdeck.plugin import NO_CARD, Message, Move


def why_not(state: SnorkelinState, seat: int, move: Move) -> Message:
    if wrong_step := _why_not_in_this_step(state.step, move):
        return {"type": wrong_step}
    if move.card != NO_CARD and move.card not in state.hands[seat]:
        return {"type": "not_held", "card": state.config.ids[move.card]}
    match move.verb:
        case "place":
            is_creature = state.config.kinds[move.card] == CREATURE
            return {"type": "replace_face_down" if is_creature else "creatures_only"}
        case "shark":
            return {"type": _why_not_bite(state, seat, move.seat, move.slot)}
        case "protect" if not state.hands[seat].has_kind(CORAL):
            return {"type": "no_coral"}
        case "protect":
            return {"type": _why_not_exposed(state.reefs[seat], move.slot, "has_coral")}
    return {"type": {"flip": "one_flip", "draw": "one_draw", "discard": "no_discard"}[move.verb]}


def _why_not_in_this_step(step: int, move: Move) -> str | None:
    if step == FLIPPING:
        return "not_face_down" if move.verb == "flip" else "flip_first"
    if step == DRAWING and move.verb == "draw":
        return "sea_empty" if move.choice == SEA else "pool_empty"
    if step == DRAWING:
        return "draw_first"
    if step == SHARKING and move.verb != "shark":
        return "shark_or_pass"
    return "must_discard" if step == DISCARDING and move.verb != "discard" else None


def _why_not_bite(state: SnorkelinState, seat: int, target: int, slot: int) -> str:
    if not state.hands[seat].has_kind(SHARK):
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
