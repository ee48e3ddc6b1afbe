"""What a server deletes, with its clock right or wrong."""

import asyncio
from contextlib import aclosing

import pytest

from beachdeck.host.host import Host
from beachdeck.host.services import Services
from beachdeck.server.expiry import expire
from beachdeck.store import EditionRow, EditionUse, Row, open_store
from beachdeck.store.base import insert
from beachdeck.store.calendar import DAY, Calendar
from beachdeck.store.groups import Device
from tests.support.host import Inline
from tests.support.tables import Bench


class Run:
    """One run of a server, with a clock that counts in days."""

    def __init__(self, store, today):
        self.store, self.today = store, today
        self.calendar = Calendar(store, DAY, lambda: self.today * DAY)

    async def play(self, code, journal=("opened",)):
        for position, entry in enumerate(journal, 1):
            await self.store.append(Row(code, position, self.calendar.now(), entry))

    async def after(self, days, step=1):
        """What goes in that time."""
        gone = []
        for passed in [step] * (days // step) or [0]:
            self.today += passed
            await self.calendar.note_now()
            host = Host(Services(self.store, Inline()))
            gone += await expire(host, self.store, self.calendar, 30)
            await host.close()
        return sorted(gone)


@pytest.fixture
def story(database):
    """Tells a story of a store that has table A from day 1000, and B from day 1010."""

    async def tell(steps):
        async with aclosing(await open_store(database)) as store:

            async def start(today, deletes=()):
                server = Run(store, today)
                assert await server.after(0) == list(deletes)
                return server

            first = await start(1000)
            await first.play("A")
            await first.after(10, step=5)
            await first.play("B")
            await steps(start)

    return lambda steps: asyncio.run(tell(steps))


def test_a_running_server_deletes_on_time_and_says_what(story, caplog):
    async def steps(start):
        server = await start(1010)
        assert [await server.after(days) for days in (19, 2, 8, 2)] == [[], ["A"], [], ["B"]]

    story(steps)
    assert caplog.messages[0] == "Deleted the tables that had long been still: A"


def test_a_clock_that_is_ahead_at_two_starts_deletes_nothing_then_or_later(story):
    async def steps(start):
        await (await start(5000)).play("C")
        await (await start(5001)).play("D")
        assert await (await start(1012)).after(1) == []

    story(steps)


def test_the_date_comes_right_after_the_clock_was_ahead_for_most_of_a_servers_life(story):
    async def steps(start):
        await (await start(5000)).after(4)
        server = await start(1011)
        await server.after(3)
        assert server.calendar.now() == 1014 * DAY

    story(steps)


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

    story(steps)


def test_a_server_that_runs_once_a_month_deletes_in_the_end(story):
    async def steps(start):
        for day, deletes in (1040, ""), (1070, ""), (1100, "A"), (1130, ""), (1160, "B"):
            await start(day, deletes)

    story(steps)


def test_an_untimed_game_is_kept_for_a_year_unless_it_is_over(story):
    waiting, over = (Bench("snorkelin", ["human"] * 2, settings={"untimed": True}) for _ in "ab")
    over.play_out()

    async def steps(start):
        server = await start(1010)
        await server.play("WWWWWW", waiting.journal)
        await server.play("ZZZZZZ", over.journal)
        assert await server.after(364, step=7) == ["A", "B", "ZZZZZZ"]
        assert await server.after(2) == ["WWWWWW"]

    story(steps)


def test_an_edition_lasts_while_it_is_new_or_a_table_or_a_device_has_it(story):
    async def steps(start):
        server = await start(1010)
        store = server.store
        await insert(store, Device("phone", 1010 * DAY, ""))
        for name, day, user in ("old", 990, None), ("B's", 990, "B"), ("own", 990, "phone"):
            await store.keep_edition(EditionRow(name, day * DAY, 1, "{}", b""), 100)
            if user:
                await store.use_edition(EditionUse(name, user, day * DAY))
        await store.keep_edition(EditionRow("new", 1010 * DAY, 1, "{}", b""), 100)
        for days, left in (28, {"B's", "own", "new"}), (7, {"own"}), (371, set()):
            await server.after(days, step=7)
            assert {id for (id,) in await store.select("SELECT id FROM editions")} == left

    story(steps)
