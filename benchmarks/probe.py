"""How often `probe` warns of a flaw that is there or is not, and how long a default run takes.

Run it from the project's folder, with the Python of a compiled install:

    python -m benchmarks.probe alarms
    python -m benchmarks.probe speed snorkelin --players 4 --preset family
"""

import argparse
import time

from beachdeck.cli.version import describe_build
from beachdeck.core.registry import installed_games
from beachdeck.core.setup import Setup
from beachdeck.editions.deck_files import make_setup
from beachdeck.lab.findings import Finding
from beachdeck.lab.job import make_variant
from beachdeck.lab.probe.findings import Findings
from beachdeck.lab.probe.search import Probe
from beachdeck.lab.trials import Bench
from beachdeck.lab.workers import open_workers
from tests.support.shells import FLAWS, Shells


def probed(setup: Setup, games: int | None, seed: int) -> tuple[int | None, list[Finding]]:
    probe = Probe(make_variant(setup, None), games)
    with open_workers(1) as workers:
        probe.run(Bench(workers, seed))
    return probe.games_asked, list(Findings(probe))


def alarms(args: argparse.Namespace) -> None:
    """With no flaw, no plan is better than the bot and none stalls, so any warning is false."""
    installed_games()[Shells.name] = Shells
    for flaw in FLAWS:
        setup = make_setup(Shells.name, args.players, {"flaw": flaw})
        runs = args.runs if flaw == "none" else args.runs // 20
        warned = sum(
            any(finding.level == "warning" for finding in probed(setup, args.games, seed)[1])
            for seed in range(runs)
        )
        print(f"flaw={flaw}: a warning in {warned} of {runs} runs", flush=True)


def speed(args: argparse.Namespace) -> None:
    began = time.process_time()
    games, findings = probed(make_setup(args.game, args.players, preset=args.preset), None, 1)
    print(f"{games:,} games in {time.process_time() - began:.0f} CPU seconds")
    print(*(finding.text for finding in findings), sep="\n")


def main() -> None:
    parts = {"alarms": alarms, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=parts)
    parser.add_argument("game", nargs="?", default="snorkelin", help="for the speed")
    parser.add_argument("--preset", help="for the speed")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--runs", type=int, default=200, help="for the alarms")
    parser.add_argument("--games", type=int, default=1000, help="of each run, for the alarms")
    args = parser.parse_args()
    print(describe_build())
    parts[args.part](args)


if __name__ == "__main__":
    main()
