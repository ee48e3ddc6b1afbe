"""The store that any number of servers share.

The journal's key gives each table one order. A lease names the server that runs its bots and
clocks, and lasts as long as that server keeps saying that it is alive.
"""

import re
import secrets
from collections.abc import AsyncGenerator, AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from typing import Any

import msgspec

from beachdeck.store import groups
from beachdeck.store.base import (
    ANY_ROW,
    NOT_EMPTY,
    RELATIONS,
    Batch,
    Conflict,
    Database,
    Row,
    SharedStore,
    Standing,
    StoreError,
    steps_due,
)
from beachdeck.store.batches import Batches
from beachdeck.store.postgres_pool import Connection, Pool, connected

CHANNEL = "beachdeck"
MIGRATION_LOCK = 0x42656163
# Each takes the schema one version on. Add to the list, and change nothing in it.
MIGRATIONS = [
    """
    CREATE TABLE schema_version (version integer NOT NULL);
    INSERT INTO schema_version VALUES (0);
    CREATE TABLE journal (
        code text COLLATE "C",
        position integer,
        stored_at double precision NOT NULL,
        entry text NOT NULL,
        PRIMARY KEY (code, position)
    );
    CREATE INDEX openings ON journal (stored_at) WHERE position = 1;
    CREATE TABLE servers (id text PRIMARY KEY, alive_until timestamptz NOT NULL);
    CREATE TABLE leases (code text COLLATE "C" PRIMARY KEY, server text NOT NULL);
    CREATE INDEX holders ON leases (server);
    """,
    """
    CREATE TABLE editions (
        id text COLLATE "C" PRIMARY KEY,
        stored_at double precision NOT NULL,
        size integer NOT NULL,
        about text NOT NULL,
        pictures bytea NOT NULL
    );
    CREATE TABLE edition_uses (
        edition text COLLATE "C",
        code text COLLATE "C",
        stored_at double precision NOT NULL,
        PRIMARY KEY (edition, code)
    );
    """,
    groups.SCHEMA_3,
    groups.SCHEMA_4,
]

_HOLDER = """
    SELECT server FROM leases JOIN servers ON id = server
    WHERE leases.code = {code} AND alive_until > now()
"""
# Rows go in by code, so that two servers' batches cannot deadlock. A statement that is run again
# after a lost answer finds its own rows there, and counts them as stored. The journal is read
# by scalar subqueries, since a join or EXISTS may be planned as a pass over all of it.
_APPEND = f"""
    WITH asked AS (
        SELECT (value->>0) AS code, (value->>1)::integer AS position,
               (value->>2)::float8 AS stored_at, (value->>3) AS entry,
               (value->>4)::boolean AS leased
        FROM json_array_elements(%(rows)s::json)
    ), stored AS (
        INSERT INTO journal
        SELECT code, position, stored_at, entry FROM asked
        WHERE (NOT leased OR %(server)s = ({_HOLDER.format(code="asked.code")}))
          AND (position = 1 OR (
              SELECT true FROM journal WHERE code = asked.code AND position = asked.position - 1
          ))
        ORDER BY code
        ON CONFLICT DO NOTHING
        RETURNING *
    )
    SELECT code, position, stored_at, entry, pg_notify('{CHANNEL}', json_build_object(
        'type', 'stored', 'server', %(server)s::text, 'code', code, 'position', position
    )::text)::text FROM stored
    UNION ALL
    SELECT code, position, stored_at, entry, '' FROM asked
    WHERE (stored_at, entry) = (
        SELECT stored_at, entry FROM journal WHERE code = asked.code AND position = asked.position
    )
"""
_STAY_ALIVE = """
    INSERT INTO servers VALUES (%(server)s, now() + make_interval(secs => %(seconds)s))
    ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until
"""
_CLAIM = f"""
    INSERT INTO leases
    SELECT wanted, %(server)s FROM unnest(%(codes)s::text[]) wanted
    WHERE NOT EXISTS ({_HOLDER.format(code="wanted")})
    ORDER BY wanted
    ON CONFLICT (code) DO UPDATE SET server = excluded.server
    WHERE NOT EXISTS (SELECT FROM servers WHERE id = leases.server AND alive_until > now())
"""
_RELEASE = "DELETE FROM leases WHERE server = %(server)s AND code <> ALL(%(codes)s::text[])"
_STANDINGS = """
    SELECT wanted,
           coalesce((SELECT max(position) FROM journal WHERE code = wanted), 0),
           EXISTS (SELECT FROM leases WHERE code = wanted AND server = %(server)s)
    FROM unnest(%(codes)s::text[]) wanted
"""
_FORGET_THE_DEAD = """
    WITH dead AS (DELETE FROM servers WHERE alive_until < now() - interval '1 hour' RETURNING id)
    DELETE FROM leases WHERE server IN (SELECT id FROM dead)
"""


