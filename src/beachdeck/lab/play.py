"""Plays one game between bots: in turn, or as a race on simulated time."""

import math
from collections.abc import Callable, Sequence
from typing import Final, Protocol

from beachdeck.core.events import View
from beachdeck.core.match import Match
from beachdeck.core.rng import seeded
from beachdeck.core.state import PLAY, settle

# No built-in game comes near this, but a new game's rules may go round for ever.
MOVE_LIMIT: Final = 20_000


class Player(Protocol):
    def think(self, view: View) -> tuple[str, float]:
        """A move, and the seconds that it takes to land."""


class BotFault(Exception):
    """A seat's bot raised, or chose a move that it may not play. The match stops before it."""

    def __init__(self, seat: int, cause: str) -> None:
        super().__init__(seat, cause)
        self.seat = seat
        self.cause = cause


def play(match: Match, bots: Sequence[Player], watch: Callable[[], None] = lambda: None) -> float:
    """Play to the end, or to MOVE_LIMIT, calling `watch` after every move.

    Returns the simulated seconds of a real-time game, and 0 for any other.
    """
    if match.rules.real_time:
        return _race(match, bots, watch)
    state = match.state
    settle(state)
    while state.stage() == PLAY and len(match.history) < MOVE_LIMIT:
        seat = state.to_move()[0]
        match.apply(seat, _decide(match, bots[seat], seat)[0])
        watch()
        settle(state)
    return 0.0


def _race(match: Match, bots: Sequence[Player], watch: Callable[[], None]) -> float:
    """Each seat decides, and its move lands later. If the move is gone by then it thinks again."""
    state = match.state
    # Dead heats are settled by lot: seat order would be an advantage that no rule gives.
    lots = seeded(f"{match.seed} dead heats")
    plans: dict[int, tuple[float, float, int]] = {}  # when it lands, its lot, the move
    now = 0.0
    settle(state)
    while state.stage() == PLAY and len(match.history) < MOVE_LIMIT:
        movers = state.to_move()
        plans = {seat: plan for seat, plan in plans.items() if seat in movers}
        for seat in movers:
            if seat not in plans:
                move, seconds = _decide(match, bots[seat], seat)
                plans[seat] = (now + seconds, lots.fraction(), move)
        seat = min(plans, key=plans.__getitem__)
        now, _, move = plans.pop(seat)
        if move in state.legal(seat):
            match.apply(seat, move)
            watch()
            if state.stage() != PLAY:
                plans = {}
                settle(state)
    return now


def _decide(match: Match, bot: Player, seat: int) -> tuple[int, float]:
    view = match.view(seat)
    try:
        move, seconds = bot.think(view)
    except Exception as error:
        raise BotFault(seat, f"raised {type(error).__name__}: {error}") from error
    number = match.rules.move_numbers.get(move, -1) if isinstance(move, str) else -1
    if number not in match.state.legal(seat):
        raise BotFault(seat, f"played the illegal move {move!r:.60}")
    if not (isinstance(seconds, int | float) and 0 <= seconds < math.inf):
        raise BotFault(seat, f"gave {seconds!r:.60} as the seconds that its move takes")
    return number, seconds
