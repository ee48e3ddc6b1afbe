"""Decisions a CPU second in random two-player games, beside OpenSpiel and RLCard.

Run it with the Python of a compiled install that has the `bench` group:

    python benchmarks/engine.py --seconds 2

The plain build is measured in a child process, from this checkout's source.
"""

import argparse
import json
import math
import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import beachdeck.core.state
from beachdeck.bots.coach import review
from beachdeck.core.registry import rules_for
from beachdeck.core.rng import seeded
from beachdeck.core.state import play_at_random, settle
from beachdeck.editions.deck_files import make_setup

GAMES = ("snorkelin", "sound-to-sea")
SOURCE = Path(__file__).parent.parent / "src"
SIMULATED_GAMES = 50_000
SPIEL = "OpenSpiel go_fish, C++ loop"
UNO = "RLCard uno, bare"


def rate(play: Callable[[], int], seconds: float) -> float:
    """`play` plays some games, and returns how many decisions they took."""
    decisions = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < seconds:
        decisions += play()
    return decisions / spent


def playouts(game: str, seconds: float) -> float:
    rules = rules_for(make_setup(game, 2))
    rng = seeded("benchmark")

    def play() -> int:
        states = (rules.new_state(rng.split(), None, None) for _ in range(20))
        return sum(play_at_random(state, rng) for state in states)

    return rate(play, seconds)


def plain_playouts(game: str, seconds: float) -> float:
    command = [sys.executable, __file__, "--only", game, "--seconds", str(seconds)]
    return float(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(SOURCE)}))


def simulate(game: str, seconds: float) -> float:
    """The whole command, its start-up included, so its size is fixed whatever the seconds."""
    command = [sys.executable, "-m", "beachdeck", "simulate", game, "--players", "2", "--json"]
    command += ["--games", str(SIMULATED_GAMES), "--bots", "random", "--jobs", "1"]
    before = _children_seconds()
    moves: int = json.loads(subprocess.check_output([*command, "--seed", "1"]))["moves"]
    return moves / (_children_seconds() - before)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def open_spiel(seconds: float) -> float:
    """Counting the decisions is left out of its time."""
    import pyspiel

    game = pyspiel.load_game("go_fish")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    decisions, spent, seed = 0, 0.0, 0
    while spent < seconds:
        start = time.process_time()
        states = [game.new_initial_state() for _ in range(100)]
        for state in states:
            pyspiel.evaluate_bots(state, bots, seed := seed + 1)
        spent += time.process_time() - start
        decisions += sum(step.player >= 0 for state in states for step in state.full_history())
    return decisions / spent


def rlcard(seconds: float) -> float:
    """Its game class alone, with no environment and no encoded observations."""
    import random

    from rlcard.games.uno.game import UnoGame

    game = UnoGame()
    game.np_random.seed(0)
    pick = random.Random(0).choice

    def play() -> int:
        state, _ = game.init_game()
        decisions = 0
        while not game.is_over():
            state, _ = game.step(pick(state["legal_actions"]))
            decisions += 1
        return decisions

    return rate(play, seconds)


def thinking(game: str, every: int) -> tuple[list[float], float]:
    """The CPU seconds of `hard` over some choices of a game, and of a review of that game."""
    played = beachdeck.new_game(game, 2, seed=1)
    normal, hard = (beachdeck.make_bot(level, played.setup, seed=1) for level in ("normal", "hard"))
    views = []
    while not played.over:
        views.append(played.view(played.to_move()[0]))
        played.play(views[-1]["seat"], normal.choose(views[-1]))
    choices = [view for view in views if view["moves"][1:] and view["step"] != "flip"][::every]
    moves = [_seconds(partial(hard.choose, view)) for view in choices]
    return moves, _seconds(partial(review, played.record(), 0))


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def late_over_early(game: str, games: int) -> float:
    """The cost of a move in a game's last quarter, over that in its first."""
    rules = rules_for(make_setup(game, 2))
    costs = [0.0] * 4
    for seed in range(games):
        whole = play_at_random(rules.new_state(seeded(str(seed)), None, None), seeded("moves"))
        state, rng = rules.new_state(seeded(str(seed)), None, None), seeded("moves")
        settle(state)
        for quarter in range(4):
            start = time.process_time()
            play_at_random(state, rng, whole // 4)
            costs[quarter] += time.process_time() - start
    return costs[3] / costs[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=1, help="CPU seconds a measurement")
    parser.add_argument("--repeats", type=int, default=3, help="rounds to take the median of")
    parser.add_argument("--only", choices=GAMES, help="print this game's playout rate and stop")
    args = parser.parse_args()
    if args.only:
        print(playouts(args.only, args.seconds))
        return
    if beachdeck.core.state.__file__.endswith(".py"):
        parser.error("this install is not compiled")
    paths = [
        ("Random playouts, compiled", playouts, SPIEL, 2.0),
        ("simulate --bots random --jobs 1, compiled", simulate, SPIEL, 1.0),
        ("Random playouts, not compiled", plain_playouts, UNO, 1.0),
    ]
    measures: dict[str, Callable[[float], float]] = {SPIEL: open_spiel, UNO: rlcard}
    measures |= {f"{path}: {g}": partial(measure, g) for path, measure, *_ in paths for g in GAMES}
    rounds = [
        {name: measure(args.seconds) for name, measure in measures.items()}
        for _ in range(args.repeats)
    ]
    rates = {name: statistics.median(each[name] for each in rounds) for name in measures}
    for peer in (SPIEL, UNO):
        print(f"{peer:56}{rates[peer]:>12,.0f}")
    for path, _, peer, target in paths:
        for name in (f"{path}: {game}" for game in GAMES):
            ratio = statistics.median(each[name] / each[peer] for each in rounds)
            verdict = "met" if ratio >= target else "MISSED"
            print(f"{name:56}{rates[name]:>12,.0f}  {ratio:.2f}x {peer}; {target}x {verdict}")
    for game in GAMES:
        ratio = late_over_early(game, int(2000 * args.seconds))
        print(f"A late move costs {ratio:.2f} of an early one: {game}")
        moves, reviewing = thinking(game, math.ceil(5 / args.seconds))
        print(
            f"hard takes {statistics.median(moves) * 1000:.0f} ms a choice, "
            f"{max(moves) * 1000:.0f} at most; a review takes {reviewing:.1f} s: {game}"
        )


if __name__ == "__main__":
    main()
