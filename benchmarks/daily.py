"""Whether the pars of a year of daily deals are fair, and how long one takes to work out.

python -m benchmarks.daily --days 365

It exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta

from beachdeck.tables.daily import TRIALS, par_of, trial
from benchmarks.presets import GAMES


def score(game: str, day: date, seed: str, **how: float) -> int:
    return trial(game, day, seed, **how).state.scores()[0]


def misses(game: str, days: list[date]) -> Iterator[str]:
    stars, seconds, reached = Counter[int](), [], 0
    for day in days:
        start = time.process_time()
        par = par_of(game, day)
        seconds.append(time.process_time() - start)
        reached += any(score(game, day, str(number)) >= par.three for number in range(TRIALS))
        made = score(game, day, f"player {day}", lapses=0)
        stars[1 + (made >= par.two) + (made >= par.three)] += 1
    shares = ", ".join(f"{count} on {stars[count] / len(days):.0%}" for count in (1, 2, 3))
    print(
        f"{game:13} three stars reached on {reached} of {len(days)} days; `normal` gets {shares}; "
        f"a par takes {statistics.median(seconds):.2f} s, and {max(seconds):.2f} s at most",
        flush=True,
    )
    if reached < len(days):
        yield f"{game}: three stars should always be within reach"
    if not 0.27 <= stars[3] / len(days) <= 0.4:
        yield f"{game}: `normal` should get three stars on about a third of the days"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--first", type=date.fromisoformat, default=date(2027, 1, 1))
    parser.add_argument("--days", type=int, default=365)
    args = parser.parse_args()
    days = [args.first + timedelta(days=number) for number in range(args.days)]
    sys.exit("\n".join(miss for game in args.games for miss in misses(game, days)) or None)


if __name__ == "__main__":
    main()
