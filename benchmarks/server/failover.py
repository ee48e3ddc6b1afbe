"""How long a table's bots stop when the server that runs them is killed or frozen.

python -m benchmarks.server.failover
"""

import signal
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.support.postgres import Postgres
from tests.support.server import Server

TRIALS = 5


def stall(first: Server, second: Server, blow: signal.Signals, lead: float) -> float:
    seats = ["easy", "easy", "easy", "human"]
    opener = first.host("snorkelin", seats, start=True, settings={"pace": 0.3})
    opener.expect("state")  # a bot has moved, so the first server has the lease
    client = second.connect(opener.code, opener.token)
    time.sleep(lead)
    struck = time.monotonic()
    first.process.send_signal(blow)
    # States that were on their way are not the second server's doing.
    while time.monotonic() < struck + 1:
        client.expect("state")
    seconds = time.monotonic() - struck
    first.kill()
    first.start()
    return seconds


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(Postgres()).new_database()
        first, second = (stack.enter_context(Server(folder, db=url)) for _ in range(2))
        for blow in (signal.SIGKILL, signal.SIGSTOP):
            stalls = [stall(first, second, blow, trial / TRIALS) for trial in range(TRIALS)]
            print(f"{blow.name}: bots stopped for {min(stalls):.1f} to {max(stalls):.1f} s")


if __name__ == "__main__":
    main()
