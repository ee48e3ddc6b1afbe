"""Checks an agent's action, which is a move's number."""

import operator
from typing import Any

from beachdeck.core.errors import IllegalMove
from beachdeck.core.match import Match
from beachdeck.core.words import Narrator


def action_number(action: Any, count: int) -> int:
    """The action as a plain int. A policy may give it as an array with no dimensions."""
    try:
        number = -1 if isinstance(action, bool) else operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < count:
        raise IllegalMove(f"An action is a whole number from 0 to {count - 1}, not {action!r}.")
    return number


def legal_move(match: Match, seat: int, action: Any) -> int:
    """The action's move, or IllegalMove with the reason."""
    moves = match.rules.moves
    number = action_number(action, len(moves))
    reason = match.refusal(seat, moves[number])
    if reason is not None:
        why = Narrator(match.rules.setup, you=seat).say("refusal", reason)
        raise IllegalMove(f"Player {seat} may not play {number} ({moves[number]}): {why}", reason)
    return number
