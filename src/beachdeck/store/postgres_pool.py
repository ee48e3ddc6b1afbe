"""Connections to PostgreSQL that outlast its restarts, and never keep a caller waiting long."""

import asyncio
import logging
import re
import sys
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from typing import Any
from urllib.parse import unquote

import psycopg
from psycopg_pool import AsyncConnectionPool

from beachdeck.store.base import StoreError

Connection = psycopg.AsyncConnection[tuple[Any, ...]]

PATIENCE = 4.0
_OPTIONS: dict[str, Any] = {
    "autocommit": True,  # so that a frozen server holds no lock
    "connect_timeout": int(PATIENCE),
    "client_encoding": "utf8",
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 2,
}
# A plan outlives the small table that it was made for, so it must go by the keys from the start.
# And a server that freezes in a transaction must not keep the others waiting for its locks.
_SETTINGS = (
    "SET enable_seqscan = off; SET jit = off; SET idle_in_transaction_session_timeout = 5000"
)
_PASSWORDS = (re.compile(r"://[^:/]*:(.+)@"), re.compile(r"password=([^&]+)"))

logging.getLogger("psycopg.pool").setLevel(logging.ERROR)  # its warnings reach us as errors


@contextmanager
def as_store_error(url: str) -> Iterator[None]:
    """libpq quotes a URL that it cannot parse, or a piece of one, so the password is cut out."""
    try:
        yield
    except (psycopg.Error, UnicodeError) as error:
        text = " ".join(str(error).split())
        for password in (found for pattern in _PASSWORDS for found in pattern.findall(url)):
            pieces = {password, unquote(password), *re.split(r"[@/:?]", password)} - {""}
            for piece in sorted(pieces, key=len, reverse=True):
                text = text.replace(piece, "***")
        raise StoreError(f"PostgreSQL cannot be used: {text}") from None


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Connection]:
    """A connection of its own, for work that takes long."""
    with as_store_error(url):
        async with await psycopg.AsyncConnection.connect(url, **_OPTIONS) as connection:
            yield connection


class Pool(AsyncConnectionPool[Connection]):
    def __init__(self, url: str, most: int) -> None:
        super().__init__(
            url,
            kwargs=_OPTIONS,
            min_size=0,
            max_size=most,
            open=False,
            configure=_configure,
            reconnect_timeout=0,  # the next caller tries again, where a pool would back off
        )
        self._url = url
        self._outage: asyncio.Future[Any] = asyncio.Future()

    async def reconnect_failed(self) -> None:
        """With no connection left, callers are told why at once."""
        if not self.get_stats()["pool_size"]:
            self._outage.set_result(sys.exception())
            self._outage = asyncio.Future()

    async def execute(self, sql: str, arguments: Mapping[str, object] | None = None) -> list[Any]:
        """Run a statement that is safe to run twice."""
        work, outage = asyncio.create_task(self._twice_at_most(sql, arguments)), self._outage
        try:
            # Not `wait_for`: that waits for the cancellation too, which a hung server delays.
            await asyncio.wait([work, outage], timeout=PATIENCE, return_when="FIRST_COMPLETED")
            with as_store_error(self._url):
                if work.done():
                    return work.result()
                raise psycopg.Error(outage.result() if outage.done() else "it does not answer")
        finally:
            work.cancel()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        await self.execute("SELECT 1")  # a transaction cannot be run twice, so this meets a restart
        with as_store_error(self._url):
            async with self.connection() as connection, connection.transaction():
                yield connection

    async def _twice_at_most(self, sql: str, arguments: Mapping[str, object] | None) -> list[Any]:
        try:
            return await self._once(sql, arguments)
        except psycopg.OperationalError:
            await self.drain()  # they may all have died in a restart that is long over
            return await self._once(sql, arguments)

    async def _once(self, sql: str, arguments: Mapping[str, object] | None) -> list[Any]:
        async with self.connection() as connection:
            cursor = await connection.execute(sql, arguments)
            return await cursor.fetchall() if cursor.description else []


async def _configure(connection: Connection) -> None:
    await connection.execute(_SETTINGS)
