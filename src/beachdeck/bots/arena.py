"""Bots playing one another, with no table and no clock."""

from collections.abc import Sequence

from beachdeck.bots.levels import Bot
from beachdeck.core.match import Match
from beachdeck.core.state import OVER, PLAY, settle


def play_match(match: Match, bots: Sequence[Bot]) -> None:
    """Play a match to its end, with one bot a seat."""
    state = match.state
    settle(state)
    while state.stage() != OVER:
        if match.rules.real_time:
            _race(match, bots)
        else:
            seat = state.to_move()[0]
            match.apply(seat, bots[seat].move_in(match, seat))
        settle(state)


def _race(match: Match, bots: Sequence[Bot]) -> None:
    """One round: each move lands after its bot's reaction time, if it is still legal by then."""
    now = 0.0
    plans: dict[int, tuple[float, int]] = {}
    while match.state.stage() == PLAY:
        movers = match.to_move()
        plans = {seat: plan for seat, plan in plans.items() if seat in movers}
        for seat in movers:
            if seat not in plans:
                choice = bots[seat].think(match.view(seat))
                plans[seat] = (now + choice.seconds, match.rules.move_numbers[choice.move])
        seat = min(plans, key=lambda each: plans[each][0])
        now, move = plans.pop(seat)
        if move in match.state.legal(seat):
            match.apply(seat, move)
