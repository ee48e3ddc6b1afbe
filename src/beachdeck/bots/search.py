"""Search that works for any game, on states sampled from a view."""

from beachdeck.core.rng import Rng
from beachdeck.core.state import winners
from beachdeck.core.strategy import Sampler, Strategy


def best_move(strategy: Strategy, sampler: Sampler, seat: int, budget: int, rng: Rng) -> int:
    """The move that wins most often when each is played out on the same sampled states."""
    moves = sampler.sample(rng).legal(seat)
    shares = [0.0] * len(moves)
    for _ in range(max(budget // len(moves), 1)):
        world = sampler.sample(rng)
        for at, move in enumerate(moves):
            state = world.copy()
            state.apply(seat, move)
            strategy.play_out(state, rng)
            best = winners(state)
            if seat in best:
                shares[at] += 1 / len(best)
    return moves[shares.index(max(shares))]
