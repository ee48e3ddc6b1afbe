"""Random playouts and `hard` in two installs, side by side, as the new one's speed over the old.

Make each with `pip install --no-deps --target FOLDER CHECKOUT`, compiled or not:

    python benchmarks/releases.py OLD_FOLDER NEW_FOLDER --budget 3000

Both do the same work, since seeds fix their games. They take turns at it, and each keeps its best
time, which is the one least disturbed by the machine.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack

TURN_GAMES = ("snorkelin", "sound-to-sea")
TASKS = [f"playouts {game} 2" for game in (*TURN_GAMES, "pick-a-seal")]
TASKS += [f"hard {game} {players}" for game in TURN_GAMES for players in (2, 5)]


def task(name: str, budget: int) -> Callable[[], object]:
    """Uses only names that every release has had."""
    import beachdeck
    from beachdeck.bots.levels import BUDGETS
    from beachdeck.core.registry import rules_for
    from beachdeck.core.rng import seeded
    from beachdeck.core.state import play_at_random

    kind, game_name, players = name.split()
    game = beachdeck.new_game(game_name, int(players), seed=1)
    if kind == "playouts":
        rules, deals = rules_for(game.setup), [seeded(str(n)) for n in range(budget // 200)]
        return lambda: [
            play_at_random(rules.new_state(d.copy(), None, None), d.copy()) for d in deals
        ]
    BUDGETS["hard"] = budget
    normal, views = beachdeck.make_bot("normal", game.setup, seed=1), []
    while not game.over:
        views.append(game.view(game.to_move()[0]))
        game.play(views[-1]["seat"], normal.choose(views[-1]))
    choices = [view for view in views if view["moves"][1:] and view["step"] != "flip"]
    choices = choices[:: len(choices) // 4]
    return lambda: [beachdeck.make_bot("hard", game.setup, seed=1).choose(v) for v in choices]


def serve(budget: int) -> None:
    """Time each task that is named on standard input."""
    tasks = {name: task(name, budget) for name in TASKS}
    for line in sys.stdin:
        start = time.process_time()
        tasks[line.strip()]()
        print(time.process_time() - start, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="*", metavar="OLD NEW")
    parser.add_argument("--budget", type=int, default=30_000, help="the work of `hard`")
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.serve:
        serve(args.budget)
        return
    if len(args.folders) != 2:
        parser.error("give the old install's folder, and the new one's")
    command = [sys.executable, __file__, "--serve", "--budget", str(args.budget)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        installs = [
            stack.enter_context(
                subprocess.Popen(command, env={**os.environ, "PYTHONPATH": folder}, **pipes)
            )
            for folder in args.folders
        ]
        for name in TASKS:
            rounds = [[seconds(each, name) for each in installs] for _ in range(args.repeats)]
            old, new = map(min, zip(*rounds, strict=True))
            print(f"{name:26}{old / new:.2f}x; 1x {'met' if new <= old else 'MISSED'}", flush=True)


def seconds(install: subprocess.Popen[str], name: str) -> float:
    print(name, file=install.stdin, flush=True)
    return float(install.stdout.readline())


if __name__ == "__main__":
    main()
