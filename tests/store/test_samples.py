"""A database of each released schema, which every later release must open whole."""

import asyncio
import json
import sqlite3
from contextlib import aclosing, closing
from pathlib import Path

import msgspec
import psycopg
import pytest

from beachdeck.cli.db_copy import copy_tables
from beachdeck.editions.published import About
from beachdeck.groups.groups import Groups
from beachdeck.store import EditionRow, open_store, postgres, sqlite
from beachdeck.tables.table import from_journal
from tests.support.editions import colour_at, unpacked
from tests.support.groups import Someone
from tests.support.server import Server

SAMPLES = Path(__file__).parent / "samples"


def restore(database, version):
    if "://" in database:
        with psycopg.connect(database) as connection:
            connection.execute((SAMPLES / f"postgres-{version}.sql").read_text(encoding="utf-8"))
    else:
        with closing(sqlite3.connect(database)) as connection:
            connection.executescript(
                (SAMPLES / f"sqlite-{version}.sql").read_text(encoding="utf-8")
            )


async def edition_summary(store, edition):
    about = msgspec.json.decode(await store.edition_about(edition), type=About)
    pictures = unpacked(await store.edition_pictures(edition))
    return {
        "edition": about.title,
        "colours": [list(colour_at(data)) for data in pictures.values()],
    }


async def summary(database, code):
    async with aclosing(await open_store(database)) as store:
        table = from_journal(code, await store.read(code), 0)
        shown = await edition_summary(store, table.edition) if table.edition else {}
    view = table.play.view(table.seats_of("ana")[0])
    return shown | {
        "version": table.version,
        "phase": table.phase,
        "host": table.host,
        "seats": [[seat.name or seat.level, seat.wins] for seat in table.seats],
        "earlier_games": len(table.records),
        "scores": view["scores"],
        "hand": view.get("hand"),
        "moves": len(table.play.match.history),
    }


@pytest.mark.parametrize(
    "version", range(1, max(len(sqlite.MIGRATIONS), len(postgres.MIGRATIONS)) + 1)
)
def test_a_stored_table_is_as_it_was_left(database, version):
    restore(database, version)
    tables = json.loads((SAMPLES / f"tables-{version}.json").read_text(encoding="utf-8"))
    assert {code: asyncio.run(summary(database, code)) for code in tables} == tables


def test_the_first_schema_is_copied_as_it_is_and_takes_editions_once_opened(database, tmp_path):
    async def keep():
        async with aclosing(await open_store(database)) as store:
            return await store.keep_edition(EditionRow("a", 1.0, 2, "{}", b""), 2)

    restore(database, 1)
    assert copy_tables(database, str(tmp_path / "copy.db")) == 3
    assert asyncio.run(keep())


@pytest.mark.parametrize("version", [3, 4])
def test_a_stored_group_is_as_it_was_left(database, version):
    async def look():
        async with aclosing(await open_store(database)) as store:
            groups = Groups(store, lambda: 0.0)
            await groups.upgrade()
            group, ana, _ = await groups.caller("p.sample")
            [result] = await group.results.latest()
            scores = await group.results.scores("2026-12", "snorkelin")
            [table] = (await group.tables.open()).values()
            return group.circle.title, result.seats[1].name, scores[ana.id], table.game

    restore(database, version)
    assert asyncio.run(look()) == ("The Bakers", "Gran", (1, 1), "sound-to-sea")


def test_a_backup_of_schema_3_is_copied_and_loses_its_wins_against_bots(database, tmp_path):
    restore(database, 3)
    solo = '"seats":[{"person":"db29f18fed58","name":"Ana","score":9,"won":true}]'
    about = f'{{"id":"solo","game":"snorkelin","ended":"2026-12-26T00:00:00Z",{solo}}}'
    with closing((psycopg if "://" in database else sqlite3).connect(database)) as connection:
        connection.execute(f"INSERT INTO results VALUES ('34ac2dd806cc','solo',2e9,'{about}','')")
        connection.execute("UPDATE tallies SET played = 2, won = 2 WHERE won = 1")
        connection.commit()
    copy_tables(database, str(tmp_path / "copy.db"))
    with Server(tmp_path, db=tmp_path / "copy.db") as server:
        ana = Someone(server, "34ac2dd806cc", "db29f18fed58", "p.sample")
        assert ana.standings() == {"Ana": (1, 1), "Gran": (1, 0)}
        assert [result["seats"][0]["won"] for result in ana.sees()["results"]] == [False, True]


def test_a_seat_outside_the_group_is_still_known_after_schema_3(database):
    async def outside():
        async with aclosing(await open_store(database)) as store:
            return [tuple(row) for row in await store.select("SELECT * FROM outside_tables")]

    restore(database, 3)
    with closing((psycopg if "://" in database else sqlite3).connect(database)) as connection:
        for code in "BXBXBX", "CCCCCC":  # the group's own table, and a friend's
            values = f"'{code}', '34ac2dd806cc', 'db29f18fed58', '{code}', 2e9"
            connection.execute(f"INSERT INTO person_keys VALUES ({values})")
        connection.commit()
    assert asyncio.run(outside()) == [("34ac2dd806cc", "CCCCCC")]


def test_a_stored_device_opens_with_its_cookie(database, tmp_path):
    restore(database, 4)
    with Server(tmp_path, db=database) as server:
        headers = {"x-beachdeck": "1", "cookie": "beachdeck-sample=sample"}
        assert server.http.get("/api/device", headers=headers).json()["items"] == {"name": '"Ana"'}
