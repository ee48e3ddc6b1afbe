"""Plays one game between bots: in turn, or as a race on simulated time."""

from collections.abc import Callable, Sequence
from typing import Protocol

from beachdeck.core.events import View
from beachdeck.core.match import Match
from beachdeck.core.rng import seeded
from beachdeck.core.state import MOVE_LIMIT, PLAY, settle

Watch = Callable[[], None]  # called after every move


class Player(Protocol):
    """Its moves are trusted to be legal."""

    def move_in(self, match: Match, seat: int) -> int:
        """Its move in a turn game."""

    def think(self, view: View) -> tuple[str, float]:
        """Its move in a race, and the seconds that it takes to land."""


def play(
    match: Match, bots: Sequence[Player], watch: Watch = lambda: None, limit: int = MOVE_LIMIT
) -> float:
    """Play to the end, or to `limit` moves.

    Returns the simulated seconds of a real-time game, and 0 for any other.
    """
    if match.rules.race:
        return _race(match, bots, watch, limit)
    state = match.state
    settle(state)
    while state.stage() == PLAY and len(match.history) < limit:
        seat = state.to_move()[0]
        match.apply(seat, bots[seat].move_in(match, seat))
        watch()
        settle(state)
    return 0.0


def _race(match: Match, bots: Sequence[Player], watch: Watch, limit: int) -> float:
    """Each seat decides, and its move lands later. If the move is gone by then it thinks again."""
    state = match.state
    # Dead heats are settled by lot: seat order would be an advantage that no rule gives.
    lots = seeded(f"{match.seed} dead heats")
    plans: dict[int, tuple[float, float, int]] = {}  # when it lands, its lot, the move
    now = 0.0
    settle(state)
    while state.stage() == PLAY and len(match.history) < limit:
        movers = state.to_move()
        plans = {seat: plan for seat, plan in plans.items() if seat in movers}
        for seat in movers:
            if seat not in plans:
                chosen, seconds = bots[seat].think(match.view(seat))
                plans[seat] = (now + seconds, lots.fraction(), match.rules.move_numbers[chosen])
        seat = min(plans, key=plans.__getitem__)
        now, _, move = plans.pop(seat)
        if move in state.legal(seat):
            match.apply(seat, move)
            watch()
            if state.stage() != PLAY:
                plans = {}
                settle(state)
    return now
