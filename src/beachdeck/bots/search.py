"""Search that works for any game: each move is played out on the same sampled states.

The weaker half of the moves is dropped after each stage, so most of the work goes to close calls.
"""

import math
from typing import Final, final

from beachdeck.core.rng import Rng
from beachdeck.core.strategy import Sampler

# By how many standard errors a move must beat the first candidate to be played instead.
DOUBT: Final = 0.7


@final
class Candidate:
    """A move, and what it was worth in each sampled state so far."""

    def __init__(self, move: int) -> None:
        self.move = move
        self.worths: list[float] = []


def best_move(
    sampler: Sampler, seat: int, budget: int, rng: Rng, keep_time: bool, doubt: float = DOUBT
) -> int:
    """With `keep_time`, a forced move takes as much work as any other if that is a secret."""
    state = sampler.sample(rng)
    moves = sampler.shortlist(state, seat, sampler.candidates(state, seat, rng), budget)
    if len(moves) == 1 and not (keep_time and sampler.is_secret()):
        return moves[0]
    first, *rivals = [Candidate(move) for move in moves]
    for stages in range(max(len(rivals) - 1, 0).bit_length() + 1, 0, -1):
        budget -= try_candidates(sampler, seat, [first, *rivals], budget // stages, rng)
        rivals.sort(key=lambda candidate: -mean(candidate.worths))
        rivals = rivals[: (len(rivals) + 1) // 2]
    if rivals:
        gain, error = advantage(rivals[0].worths, first.worths)
        if gain > doubt * error:
            return rivals[0].move
    return first.move


def try_candidates(
    sampler: Sampler,
    seat: int,
    candidates: list[Candidate],
    budget: int,
    rng: Rng,
    smooth: bool = True,
) -> int:
    """Try the moves on one state after another, once at least. Returns the work done.

    Unless `smooth`, what is noted is the plain share of the win.
    """
    work = 0
    while work < budget or work == 0:
        world = sampler.sample(rng)
        luck = rng.split()
        work += sampler.deal_work()
        for candidate in candidates:
            state = world.copy()
            work += sampler.play_out(state, seat, candidate.move, luck.copy())
            candidate.worths.append(
                sampler.worth(state, seat) if smooth else sampler.shares(state)[seat]
            )
    return work


def mean_shares(sampler: Sampler, budget: int, rng: Rng) -> list[float]:
    """Each seat's chance of winning."""
    outcomes: list[list[float]] = []
    work = 0
    while work < budget or work == 0:
        state = sampler.sample(rng)
        seat = state.to_move()[0]
        move = sampler.candidates(state, seat, rng)[0]
        work += sampler.deal_work() + sampler.play_out(state, seat, move, rng)
        outcomes.append(sampler.shares(state))
    return [mean([shares[seat] for shares in outcomes]) for seat in range(len(outcomes[0]))]


def advantage(ours: list[float], theirs: list[float]) -> tuple[float, float]:
    """The mean gain over the same states, and its standard error."""
    gains = [ours[at] - theirs[at] for at in range(len(ours))]
    gain = mean(gains)
    variance = mean([(each - gain) * (each - gain) for each in gains])
    return gain, math.sqrt(variance / max(len(gains) - 1, 1))


def mean(values: list[float]) -> float:
    # Not `sum`, whose last bit differs between Python versions.
    total = 0.0
    for value in values:
        total += value
    return total / len(values)
