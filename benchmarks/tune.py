"""Sets `tune` against playing every one of 210 settings, with a fifth of the games.

Run it from the project's folder, with the Python of a compiled install.
`--optuna` needs the group `bench`.

    python -m benchmarks.tune --optuna

A referee plays each pick again on fresh deals, and gives its cost: how far it is from the goals,
plus the price of its change, as `tune` counts both. Lower is better. The exhaustive run is allowed
its best few settings, and is credited with whichever of them the referee likes most.
"""

import argparse
import math
from collections.abc import Mapping

from beachdeck.cli.version import describe_build
from beachdeck.core.registry import installed_games
from beachdeck.editions.deck_files import make_setup
from beachdeck.lab import PACE
from beachdeck.lab.job import make_variant
from beachdeck.lab.trials import Bench
from beachdeck.lab.tune.goals import Evidence, Goals
from beachdeck.lab.tune.search import CHANGE_COST, Tuning
from beachdeck.lab.tune.space import Setting, Space, read_knob
from beachdeck.lab.workers import WorkerPool, all_cores, open_workers
from tests.support.shells import Shells

SETUP = make_setup("sound-to-sea", 4, preset="junior")
VARY = ("late_seat_points=0..5", "pairs_to_end=2..8", "hand_size=4..8")
MINUTES = (4.0, 5.0)
SHORTLIST = 4
OPTUNA_TRIALS = 60
DRAWS = 4000


def new_tuning(games: int | None = None) -> Tuning:
    variant = make_variant(SETUP, "normal")
    space = Space(variant, [read_knob(SETUP, knob) for knob in VARY])
    return Tuning(space, Goals(variant, MINUTES, PACE), games)


class Referee:
    def __init__(self, bench: Bench, games: int) -> None:
        self._bench, self._games = bench, games
        self._tuning = tuning = new_tuning()
        self.space = tuning.space
        self._seen = {self.space.start: self.play(bench, self.space.start, games)}
        skill = tuning.goals.measured(self._seen[self.space.start])["skill"]
        self._goals = tuning.goals.stated(skill.value)

    def play(self, bench: Bench, setting: Setting, games: int) -> Evidence:
        evidence = Evidence()
        bench.play(self._tuning.orders(setting, bench.fresh(games), evidence))
        return evidence

    def cost(self, setting: Setting, evidence: Evidence) -> float:
        figures = self._tuning.goals.measured(evidence)
        misses = sum(self._goals[key].miss(found.value) for key, found in figures.items())
        return float(misses) + CHANGE_COST * self.space.change(setting)

    def judge(self, setting: Setting) -> tuple[float, float]:
        """Its cost, and the standard error of that."""
        if setting not in self._seen:
            self._seen[setting] = self.play(self._bench, setting, self._games)
        goals, evidence = self._tuning.goals, self._seen[setting]
        misses = goals.misses(self._goals, goals.read(evidence), DRAWS, seed=1)
        return self.cost(setting, evidence), float(sum(misses.values()).std())


def exhaustive(referee: Referee, bench: Bench, each: int) -> list[Setting]:
    settings = referee.space.every()
    costs = {s: referee.cost(s, referee.play(bench, s, each)) for s in settings}
    return sorted(costs, key=costs.__getitem__)[:SHORTLIST]


def by_tune(referee: Referee, workers: WorkerPool, games: int, seed: int) -> Setting:
    tuning = new_tuning(games)
    tuning.run(Bench(workers, seed))
    return tuning.best(tuning.models())


def by_optuna(referee: Referee, workers: WorkerPool, games: int, seed: int) -> Setting:
    """Its default sampler, with all of the games for the search and none kept back to confirm."""
    import optuna

    bench, knobs = Bench(workers, seed), referee.space.knobs

    def objective(trial: optuna.Trial) -> float:
        setting = tuple(trial.suggest_int(k.key, k.values[0], k.values[-1]) for k in knobs)
        return referee.cost(setting, referee.play(bench, setting, games // OPTUNA_TRIALS))

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
    study.optimize(objective, OPTUNA_TRIALS)
    return referee.space.setting(study.best_params)


def tell(referee: Referee, picks: Mapping[str, Setting], best: Setting) -> None:
    for who, setting in picks.items():
        (cost, error), (least, its_error) = referee.judge(setting), referee.judge(best)
        near = cost - least <= 1.96 * math.hypot(error, its_error)
        print(
            f"{who}: {referee.space.name(setting)}; cost {cost:.2f} ± {1.96 * error:.2f}; "
            f"{'within' if near else 'NOT within'} noise of the best",
            flush=True,
        )


def false_gains(runs: int) -> None:
    """The start is unfair, and the one number that may vary does nothing."""
    installed_games()[Shells.name] = Shells
    variant = make_variant(make_setup(Shells.name, 2, {"head_start": 1}), "normal")
    space, claims = Space(variant, [read_knob(variant.setup, "shade=0..9")]), 0
    with open_workers(1) as workers:
        for seed in range(runs):
            tuning = Tuning(space, Goals(variant, None, PACE), 1500)
            tuning.run(Bench(workers, seed))
            claims += tuning.best(tuning.models()) != space.start
    print(f"A gain was claimed in {claims} of {runs} runs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--each", type=int, default=500, help="exhaustive games for a setting")
    parser.add_argument("--referee", type=int, default=5000, help="games for each pick")
    parser.add_argument("--runs", type=int, default=4, help="seeds for tune")
    parser.add_argument("--optuna", action="store_true", help="give Optuna the same games too")
    parser.add_argument("--jobs", type=int, default=all_cores())
    parser.add_argument("--alarms", type=int, metavar="RUNS", help="count false gains instead")
    args = parser.parse_args()
    print(describe_build())
    if args.alarms:
        false_gains(args.alarms)
        return
    with open_workers(args.jobs) as workers:
        referee, bench = Referee(Bench(workers, -1), args.referee), Bench(workers, 0)
        shortlist = exhaustive(referee, bench, args.each)
        best, games = min(shortlist, key=referee.judge), bench.games // 5
        print(f"{referee.space.size} settings: {bench.games:,} games for all, {games:,} a search")
        picks = {f"exhaustive, place {at}": each for at, each in enumerate(shortlist, 1)}
        tell(referee, {"the start": referee.space.start, **picks}, best)
        for name, search in [("tune", by_tune), *[("Optuna", by_optuna)] * args.optuna]:
            for seed in range(1, args.runs + 1):
                tell(referee, {f"{name}, seed {seed}": search(referee, workers, games, seed)}, best)


if __name__ == "__main__":
    main()
