"""The `hard` bot against OpenSpiel's Python ISMCTS bot, at equal CPU time a decision.

Run it with the Python of a compiled install that has the `openspiel` extra:

    python benchmarks/ismcts.py "beachdeck_snorkelin(rounds=1)" --games 40

A decision is a turn with more than one move. The bots change seats after each game.
"""

import argparse
import random
import sys
import time
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import beachdeck
import beachdeck.envs.openspiel
from beachdeck.lab.stats import counted, share

EXPLORATION = 2.0


@dataclass
class Clock:
    seconds: float = 0.0
    decisions: int = 0

    def add(self, start: float) -> float:
        spent = time.process_time() - start
        self.seconds += spent
        self.decisions += 1
        return spent

    def mean(self) -> float:
        return self.seconds / max(self.decisions, 1)


class Rival:
    """ISMCTS counts simulations, so each decision gets as many as fit into the time it is owed."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self.clock = Clock()
        self.simulations = 0
        self._random = np.random.RandomState(0)
        self._cost = 0.005  # of one simulation, as last measured

    def choose(self, state: Any, allowance: float) -> int:
        arrears = allowance * self.clock.decisions - self.clock.seconds
        simulations = max(round((allowance + arrears / 10) / self._cost), 2)
        evaluator = mcts.RandomRolloutEvaluator(1, self._random)
        bot = ismcts.ISMCTSBot(
            self.game, evaluator, EXPLORATION, simulations, random_state=self._random
        )
        start = time.process_time()
        action: int = bot.step(state)
        self._cost = self.clock.add(start) / simulations
        self.simulations += simulations
        return action


def play(number: int, rival: Rival, clock: Clock, odds: float) -> float:
    """One game. Returns its reward for `hard`."""
    state, seat, chance = rival.game.new_initial_state(), number % 2, random.Random(number)
    hard = beachdeck.make_bot("hard", rival.game.rules.setup, seed=number)
    while not state.is_terminal():
        actions = state.legal_actions()
        if state.is_chance_node() or len(actions) == 1:
            action = chance.choice(actions)
        elif state.current_player() == seat:
            start = time.process_time()
            action = state.string_to_action(hard.choose(state.view(seat)))
            clock.add(start)
        else:
            action = rival.choose(state, odds * clock.mean())
        state.apply_action(action)
    return float(state.returns()[seat])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", help="a two-player turn game, as OpenSpiel names it")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--odds", type=float, default=1, help="ISMCTS's time, in times hard's")
    args = parser.parse_args()
    rival, clock = Rival(pyspiel.load_game(args.game)), Clock()
    results = []
    for number in range(args.games):
        results.append(play(number, rival, clock, args.odds))
        print({1: "W", 0: "T", -1: "L"}[int(results[-1])], end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    won = share(counted(results.count(1), args.games))
    print(
        f"hard won {results.count(1)}, tied {results.count(0)} and lost {results.count(-1)}: "
        f"{won.value:.0%} won (95% interval {won.low:.0%} to {won.high:.0%}).\n"
        f"A decision took hard {1000 * clock.mean():.0f} ms, and ISMCTS "
        f"{1000 * rival.clock.mean():.0f} ms for {rival.simulations / rival.clock.decisions:.0f} "
        "simulations."
    )


if __name__ == "__main__":
    main()
