"""One suite for both stores."""

import asyncio
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import aclosing, closing
from functools import wraps
from pathlib import Path, PureWindowsPath

import psycopg
import pytest

from beachdeck.store import Conflict, InUse, Row, StoreError, open_store, postgres, sqlite
from tests.support.postgres import PASSWORD
from tests.support.server import eventually, free_port


def run(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


async def rows_of(database):
    async with aclosing(await open_store(database, "reading")) as store:
        return [row async for _, rows in store.export() for row in rows]


def execute(database, sql):
    connect = psycopg.connect if "://" in database else sqlite3.connect
    with closing(connect(database)) as connection:
        cursor = connection.execute(sql)
        rows = cursor.fetchall() if cursor.description else None
        connection.commit()
    return rows


def migrations(database):
    return (postgres if "://" in database else sqlite), "MIGRATIONS"


@run
async def test_entries_come_back_in_order_and_as_they_were(database):
    entries = ['{"name": "名 \\" \\u0000 \'; DROP TABLE journal; --"}', "[1.0]", "x" * 100_000]
    async with aclosing(await open_store(database)) as store:
        for position, entry in enumerate(entries, 1):
            await store.append(Row("A", position, 5.25, entry))
    async with aclosing(await open_store(database)) as store:
        assert await store.read("A") == entries
        assert await store.read("A", 2) == entries[2:]
        assert await store.read("B") == []


@run
async def test_a_position_is_taken_once_and_the_rest_of_its_batch_goes_in(database):
    async with aclosing(await open_store(database)) as store:
        rows = [Row("A", 1, 0, "first"), Row("A", 1, 0, "second"), Row("B", 1, 0, "other")]
        outcomes = await asyncio.gather(*map(store.append, rows), return_exceptions=True)
        (lost,) = [row for row, outcome in zip(rows, outcomes, strict=True) if outcome]
        assert isinstance(outcomes[rows.index(lost)], Conflict)
    assert await rows_of(database) == [row for row in rows if row != lost]


@run
async def test_a_transaction_that_fails_changes_nothing_and_loses_no_move(database):
    async with aclosing(await open_store(database)) as store:
        with pytest.raises(ZeroDivisionError):
            async with store.transaction() as db:
                await db.execute("INSERT INTO notes VALUES ('a', 'b')")
                move = asyncio.ensure_future(store.append(Row("A", 1, 0, "kept")))
                await db.select("SELECT * FROM notes")
                raise ZeroDivisionError
        await move
        assert (await store.select("SELECT * FROM notes"), await store.read("A")) == ([], ["kept"])


@run
async def test_a_later_release_migrates_and_an_earlier_one_then_refuses(database, monkeypatch):
    async with aclosing(await open_store(database)) as store:
        await store.append(Row("A", 1, 0, "kept"))
    module, name = migrations(database)
    with monkeypatch.context() as later:
        later.setattr(module, name, [*module.MIGRATIONS, "CREATE TABLE later (x integer)"])
        for _ in range(2):
            async with aclosing(await open_store(database)) as store:
                assert await store.read("A") == ["kept"]
    assert execute(database, "SELECT * FROM later") == []
    before = None if "://" in database else Path(database).read_bytes()
    with pytest.raises(StoreError, match=r"schema version \d.*not touched"):
        await open_store(database)
    assert before is None or Path(database).read_bytes() == before


@run
async def test_a_migration_that_fails_changes_nothing(database, monkeypatch):
    await (await open_store(database)).aclose()
    module, name = migrations(database)
    with monkeypatch.context() as later:
        later.setattr(module, name, [*module.MIGRATIONS, "DROP TABLE journal; NONSENSE"])
        with pytest.raises(StoreError):
            await open_store(database)
    async with aclosing(await open_store(database)) as store:
        await store.append(Row("A", 1, 0, "still there"))


def db_copy(source, destination):
    command = [sys.executable, "-m", "beachdeck", "db", "copy", source, destination]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@run
async def test_db_copy_moves_everything_from_a_store_in_use(database, postgres, tmp_path):
    rows = [Row(f"T{n:04}", 1, n + 0.123456, f"entry\t{n}\\ é") for n in range(1500)]
    between, backup = postgres.new_database(), str(tmp_path / "backup.db")
    async with aclosing(await open_store(database)) as store:
        await asyncio.gather(*map(store.append, rows))
        assert db_copy(database, between).stdout == "Copied 1500 tables.\n"
        assert db_copy(between, backup).returncode == 0
        again = db_copy(backup, between)
    assert (again.returncode, "already holds tables" in again.stderr) == (2, True)
    assert await rows_of(backup) == await rows_of(between) == rows


def test_db_copy_makes_nothing_from_a_source_that_is_not_there(tmp_path):
    done = db_copy(str(tmp_path / "missing.db"), str(tmp_path / "copy.db"))
    assert (done.returncode, done.stderr) == (
        2,
        f"There is no database at {tmp_path}/missing.db.\n",
    )
    assert list(tmp_path.iterdir()) == []


@run
async def test_a_second_server_is_refused_a_sqlite_file_by_any_name(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "tables.db")
    async with aclosing(await open_store(str(tmp_path / "tables.db"))):
        with pytest.raises(InUse):
            await open_store(str(tmp_path / "link.db"))
    await (await open_store(str(tmp_path / "link.db"))).aclose()


@run
async def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Gran, " * 100)
    execute(str(tmp_path / "other.db"), "CREATE TABLE recipes (name)")
    for path in list(tmp_path.iterdir()):
        before = path.read_bytes()
        with pytest.raises(StoreError, match=path.name):
            await open_store(str(path))
        assert path.read_bytes() == before
    assert len(list(tmp_path.iterdir())) == 2


def test_a_windows_share_makes_a_uri_with_no_host():
    assert sqlite.file_uri(PureWindowsPath(r"\\nas\games\a b.db")) == "file:////nas/games/a%20b.db"
    assert sqlite.file_uri(PureWindowsPath(r"C:\a.db")) == "file:///C:/a.db"


@run
async def test_a_commit_goes_past_the_cache_of_a_mac_s_drive(tmp_path):
    async with aclosing(await open_store(str(tmp_path / "tables.db"))) as store:
        assert await store._writer.select("PRAGMA fullfsync") == [(1,)]


@run
async def test_a_full_disk_fails_the_append_and_the_store_goes_on(tmp_path):
    async with aclosing(await open_store(str(tmp_path / "tables.db"))) as store:
        await store._writer.execute("PRAGMA max_page_count = 5")
        with pytest.raises(StoreError, match="full"):
            await store.append(Row("A", 1, 0, "x" * 100_000))
        await store._writer.execute("PRAGMA max_page_count = 1000")
        await store.append(Row("A", 1, 0, "fits"))
        assert await store.read("A") == ["fits"]


@run
async def test_servers_that_start_together_migrate_once(postgres):
    database = postgres.new_database()
    for store in await asyncio.gather(*[open_store(database) for _ in range(6)]):
        await store.aclose()
    assert execute(database, "SELECT version FROM schema_version") == [(len(sqlite.MIGRATIONS),)]


@run
async def test_one_server_has_a_lease_and_one_that_wakes_late_cannot_write(postgres):
    database = postgres.new_database()
    async with (
        aclosing(await open_store(database)) as one,
        aclosing(await open_store(database)) as two,
    ):
        one.lease_seconds = two.lease_seconds = 600
        await one.append(Row("A", 1, 0, "opened"))
        assert await one.renew(["A"]) == {"A": (1, True)}
        assert await two.renew(["A", "GONE"]) == {"A": (1, False), "GONE": (0, True)}
        with pytest.raises(Conflict):
            await two.append(Row("A", 2, 0, "a bot's move"), leased=True)
        await two.append(Row("A", 2, 0, "a player's move"))
        execute(database, "UPDATE servers SET alive_until = now() - interval '1 second'")
        assert await two.renew(["A"]) == {"A": (2, True)}
        assert await one.renew(["A"]) == {"A": (2, False)}
        with pytest.raises(Conflict):
            await one.append(Row("A", 3, 0, "late"), leased=True)
        await two.renew([])
        assert await one.renew(["A"]) == {"A": (2, True)}


@run
async def test_an_outage_is_told_with_its_cause_and_a_restart_that_is_over_goes_unseen(postgres):
    async def use():
        async def change():
            async with store.transaction() as db:
                await db.execute("DELETE FROM notes")

        await asyncio.gather(*[work for _ in range(5) for work in (change(), store.read("A"))])

    async with aclosing(await open_store(postgres.new_database())) as store:
        await use()
        postgres.stop()
        postgres.start()
        await use()
        postgres.stop()
        try:
            for work in store.read("A"), store.read("A"), store.execute("DELETE FROM notes"):
                with pytest.raises(StoreError, match="refused"):
                    await work
        finally:
            postgres.start()
        await use()


@run
async def test_a_connection_that_hangs_is_given_up_and_another_serves(postgres, monkeypatch):
    async with aclosing(await open_store(postgres.new_database())) as store:
        [(backend,)] = await store.select("SELECT pg_backend_pid()")
        os.kill(backend, signal.SIGSTOP)
        try:
            with monkeypatch.context() as hurried:
                hurried.setattr("beachdeck.store.postgres_pool.PATIENCE", 0.2)
                with pytest.raises(StoreError, match="does not answer"):
                    await store.read("A")
            assert await store.read("A") == []
        finally:
            os.kill(backend, signal.SIGCONT)


@run
async def test_an_append_whose_answer_was_lost_counts_once(postgres):
    async with aclosing(await open_store(postgres.new_database())) as store:
        for _ in range(2):
            await store.append(Row("A", 1, 1.5, "once"))
        with pytest.raises(Conflict):
            await store.append(Row("A", 3, 1.5, "after a gap"))
        assert await store.read("A") == ["once"]


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:{password}@127.0.0.1:{port}/x",
        "postgresql://me:{password}%zz@127.0.0.1:{port}/x",
        "postgresql://me:{password}@[::1:{port}/x",
        "postgresql://127.0.0.1:{port}/x?password={password}=1",
        "mysql://me:{password}@127.0.0.1:{port}/x",
        "host=127.0.0.1 port={port} password={password} dbname=x",
    ],
)
@run
async def test_an_error_never_holds_the_password(url):
    with pytest.raises(StoreError) as error:
        await open_store(url.format(password=PASSWORD, port=free_port()))
    assert PASSWORD not in str(error.value)


@run
async def test_an_append_reads_no_more_of_postgres_as_the_journal_grows(postgres):
    database = postgres.new_database()
    async with aclosing(await open_store(database)) as store:
        execute(database, "ANALYZE")
        for position in range(1, 301):
            await store.append(Row("A", position, 0, "move"))
    counted = """
        SELECT seq_tup_read + idx_tup_read
        FROM pg_stat_user_tables JOIN pg_stat_user_indexes USING (relid)
        WHERE indexrelname = 'journal_pkey' AND n_tup_ins = 300
    """
    [(rows_read,)] = eventually(lambda: execute(database, counted))
    assert rows_read <= 2 * 300
