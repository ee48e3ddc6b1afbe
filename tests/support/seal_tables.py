"""Pick-a-Seal games whose first deal is laid out by the test."""

from beachdeck import new_game
from beachdeck.games.pick_a_seal.options import Options
from beachdeck.games.pick_a_seal.seals import IDS, NUMBERS, SEALS


def laid_out(tops, grid, **options):
    """The grid starts with these seals. No other card of it is within one change of seals 0-3."""
    rest = list(range(SEALS)) * Options().copies
    for seal in [*tops, *grid]:
        rest.remove(seal)
    rest.sort(key=lambda seal: (seal >> 2).bit_count() < 2)
    order = [IDS[seal] for seal in [*tops, *grid, *rest]]
    return new_game("pick-a-seal", len(tops), order=order, options=options)


def slots_at(view, changes):
    """The slots whose seals differ from the seat's top card in one of these numbers of ways."""
    top = NUMBERS[view["stacks"][view["seat"]]["top"]]
    grid = enumerate(view["grid"])
    return [slot for slot, card in grid if card and (NUMBERS[card] ^ top).bit_count() in changes]
