"""A PostgreSQL connection that mends itself, and never keeps its caller waiting long."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from typing import Any
from urllib.parse import unquote

import psycopg

from beachdeck.store.base import StoreError

Connection = psycopg.AsyncConnection[tuple[Any, ...]]

PATIENCE = 4.0
# A plan outlives the small table that it was made for, so it must go by the keys from the start.
_BY_KEY = "SET enable_seqscan = off; SET jit = off"
_PASSWORDS = (re.compile(r"://[^:/]*:(.+)@"), re.compile(r"password=([^&]+)"))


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


async def connect(url: str) -> Connection:
    """Each statement commits by itself, so a frozen server holds no lock."""
    return await psycopg.AsyncConnection.connect(
        url,
        autocommit=True,
        connect_timeout=int(PATIENCE),
        client_encoding="utf8",
        keepalives_idle=5,
        keepalives_interval=2,
        keepalives_count=2,
    )


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Connection]:
    with as_store_error(url):
        async with await connect(url) as connection:
            yield connection


class Link:
    def __init__(self, url: str) -> None:
        self._url = url
        self._idle: Connection | None = None
        self._turn = asyncio.Lock()

    async def execute(self, sql: str, arguments: Mapping[str, object] | None = None) -> list[Any]:
        """Run a statement that is safe to run twice."""
        work = asyncio.create_task(self._execute(sql, arguments))
        try:
            # Not `wait_for`: that waits for the cancellation too, which a hung server never ends.
            await asyncio.wait([work], timeout=PATIENCE)
            if not work.done():
                raise StoreError("PostgreSQL cannot be used: it does not answer")
            return work.result()
        finally:
            if work.cancel():
                self._turn = asyncio.Lock()

    async def _execute(self, sql: str, arguments: Mapping[str, object] | None) -> list[Any]:
        async with self._turn:
            with as_store_error(self._url):
                idle, self._idle = self._idle, None
                if idle is not None:
                    try:
                        return await self._run(idle, sql, arguments)
                    except psycopg.OperationalError:
                        pass  # it may have died in a restart that is long over
                return await self._run(await self._connect(), sql, arguments)

    async def _connect(self) -> Connection:
        connection = await connect(self._url)
        try:
            await connection.execute(_BY_KEY)
        except BaseException:
            await connection.close()
            raise
        return connection

    async def _run(
        self, connection: Connection, sql: str, arguments: Mapping[str, object] | None
    ) -> list[Any]:
        try:
            cursor = await connection.execute(sql, arguments)
            rows = await cursor.fetchall() if cursor.description else []
        except BaseException:
            await connection.close()
            raise
        await self.close()
        self._idle = connection
        return rows

    async def close(self) -> None:
        idle, self._idle = self._idle, None
        if idle is not None:
            await idle.close()
