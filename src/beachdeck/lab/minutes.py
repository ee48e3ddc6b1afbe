"""How long a game would take people. It is a guess from the moves, so its pace is always said."""

from beachdeck.lab import stats
from beachdeck.lab.job import Variant
from beachdeck.lab.tally import Sums


def minutes_a_move(variant: Variant, pace: float) -> float:
    """Each player takes `pace` seconds over a move. In a race they all do so at once."""
    return pace / 60 / (variant.setup.players if variant.rules.race else 1)


def minutes(variant: Variant, moves: Sums, pace: float) -> stats.Estimate:
    found, scale = stats.mean(moves), minutes_a_move(variant, pace)
    low, high = (None if end is None else end * scale for end in (found.low, found.high))
    return stats.Estimate(found.value * scale, low, high, found.games)