class PostgresStore(SharedStore):
    lease_seconds = 3.0

    def __init__(self, url: str) -> None:
        self.server = secrets.token_hex(8)
        self._url = url
        # Apart, so that no move or lease is late for a long read, and no read for a group's lock.
        self._pools = Pool(url, 4), Pool(url, 2), Pool(url, 4)
        self._urgent, self._reads, self._transactions = self._pools
        self._rows = Batches(self._write)
        self._notices = Batches(self._notify)
        self._alive = False

    @classmethod
    async def open(cls, url: str, only_reading: bool) -> "PostgresStore":
        async with connected(url) as connection, connection.transaction():
            await _migrate(connection, only_reading)
            if not only_reading:
                await connection.execute(_FORGET_THE_DEAD)
        store = cls(url)
        for pool in store._pools:
            await pool.open()
        return store

    async def append(self, row: Row, *, leased: bool = False) -> None:
        if not await self._rows.add((row, leased)):
            raise Conflict

    async def _write(self, batch: list[tuple[Row, bool]]) -> list[bool]:
        rows = msgspec.json.encode([(*row, leased) for row, leased in batch]).decode()
        stored = await self._urgent.execute(_APPEND, {"rows": rows, "server": self.server})
        written = {Row(*row[:4]) for row in stored}
        return [row in written for row, _ in batch]

    async def select(self, sql: str, **values: object) -> list[Any]:
        return await self._reads.execute(_with_its_names(sql), values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Database]:
        async with self._transactions.transaction() as connection:
            yield _Transaction(connection)

    async def check(self) -> None:
        self._alive = True
        arguments = {"server": self.server, "seconds": self.lease_seconds}
        await self._urgent.execute(_STAY_ALIVE, arguments)

    async def renew(self, codes: Collection[str]) -> dict[str, Standing]:
        await self.check()
        arguments = {"server": self.server, "codes": list(codes)}
        await self._urgent.execute(_RELEASE, arguments)
        await self._urgent.execute(_CLAIM, arguments)
        rows = await self._urgent.execute(_STANDINGS, arguments)
        return {code: Standing(position, leased) for code, position, leased in rows}

    async def publish(self, notice: str) -> None:
        await self._notices.add(notice)

    async def _notify(self, notices: list[str]) -> list[bool]:
        sql = f"SELECT pg_notify('{CHANNEL}', notice) FROM unnest(%(notices)s::text[]) notice"
        await self._urgent.execute(sql, {"notices": notices})
        return [True] * len(notices)

    async def notices(self) -> AsyncIterator[str]:
        async with connected(self._url) as connection:
            await connection.execute(f"LISTEN {CHANNEL}")
            async for notice in connection.notifies():
                yield notice.payload

    async def export(self) -> AsyncGenerator[Batch, None]:
        async with connected(self._url) as connection, connection.transaction():
            await connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            version = await _version(connection)
            for relation in (each for each in RELATIONS if each.since <= version):
                async with connection.cursor("export") as cursor:
                    await cursor.execute(relation.every_row)
                    while rows := await cursor.fetchmany(relation.batch):
                        yield Batch(relation, [relation.row(*row) for row in rows])

    async def fill(self, batches: AsyncIterator[Batch]) -> None:
        async with connected(self._url) as connection, connection.transaction():
            if await (await connection.execute(ANY_ROW)).fetchone():
                raise StoreError(NOT_EMPTY)
            async for relation, rows in batches:
                sql = f"COPY {relation.name} ({relation.columns}) FROM STDIN"
                async with connection.cursor().copy(sql) as copy:
                    for row in rows:
                        await copy.write_row(row)

    async def aclose(self) -> None:
        await self._rows.finish()
        await self._notices.finish()
        if self._alive:
            # Its leases are free at once, where a killed server's must run out.
            with suppress(StoreError):
                await self._urgent.execute(
                    "WITH gone AS (DELETE FROM servers WHERE id = %(server)s) "
                    "DELETE FROM leases WHERE server = %(server)s",
                    {"server": self.server},
                )
        for pool in self._pools:
            await pool.close()


class _Transaction:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def select(self, sql: str, **values: object) -> list[Any]:
        return await (await self._connection.execute(_with_its_names(sql), values)).fetchall()

    async def execute(self, sql: str, **values: object) -> int:
        return (await self._connection.execute(_with_its_names(sql), values)).rowcount


def _with_its_names(sql: str) -> str:
    return re.sub(r":(\w+)", r"%(\1)s", sql)


async def _migrate(connection: Connection, only_reading: bool) -> None:
    """Servers that start together queue at the lock, and all but the first find nothing to do."""
    await connection.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
    if steps := steps_due(await _version(connection), MIGRATIONS, only_reading):
        for step in steps:
            await connection.execute(step)
        await connection.execute("UPDATE schema_version SET version = %s", [len(MIGRATIONS)])


async def _version(connection: Connection) -> int:
    found = await connection.execute(
        "SELECT FROM pg_tables WHERE tablename = 'schema_version' AND schemaname = current_schema"
    )
    if not found.rowcount:
        return 0
    row = await (await connection.execute("SELECT version FROM schema_version")).fetchone()
    return row[0] if row else 0
