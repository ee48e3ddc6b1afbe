"""The lab's speed-up from one Dask worker to two, its memory, and its false alarms.

Run it with the Python of a compiled install that has the extra `cluster`:

    python benchmarks/lab.py

The speed-up is in wall time, so it means something only on a quiet machine with two cores or more.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time

from beachdeck.cli.version import describe_build
from beachdeck.editions.deck_files import make_setup
from beachdeck.lab.batch import Results
from beachdeck.lab.findings import Findings
from beachdeck.lab.job import Job, make_variant
from beachdeck.lab.runner import run
from beachdeck.lab.summary import Json, summarise
from beachdeck.lab.workers import WorkerPool, open_workers


def played(job: Job, workers: WorkerPool) -> Results:
    results = Results(job)
    run(results, workers)
    return results


def on_cluster(job: Job, size: int, repeats: int) -> tuple[float, Json]:
    """The median seconds of a job on a cluster that is already up and warm, and its results."""
    from distributed import LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    seconds = []
    with (
        LocalCluster(n_workers=size, **local) as cluster,
        open_workers(1, cluster.scheduler_address) as workers,
    ):
        played(Job(job.variants, 50, job.seed), workers)
        for _ in range(repeats):
            start = time.perf_counter()
            results = played(job, workers)
            seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), summarise(results)


def speed_up(args: argparse.Namespace) -> None:
    job = Job((make_variant(make_setup("sound-to-sea", 4), "normal"),), args.games, seed=1)
    load = os.getloadavg()[0]
    (one, first), (two, second) = (on_cluster(job, size, args.repeats) for size in (1, 2))
    if first != second:
        sys.exit("One worker and two gave different results.")
    print(f"{args.games:,} games: one Dask worker {one:.1f} s, two {two:.1f} s, the same results")
    print(f"Speed-up {one / two:.2f}x (the load average before was {load:.1f})")


def peak_megabytes(games: int) -> float:
    command = [sys.executable, "-m", "beachdeck", "simulate", "sound-to-sea", "--json"]
    command += [f"--games={games}", "--bots=random", "--jobs=1", "--seed=1", f"--csv={os.devnull}"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("simulate failed.")
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def memory(args: argparse.Namespace) -> None:
    few, many = peak_megabytes(20_000), peak_megabytes(200_000)
    print(
        f"Peak memory: {few:.1f} MB for 20,000 games, {many:.1f} MB for 200,000: {many / few:.2f}x"
    )


def alarms(args: argparse.Namespace) -> None:
    """In Pick-a-Seal no rule favours a seat or a starting card, so any such claim is false."""
    variant = make_variant(make_setup("pick-a-seal", 3), "normal")
    with open_workers(1) as workers:
        runs = (played(Job((variant,), 100, seed), workers) for seed in range(args.runs))
        false = sum(
            any(f.level != "note" and f.topic in ("seats", "cards") for f in Findings(results))
            for results in runs
        )
    print(f"False alarms: {false} in {args.runs} runs of 100 games of Pick-a-Seal")


def main() -> None:
    # Memory goes first: a child's peak starts from its parent's size, which Dask would swell.
    parts = {"memory": memory, "speed-up": speed_up, "alarms": alarms}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=parts, help="without it, all but the slow alarms")
    parser.add_argument("--games", type=int, default=8000, help="for the speed-up")
    parser.add_argument("--repeats", type=int, default=1, help="timings to take the median of")
    parser.add_argument("--runs", type=int, default=200, help="for the alarms")
    args = parser.parse_args()
    print(describe_build())
    for name in [args.only] if args.only else ["memory", "speed-up"]:
        parts[name](args)


if __name__ == "__main__":
    main()
