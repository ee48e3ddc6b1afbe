"""Pick-a-Seal games whose first deal is laid out by the test."""

from beachdeck import new_game
from beachdeck.games.pick_a_seal.seals import COPIES, IDS, SEALS


def laid_out(tops, grid, **options):
    """The grid starts with these seals. No other card of it is within one change of seals 0-3."""
    rest = list(range(SEALS)) * COPIES
    for seal in [*tops, *grid]:
        rest.remove(seal)
    rest.sort(key=lambda seal: (seal >> 2).bit_count() < 2)
    order = [IDS[seal] for seal in [*tops, *grid, *rest]]
    return new_game("pick-a-seal", len(tops), order=order, options=options)
