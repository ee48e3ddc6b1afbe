"""Whether the rivals make a ladder, in two-player games, with 95% intervals.

python -m benchmarks.rivals --deals 300 --search-deals 100

Each deal is played from both seats. The top rival needs the compiled engine, or hours.
It exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator
from itertools import pairwise

from beachdeck.bots import Bot, Choice
from beachdeck.bots.levels import BUDGETS
from beachdeck.core.events import View
from beachdeck.core.rivals import RIVALS
from beachdeck.core.rng import seeded
from beachdeck.core.setup import Setup
from beachdeck.editions.deck_files import make_setup
from benchmarks import ladder
from benchmarks.presets import GAMES

TAPPING_SECONDS = 6.0


class Tapper(Bot):
    """A small child, who taps whatever may be played. In a race that is a card, or the call."""

    def __init__(self, level: str, setup: Setup, seed: str) -> None:
        super().__init__("random", setup, seed)
        self._chance = seeded(seed)

    def think(self, view: View) -> Choice:
        moves = [move for move in view["moves"] if move != "rest"]
        return Choice(moves[self._chance.below(len(moves))], TAPPING_SECONDS)


def measure(setup: Setup, upper: str, lower: str, deals: int) -> tuple[float, float, float]:
    shares = [ladder.share_of_deal(setup, upper, lower, deal) for deal in range(deals)]
    share, (low, high) = statistics.fmean(shares), ladder.interval(shares)
    print(
        f"{setup.game:13} {upper:>6} against {lower:6} {share:6.1%} ({low:.1%} to {high:.1%}) "
        f"{2 * deals} games",
        flush=True,
    )
    return share, low, high


def misses(game: str, deals: int, search_deals: int) -> Iterator[str]:
    share, _, _ = measure(make_setup(game, 2, preset="junior"), "tapper", RIVALS[0], deals)
    if not 0.35 <= share <= 0.5:
        yield f"{game}: a random tapper should win 35% to 50% against {RIVALS[0]}"
    setup = make_setup(game, 2, preset="family")
    for lower, upper in pairwise(RIVALS):
        if count := search_deals if Bot(upper, setup, "").searches else deals:
            share, low, _ = measure(setup, upper, lower, count)
            if share < 0.55 or low <= 0.5:
                yield f"{game}: {upper} should win 55% against {lower}, and surely over 50%"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--search-deals", type=int, default=100, help="0 skips a rival's search")
    parser.add_argument("--budget", type=int, default=BUDGETS["hard"], help="the work of a search")
    args = parser.parse_args()
    ladder.set_budget(args.budget)
    ladder.OWN_BOTS["tapper"] = Tapper
    missed = [miss for game in args.games for miss in misses(game, args.deals, args.search_deals)]
    sys.exit("\n".join(missed) or None)


if __name__ == "__main__":
    main()
