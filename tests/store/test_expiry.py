import asyncio
from contextlib import aclosing

import pytest

from beachdeck.store import Row, open_store
from beachdeck.store.expiry import DAY, Expiry


class Server:
    """One run of a server, with clocks that count in days."""

    def __init__(self, store, today):
        self.store, self.today, self.running = store, today, 0
        self.expiry = Expiry(store, 30, lambda: self.today * DAY, lambda: self.running * DAY)

    async def play(self, code):
        await self.store.append(Row(code, 1, self.expiry.now(), "opened"))

    async def after(self, days):
        self.today += days
        self.running += days
        return sorted(await self.expiry.sweep())


@pytest.fixture
def story(database):
    """Tells a story of a store that has table A from day 1000, and B from day 1010."""

    async def tell(steps):
        async with aclosing(await open_store(database)) as store:
            for code, day in ("A", 1000), ("B", 1010):
                await store.append(Row(code, 1, day * DAY, "opened"))

            async def start(today, deletes=()):
                server = Server(store, today)
                assert await server.after(0) == list(deletes)
                return server

            await steps(start)

    return lambda steps: asyncio.run(tell(steps))


def test_a_running_server_deletes_on_time_and_says_what(story, caplog):
    async def steps(start):
        server = await start(1010)
        assert [await server.after(days) for days in (19, 2, 8, 2)] == [[], ["A"], [], ["B"]]

    story(steps)
    assert caplog.messages[0] == "Deleted the tables that had not changed for 30 days: A"


def test_a_start_with_the_clock_ahead_deletes_nothing_then_or_later(story, caplog):
    async def steps(start):
        server = await start(1041)
        await server.play("C")
        assert await server.after(1) == []
        assert await (await start(1012)).after(1) == []

    story(steps)
    assert "no table has changed for 31 days" in caplog.text


def test_a_clock_that_leaps_during_a_run_deletes_nothing(story):
    async def steps(start):
        server = await start(1010)
        server.today += 4000
        await server.play("C")
        assert await server.after(1) == []

    story(steps)


def test_a_table_played_with_the_clock_in_1970_outlives_the_correction(story):
    async def steps(start):
        server = await start(0)
        await server.play("C")
        server.today = 1011
        assert await server.after(1) == []
        await start(1012)

    story(steps)


def test_a_server_that_runs_for_an_hour_at_a_time_deletes_in_the_end(story):
    async def steps(start):
        await (await start(1035)).play("C")
        await (await start(1060, deletes="A")).play("D")
        await start(1061, deletes="B")

    story(steps)


def test_a_long_rest_does_not_delay_later_tables(story):
    async def steps(start):
        server = await start(1500)
        await server.play("C")
        assert [await server.after(days) for days in (29, 2)] == [["A"], ["B", "C"]]

    story(steps)
