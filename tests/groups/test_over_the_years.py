"""Groups with the clock moved on."""

import asyncio
from contextlib import aclosing
from datetime import UTC, datetime

from beachdeck.groups.groups import UNUSED_DAYS, Groups
from beachdeck.groups.results import Placing, Result
from beachdeck.store import open_store

DAY = 86400


def test_a_month_turns_at_the_groups_own_midnight(database):
    async def story():
        async with aclosing(await open_store(database)) as store:
            groups = Groups(store, lambda: 0.0, None)
            ana, _ = await groups.people.found("Us", "Ana", utc_offset=-300)
            for number, day in enumerate(["2030-01-01T03", "2030-01-01T06", "2030-02-09T12"]):
                ended = datetime.fromisoformat(day).replace(tzinfo=UTC)
                seats = [Placing(ana.person, "Ana", 1, won=True)]
                await groups.results.add(ana.circle, Result(str(number), "snorkelin", ended, seats))
            return [
                (await groups.results.scores(ana.circle, months, ""))[ana.person].won
                for months in ("2029-12", "2030-01", "2030", "")
            ]

    assert asyncio.run(story()) == [1, 1, 2, 3]


def test_a_group_goes_after_two_unused_years_but_not_by_the_clock_alone(database):
    async def story():
        now = 0.0
        async with aclosing(await open_store(database)) as store:
            groups = Groups(store, lambda: now, None)
            idle, _ = await groups.people.found("Idle", "Ana", 0)
            _, token = await groups.people.found("Busy", "Ben", 0)

            async def is_kept():
                await groups.sweep()
                return await groups.people.circle(idle.circle.id) is not None

            now = (UNUSED_DAYS - 1) * DAY
            await groups.people.caller(token)
            assert await is_kept()
            now = 10 * UNUSED_DAYS * DAY
            assert await is_kept()
            await groups.people.caller(token)
            assert not await is_kept()
            assert await store.select("SELECT name FROM people") == [("Ben",)]

    asyncio.run(story())
