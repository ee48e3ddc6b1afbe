"""Groups with the clock moved on."""

import asyncio
from contextlib import aclosing
from datetime import UTC, datetime

import pytest

from beachdeck.groups.groups import UNUSED_DAYS, Groups
from beachdeck.groups.results import Placing, Result
from beachdeck.store import open_store
from beachdeck.store.calendar import DAY


@pytest.mark.parametrize(
    ("zone", "wins"), [("America/New_York", [1, 1, 0, 1, 2]), ("", [1, 1, 1, 0, 2])]
)
def test_a_month_turns_at_the_groups_own_midnight_in_summer_too(database, zone, wins):
    async def story():
        async with aclosing(await open_store(database)) as store:
            groups = Groups(store, lambda: 0.0)
            await groups.found("Us", "Ana", "p.ana", zone, utc_offset=-300)
            group, ana, _ = await groups.caller("p.ana")
            for number, day in enumerate(["2030-01-01T03", "2030-01-01T06", "2030-07-01T04:30"]):
                ended = datetime.fromisoformat(day).replace(tzinfo=UTC)
                seats = [Placing(ana.id, "Ana", 1, won=True), Placing(None, "Ben", 0, won=False)]
                await group.results.add(Result(str(number), "snorkelin", ended, seats))
            months = ("2029-12", "2030-01", "2030-06", "2030-07", "2030")
            scores = [await group.results.scores(month, "") for month in months]
            return [each[ana.id].won if each else 0 for each in scores]

    assert asyncio.run(story()) == wins


def test_a_group_goes_after_two_unused_years_but_not_by_the_clock_alone(database):
    async def story():
        now = 0.0
        async with aclosing(await open_store(database)) as store:
            groups = Groups(store, lambda: now)
            await groups.found("Idle", "Ana", "p.ana", "", 0)
            await groups.found("Busy", "Ben", "p.ben", "", 0)

            async def kept(unused_since):
                await groups.sweep(unused_since)
                return len(await groups.all())

            now = 10 * UNUSED_DAYS * DAY
            assert await kept(now) == 2  # nobody has used any
            await groups.caller("p.ben")
            assert await kept(0) == 2  # the server has not run for so long
            assert await kept(DAY) == 1
            assert await store.select("SELECT name FROM people") == [("Ben",)]

    asyncio.run(story())
