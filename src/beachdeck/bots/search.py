"""Search that works for any game: every move is played out on the same sampled states."""

import math
from typing import Final, final

from beachdeck.core.rng import Rng
from beachdeck.core.state import State
from beachdeck.core.strategy import Sampler

# What dealing a state, and copying and judging one, count for in a budget of moves.
DEAL_COST: Final = 20
PLAYOUT_COST: Final = 5


@final
class Trial:
    """A move, and how it came out in each sampled state so far."""

    def __init__(self, move: int) -> None:
        self.move = move
        self.shares: list[float] = []
        self.leads: list[float] = []


def run_trials(sampler: Sampler, seat: int, trials: list[Trial], budget: int, rng: Rng) -> int:
    """Try the moves on one state after another, once at least. Returns the budget spent."""
    spent = 0
    while spent < budget or spent == 0:
        world = sampler.sample(rng)
        luck = rng.split()
        spent += DEAL_COST
        for trial in trials:
            state = world.copy()
            spent += PLAYOUT_COST + sampler.play_out(state, seat, trial.move, luck.copy())
            trial.shares.append(sampler.shares(state)[seat])
            trial.leads.append(lead(state, seat))
    return spent


def lead(state: State, seat: int) -> float:
    scores = state.scores()
    own = scores.pop(seat)
    return float(own - max(scores) if scores else own)


def mean(values: list[float]) -> float:
    # Not `sum`, whose last bit differs between Python versions.
    total = 0.0
    for value in values:
        total += value
    return total / len(values)


def spread(values: list[float]) -> float:
    middle = mean(values)
    return math.sqrt(mean([(value - middle) * (value - middle) for value in values]))


def best_move(sampler: Sampler, seat: int, budget: int, rng: Rng, keep_time: bool) -> int:
    moves = sampler.candidates(sampler.sample(rng), seat, rng)
    trials = [Trial(move) for move in moves]
    if len(trials) > 1 or (keep_time and sampler.is_secret()):
        run_trials(sampler, seat, trials, budget, rng)
        return max(trials, key=lambda trial: mean(trial.shares)).move
    return moves[0]
