"""Environment steps a CPU second, each with its observation and mask, beside RLCard's uno.

Run it with the Python of a compiled install that has the `rl` extra and the `bench` group:

    python benchmarks/envs.py
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable

import rlcard

import beachdeck.core.state
from beachdeck.core.registry import installed_games
from beachdeck.envs.pettingzoo import env

PEER = "RLCard uno"
pick = random.Random(0).choice


def ours(name: str) -> Callable[[], int]:
    table = env(name, players=2)
    table.reset(seed=0)

    def play() -> int:
        table.reset()
        steps = 0
        while True:
            observation, _, over, _, _ = table.last()
            if over:
                return steps
            table.step(pick(observation["action_mask"].nonzero()[0]))
            steps += 1

    return play


def uno() -> Callable[[], int]:
    table = rlcard.make("uno", config={"seed": 0})

    def play() -> int:
        state, _ = table.reset()
        steps = 0
        while not table.is_over():
            state, _ = table.step(pick(list(state["legal_actions"])))
            steps += 1
        return steps

    return play


def rate(play: Callable[[], int], seconds: float) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        steps += play()
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=1, help="CPU seconds a measurement")
    parser.add_argument("--repeats", type=int, default=5, help="rounds to take the median of")
    args = parser.parse_args()
    plays = {PEER: uno(), **{name: ours(name) for name in installed_games()}}
    rounds = [
        {name: rate(play, args.seconds) for name, play in plays.items()}
        for _ in range(args.repeats)
    ]
    print("Not compiled" if beachdeck.core.state.__file__.endswith(".py") else "Compiled")
    for name in plays:
        line = f"{name:16}{statistics.median(each[name] for each in rounds):>10,.0f}"
        ratios = sorted(each[name] / each[PEER] for each in rounds)
        if name != PEER:
            ratio = statistics.median(ratios)
            verdict = "met" if ratio >= 1 else "MISSED"
            line += f"  {ratio:.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f}); 1x {verdict}"
        print(line)


if __name__ == "__main__":
    main()
