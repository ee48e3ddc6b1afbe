"""How often each level of bot beats the one below, with 95% intervals.

One bot plays a table of the other, once from every seat of each deal:

    python benchmarks/ladder.py --deals 1000 --search-deals 200 --jobs 2

Two bots exist only here, for the turn games. `seer` sees every card and the order of the deck, and
plays each move out against `normal`; `thumb` is `hard` with its search taken away.
"""

import argparse
import math
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product

from beachdeck.bots import Bot, make_bot, strategy_for
from beachdeck.bots.levels import BUDGETS
from beachdeck.core.forks import fork
from beachdeck.core.match import Match
from beachdeck.core.registry import find_game, installed_games, rules_for
from beachdeck.core.rng import Rng
from beachdeck.core.setup import Setup
from beachdeck.core.state import State, win_shares
from beachdeck.editions.deck_files import make_setup
from beachdeck.lab.play import play

RUNGS = ("easy:random", "normal:easy", "hard:normal", "hard:thumb", "seer:normal")


class Seer(Bot):
    def move_in(self, match: Match, seat: int) -> int:
        moves = match.state.legal(seat)
        if len(moves) == 1:
            return moves[0]
        judge = strategy_for(match.rules).sampler(match.view(seat))
        return max(moves, key=lambda move: judge.worth(_round_after(match, seat, move), seat))


def _round_after(match: Match, seat: int, move: int) -> State:
    """How the round would end with these very cards, if `normal` then played every seat."""
    future = fork(match.rules, match.state.copy(), match.events)
    strategy, rng = strategy_for(match.rules), Rng(1, 2, 3, 4)
    players = [strategy.player("normal", each) for each in range(match.rules.setup.players)]
    future.apply(seat, move)
    while movers := future.to_move():
        mover = movers[0]
        future.apply(mover, players[mover].move(future.state, future.log(mover), rng))
    return future.state


class Thumb(Bot):
    def move_in(self, match: Match, seat: int) -> int:
        sampler = strategy_for(match.rules).sampler(match.view(seat))
        return sampler.candidates(match.state, seat, Rng(0, 0, 0, len(match.history)))[0]


OWN_BOTS = {"seer": Seer, "thumb": Thumb}


def bot_of(level: str, setup: Setup, seed: int) -> Bot:
    if level in OWN_BOTS:
        return OWN_BOTS[level]("hard", setup, str(seed))
    return make_bot(level, setup, seed=seed)


def set_budget(work: int) -> None:
    BUDGETS["hard"] = work


def share_of_deal(setup: Setup, upper: str, lower: str, deal: int) -> float:
    """The upper bot's share of the wins, over every seat of one deal."""
    seats = range(setup.players)
    shares = []
    for place in seats:
        levels = [upper if seat == place else lower for seat in seats]
        match = Match(rules_for(setup), f"ladder {deal}")
        play(match, [bot_of(levels[seat], setup, deal * 10 + seat) for seat in seats])
        shares.append(win_shares(match.state)[place])
    return statistics.fmean(shares)


def interval(shares: list[float]) -> tuple[float, float]:
    """Wilson's, for as many independent games as would vary as much as these deals do."""
    share = statistics.fmean(shares)
    variance = statistics.variance(shares) / len(shares)
    size = share * (1 - share) / variance if variance else len(shares)
    pull = 1.96**2 / size
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return (share + pull / 2 - reach) / (1 + pull), (share + pull / 2 + reach) / (1 + pull)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", default=list(installed_games()))
    parser.add_argument("--players", nargs="+", type=int, default=[2, 4])
    parser.add_argument("--preset")
    parser.add_argument("--rungs", nargs="+", default=RUNGS, metavar="UPPER:LOWER")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--search-deals", type=int, default=10, help="deals where a bot searches")
    parser.add_argument("--budget", type=int, default=BUDGETS["hard"], help="the work of `hard`")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if min(args.deals, args.search_deals) < 2:
        parser.error("an interval needs two deals at least")
    with ProcessPoolExecutor(args.jobs, initializer=set_budget, initargs=(args.budget,)) as pool:
        for game, players in product(args.games, args.players):
            setup = make_setup(game, players, preset=args.preset)
            for upper, lower in (rung.split(":") for rung in args.rungs):
                if OWN_BOTS.keys() & {upper, lower} and find_game(setup.game).race:
                    continue
                searches = any(bot_of(level, setup, 0).searches for level in (upper, lower))
                deals = range(args.search_deals if searches else args.deals)
                start = time.perf_counter()
                shares = list(pool.map(partial(share_of_deal, setup, upper, lower), deals))
                games = len(deals) * setup.players
                low, high = interval(shares)
                print(
                    f"{setup.game:13} {setup.players} players  {upper:>6} against {lower:6} "
                    f"{statistics.fmean(shares):6.1%} ({low:.1%} to {high:.1%})  "
                    f"{games} games, {time.perf_counter() - start:.0f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main()
