"""How both stores keep editions."""

import asyncio
from contextlib import aclosing

from beachdeck.cli.db_copy import copy_tables
from beachdeck.store import EditionRow, EditionUse, open_store

PICTURES = bytes(range(256))


def edition(name, stored_at=1.0):
    return EditionRow(name, stored_at, 300, '{"title": "Piña"}', PICTURES)


def on(database, work):
    async def run():
        async with aclosing(await open_store(database)) as store:
            return await work(store)

    return asyncio.run(run())


async def everything(store):
    return [row async for _, rows in store.export() for row in rows]


def test_an_edition_is_refused_past_the_space_unless_it_is_there_already(database):
    async def work(store):
        kept = [await store.keep_edition(edition(name), 600) for name in "abca"]
        assert kept == [True, True, False, True]
        assert await store.edition_about("a") == '{"title": "Piña"}'
        assert [await store.edition_pictures(name) for name in "ac"] == [PICTURES, None]

    on(database, work)


def test_a_copy_takes_the_editions_there_and_back(database, tmp_path):
    rows = [*(edition(f"e{number:02}") for number in range(20)), EditionUse("e00", "A", 2.0)]

    async def fill(store):
        for row in rows[:-1]:
            await store.keep_edition(row, 10_000)
        await store.use_edition(rows[-1])

    first, last = str(tmp_path / "first.db"), str(tmp_path / "last.db")
    on(first, fill)
    copy_tables(first, database)
    copy_tables(database, last)
    assert on(last, everything) == rows
