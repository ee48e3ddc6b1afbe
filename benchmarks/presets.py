"""Whether the presets keep their promises, with 95% intervals.

python -m benchmarks.presets seats --games 3000 --option finish_bonus=3 --game snorkelin
"""

import argparse
import math
import statistics
from collections.abc import Iterator

from beachdeck.bots import Bot
from beachdeck.bots.levels import BUDGETS
from beachdeck.core.match import Match
from beachdeck.core.options import parse_options
from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.setup import Setup
from beachdeck.core.state import win_shares
from beachdeck.editions.deck_files import make_setup
from beachdeck.lab.job import make_variant
from beachdeck.lab.minutes import minutes_a_move
from beachdeck.lab.play import play

GAMES = ["pick-a-seal", "snorkelin", "sound-to-sea"]
FAULTY = ("stalled", "turn-limit")
CHILDS_PACE = 5  # a guess at a five-year-old's seconds a move


def played(setup: Setup, level: str, games: int) -> Iterator[Match]:
    for number in range(games):
        match = Match(rules_for(setup), f"presets {number}")
        bots = [Bot(level, setup, f"{number} {seat}") for seat in range(setup.players)]
        play(match, bots)
        yield match


def margin(values: list[float]) -> float:
    return 1.96 * statistics.stdev(values) / math.sqrt(len(values))


def seats(setup: Setup, games: int) -> str:
    shares, faulty, moves = [], 0, 0
    for match in played(setup, "normal", games):
        shares.append(win_shares(match.state))
        timed_out = any(result["finisher"] is None for result in match.view(0).get("results", ()))
        faulty += timed_out or match.state.ending() in FAULTY
        moves += len(match.history)
    by_seat = [list(seat) for seat in zip(*shares, strict=True)]
    means = [statistics.fmean(seat) for seat in by_seat]
    worst = max(abs(mean - 1 / setup.players) for mean in means)
    return (
        f"wins {' '.join(f'{mean:.1%}' for mean in means)} (±{max(map(margin, by_seat)):.1%}); "
        f"worst {worst:.1%} off; {faulty} of {games} stall or time out; {moves / games:.0f} moves"
    )


def turns(setup: Setup, games: int) -> str:
    """Each seat's turns in a round of Snorkelin' between `hard` bots. A turn has one draw."""
    rounds = []
    for match in played(setup, "hard", games):
        for event in match.events:
            if event.public["type"] == "dealt":
                rounds.append(0)
            rounds[-1] += event.public["type"] in ("drew", "took")
    low, median, high = (each / setup.players for each in statistics.quantiles(rounds))
    longest = max(rounds) / setup.players
    spread = f"quartiles {low:.1f} and {high:.1f}, longest {longest:.1f}"
    return f"median {median:.1f}, {spread}; {len(rounds)} rounds"


def length(setup: Setup, games: int) -> str:
    """Between `easy` bots, beside the default game."""
    moves = [len(match.history) for match in played(setup, "easy", games)]
    default = make_setup(setup.game, setup.players)
    usual = statistics.fmean(len(match.history) for match in played(default, "easy", games))
    mean = statistics.fmean(moves)
    return (
        f"{mean:.0f} moves (±{margin(moves):.0f}), {mean / usual:.2f} of the usual {usual:.0f}; "
        f"{mean * minutes_a_move(make_variant(setup, 'easy'), CHILDS_PACE):.1f} minutes"
    )


MEASURES = {measure.__name__: measure for measure in (seats, turns, length)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--game", nargs="+", choices=GAMES)
    parser.add_argument("--players", nargs="+", type=int)
    parser.add_argument("--preset", default="family")
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--budget", type=int, default=BUDGETS["hard"], help="the work of `hard`")
    args = parser.parse_args()
    BUDGETS["hard"] = args.budget
    for game in args.game or (["snorkelin"] if args.measure == "turns" else GAMES):
        for players in args.players or find_game(game).players:
            setup = make_setup(game, players, parse_options(args.option), preset=args.preset)
            print(f"{game}, {players}: {MEASURES[args.measure](setup, args.games)}", flush=True)


if __name__ == "__main__":
    main()
