"""A group's page with 10,000 results, beside one with 100, on each store.

From the top of the checkout, with the Python that ./check installs: python -m benchmarks.groups
"""

import asyncio
import statistics
import tempfile
import time
from contextlib import aclosing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from beachdeck.groups.groups import Groups
from beachdeck.groups.keys import new_token
from beachdeck.groups.results import Placing, Result
from beachdeck.store import open_store
from tests.support.groups import Someone
from tests.support.postgres import Postgres
from tests.support.server import Server

SIZES = (10_000, 100)
GAMES = ("pick-a-seal", "snorkelin", "sound-to-sea")
SPAN = timedelta(days=365)
LOOKS = 200


async def fill(database: str, size: int) -> tuple[str, str, str]:
    """Four people's games over a year, each with a record of the usual length."""
    async with aclosing(await open_store(database)) as store:
        groups, token = Groups(store, time.time), new_token()
        await groups.found("The Bakers", "Ana", token, "", 0)
        async with groups.changing((await groups.caller(token)).key.circle) as group:
            people = [await group.people.named(name) for name in ("Ana", "Ben", "Cal", "Di")]
            for number in range(size):
                seats = [Placing(p.id, p.name, n, n == number % 4) for n, p in enumerate(people)]
                ended = datetime.now(UTC) - SPAN * number / size
                result = Result(str(number), GAMES[number % 3], ended, seats)
                await group.results.add(result, " " * 5000)
        return group.invitation, people[0].id, token


def compare(name: str, folder: Path, database: str) -> None:
    founders = [asyncio.run(fill(database, size)) for size in SIZES]
    with Server(folder, db=database) as server:
        waits: list[list[float]] = [[] for _ in SIZES]
        for _ in range(LOOKS):
            for founder, own in zip(founders, waits, strict=True):
                asked = time.perf_counter()
                Someone(server, *founder).sees()
                own.append(1000 * (time.perf_counter() - asked))
    large, small = map(statistics.median, waits)
    print(f"{name}: {large:.1f} ms against {small:.1f} ms, a ratio of {large / small:.2f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        compare("SQLite", Path(folder), f"{folder}/tables.db")
        compare("PostgreSQL", Path(folder), postgres.new_database())


if __name__ == "__main__":
    main()
