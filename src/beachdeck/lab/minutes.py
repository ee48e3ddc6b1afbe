"""How long a game would take people. It is a guess from the moves, so its pace is always said."""

from beachdeck.lab import stats
from beachdeck.lab.job import Variant
from beachdeck.lab.tally import Tally


def minutes_a_move(variant: Variant, pace: float) -> float:
    """Each player takes `pace` seconds over a move. In a race they all do so at once."""
    return pace / 60 / (variant.setup.players if variant.rules.real_time else 1)


def minutes(variant: Variant, tally: Tally, pace: float) -> stats.Estimate:
    moves, scale = stats.mean(tally.sums["moves"]), minutes_a_move(variant, pace)
    low, high = (None if end is None else end * scale for end in (moves.low, moves.high))
    return stats.Estimate(moves.value * scale, low, high, moves.games)
