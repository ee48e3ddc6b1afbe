"""The server beside boardgame.io, under the same load. Linux only.

From the top of the checkout, with the Python of a compiled install (./check makes one):

    npm install --prefix benchmarks/server
    python -m benchmarks.server.run            # 250 tables of 4
    python -m benchmarks.server.run --tenfold  # 2,500 tables, then 250
    python -m benchmarks.server.run --postgres # one server, then two, on PostgreSQL
"""

import argparse
import json
import resource
import socket
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

import psutil

from tests.support.postgres import Postgres
from tests.support.server import Server, eventually, free_port

HERE = Path(__file__).parent
MOVES = 60  # a table, flat out
RATE = 500
PACED_SECONDS = 20

Figures = dict[str, float]


class Pauses(threading.Thread):
    """Asks a server for next to nothing, over and over, and keeps the longest wait."""

    def __init__(self, port: int) -> None:
        super().__init__(daemon=True)
        self.longest = 0.0
        self.done = threading.Event()
        self._line = HTTPConnection("127.0.0.1", port)

    def run(self) -> None:
        while not self.done.wait(0.1):
            asked = time.monotonic()
            self._line.request("GET", "/version.json")
            self._line.getresponse().read()
            self.longest = max(self.longest, time.monotonic() - asked)


def cpu_seconds(pids: list[int]) -> float:
    """Of these processes, and all that they have started."""
    parents = [psutil.Process(pid) for pid in pids]
    family = [process for parent in parents for process in (parent, *parent.children(True))]
    return sum(sum(process.cpu_times()[:4]) for process in family)


def peak_megabytes(pid: int) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1000


def measure(
    kind: str, tables: int, ports: list[int], pids: list[int], database: list[int]
) -> Figures:
    command = ["node", str(HERE / "load.js"), kind, str(tables), *map(str, ports)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as load:
        assert load.stdin
        assert load.stdout
        orders, reports = load.stdin, load.stdout
        pauses = Pauses(ports[0])
        pauses.start()
        reports.readline()
        seating = pauses.longest

        def play(moves: int, rate: int = 0) -> Figures:
            print(json.dumps({"moves": moves, "rate": rate}), file=orders, flush=True)
            report: Figures = json.loads(reports.readline())
            return report

        play(8)  # lets Node's compiler warm up
        pauses.longest = 0  # flat out, a wait is the queue's and no pause
        paced = play(max(RATE * PACED_SECONDS // tables, 1), RATE)
        pauses.done.set()
        pauses.join()
        before = cpu_seconds(pids), cpu_seconds(database)
        flat_out = play(MOVES)
        spent = cpu_seconds(pids) - before[0], cpu_seconds(database) - before[1]
        figures = {
            "moves a CPU second": flat_out["moves"] / spent[0],
            "moves a second": flat_out["moves"] / flat_out["seconds"],
            f"seconds for {MOVES} a table": flat_out["seconds"],
            f"CPU seconds for {MOVES} a table": spent[0],
            "longest pause ms": 1000 * max(seating, pauses.longest),
            f"p50 ms at {RATE} a second": paced["p50"],
            f"p99 ms at {RATE} a second": paced["p99"],
            "peak MB": sum(map(peak_megabytes, pids)),
        }
    if database:
        figures["PostgreSQL's CPU ms a move"] = 1000 * spent[1] / flat_out["moves"]
    return figures


def beachdeck(tables: int, count: int = 1, postgres: Postgres | None = None) -> Figures:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = postgres.new_database() if postgres else None
        flags = ("--max-new-tables", str(tables))
        servers = [stack.enter_context(Server(folder, *flags, db=url)) for _ in range(count)]
        ports, pids = [s.port for s in servers], [s.process.pid for s in servers]
        return measure("beachdeck", tables, ports, pids, [postgres.pid] if postgres else [])


def boardgame_io(tables: int) -> Figures:
    port = free_port()
    command = ["env", "NODE_ENV=production", "node", str(HERE / "peer.js"), str(port)]
    with subprocess.Popen(command) as process:
        try:
            eventually(lambda: is_listening(port))
            return measure("boardgame.io", tables, [port], [process.pid], [])
        finally:
            process.terminate()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def compare(sides: dict[str, Callable[[], Figures]], repeats: int) -> None:
    """The two take turns, so that a noisy minute falls on both."""
    rounds = [[side() for side in sides.values()] for _ in range(repeats)]
    print(f"{'median':30}", *(f"{name:>13}" for name in sides), "   ratio (range)")
    for name in rounds[0][0]:
        first, second = ([pair[at][name] for pair in rounds] for at in (0, 1))
        ratios = [ours / theirs for ours, theirs in zip(first, second, strict=True)]
        print(
            f"{name:30} {statistics.median(first):13.2f} {statistics.median(second):13.2f}"
            f"{statistics.median(ratios):9.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=250)
    against = parser.add_mutually_exclusive_group()
    against.add_argument("--tenfold", action="store_true")
    against.add_argument("--postgres", action="store_true")
    parser.add_argument("--repeats", type=int, default=5, help="rounds to take the median of")
    arguments = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    tables = arguments.tables
    ours = partial(beachdeck, tables)
    if arguments.postgres:
        with Postgres() as postgres:
            one, two = (partial(ours, count, postgres) for count in (1, 2))
            compare({"two servers": two, "one server": one}, arguments.repeats)
    elif arguments.tenfold:
        compare({"ten times": partial(beachdeck, 10 * tables), "once": ours}, arguments.repeats)
    else:
        peer = partial(boardgame_io, tables)
        compare({"Beachdeck": ours, "boardgame.io": peer}, arguments.repeats)


if __name__ == "__main__":
    main()
