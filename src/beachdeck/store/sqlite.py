"""The default store: one file, for one server."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing
from functools import partial
from pathlib import Path, PurePath
from typing import Any, TypeVar

import msgspec

from beachdeck.store import groups
from beachdeck.store.base import (
    ANY_ROW,
    NOT_EMPTY,
    RELATIONS,
    Batch,
    Conflict,
    Database,
    InUse,
    Purpose,
    Relation,
    Row,
    Store,
    StoreError,
    steps_due,
)
from beachdeck.store.batches import Batches

T = TypeVar("T")

APPLICATION_ID = 0x42656163  # "Beac"
LOCKED_SECONDS = 1.0
# Each takes the schema one version on. Add to the list, and change nothing in it.
MIGRATIONS = [
    """
    CREATE TABLE journal (
        code TEXT NOT NULL,
        position INTEGER NOT NULL,
        stored_at REAL NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (code, position)
    ) WITHOUT ROWID;
    CREATE INDEX openings ON journal (stored_at) WHERE position = 1;
    """,
    """
    CREATE TABLE editions (
        id TEXT NOT NULL PRIMARY KEY,
        stored_at REAL NOT NULL,
        size INTEGER NOT NULL,
        about TEXT NOT NULL,
        pictures BLOB NOT NULL
    );
    CREATE TABLE edition_uses (
        edition TEXT NOT NULL,
        code TEXT NOT NULL,
        stored_at REAL NOT NULL,
        PRIMARY KEY (edition, code)
    ) WITHOUT ROWID;
    """,
    groups.SCHEMA_3,
    groups.SCHEMA_4,
]
# One statement for a whole batch, since the thread queues for the GIL after each one.
_INSERT = """
    INSERT INTO journal
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
           json_extract(value, '$[2]'), json_extract(value, '$[3]')
    FROM json_each(?)
"""


class _Thread:
    """A connection on a thread of its own, so that the disk never holds up the event loop."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self._path = path
        self._connection = connection
        self._executor = ThreadPoolExecutor(1)

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._executor, work, self._connection)
        except sqlite3.Error as error:
            raise _failure(self._path, error) from None

    async def select(self, sql: str, **values: object) -> list[Any]:
        return await self.run(lambda db: db.execute(sql, values).fetchall())

    async def execute(self, sql: str, **values: object) -> int:
        return await self.run(lambda db: db.execute(sql, values).rowcount)

    async def close(self) -> None:
        await self.run(sqlite3.Connection.close)
        self._executor.shutdown()


class SqliteStore(Store):
    def __init__(
        self, writer: _Thread, reader: _Thread, resources: ExitStack, unfilled: ExitStack
    ) -> None:
        self._writer = writer
        self._reader = reader
        self._resources = resources
        self._unfilled = unfilled  # what closing undoes, unless a copy has come in whole
        self._batches = Batches(self._write)
        self._writing = asyncio.Lock()  # or a move could land inside a transaction that fails

    @classmethod
    async def open(cls, path: Path, purpose: Purpose) -> "SqliteStore":
        only_reading, only_filling = purpose == "reading", purpose == "filling"
        try:
            with ExitStack() as resources:
                unfilled = resources.enter_context(ExitStack())
                if purpose in ("serving", "filling") and _create(path) and only_filling:
                    unfilled.callback(path.unlink, missing_ok=True)
                if not path.exists():
                    raise StoreError(f"There is no database at {path}.")
                access = "immutable=1" if only_reading and _is_frozen(path) else "mode=rw"
                writer = resources.enter_context(closing(_connect(path, access)))
                steps = steps_due(_version(writer), MIGRATIONS, only_reading)
                if only_reading:
                    _require_whole(path, writer)
                elif steps or purpose != "mending":
                    # With no lock file, no server has the database, and a copy need not make one.
                    if not only_filling or Path(f"{path}.lock").exists():
                        resources.enter_context(closing(_lock(path)))
                    _migrate(writer)
                reader = resources.enter_context(closing(_connect(path, access)))
                return cls(
                    _Thread(path, writer), _Thread(path, reader), resources.pop_all(), unfilled
                )
        except (OSError, sqlite3.Error) as error:
            raise _failure(path, error) from None

    async def append(self, row: Row, *, leased: bool = False) -> None:
        if not await self._batches.add(row):
            raise Conflict

    async def _write(self, rows: list[Row]) -> list[bool]:
        def write(db: sqlite3.Connection) -> list[bool]:
            # One taken position fails the statement, so each row is then tried by itself.
            if _insert(db, rows):
                return [True] * len(rows)
            return [_insert(db, [row]) for row in rows]

        async with self._writing:
            return await self._writer.run(write)

    async def select(self, sql: str, **values: object) -> list[Any]:
        return await self._reader.select(sql, **values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Database]:
        async with self._writing:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.execute("COMMIT")
            except BaseException:
                await self._writer.run(sqlite3.Connection.rollback)
                raise

    async def check(self) -> None:
        await self.execute(f"PRAGMA application_id = {APPLICATION_ID}")

    async def export(self) -> AsyncGenerator[Batch, None]:
        batches = await self._reader.run(_every_batch)
        while batch := await self._reader.run(lambda _: next(batches, None)):
            yield batch

    async def fill(self, batches: AsyncIterator[Batch]) -> None:
        async with self.transaction() as db:
            if await db.select(ANY_ROW):
                raise StoreError(NOT_EMPTY)
            async for batch in batches:
                await self._writer.run(partial(_insert_batch, batch))
        self._unfilled.pop_all()

    async def aclose(self) -> None:
        await self._batches.finish()
        await self._reader.close()
        await self._writer.close()
        self._resources.close()


def _create(path: Path) -> bool:
    """Make the file unless it is there, and say whether it is new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.touch(mode=0o600, exist_ok=False)  # the journal holds the seeds of games in play
    except FileExistsError:
        return False
    return True


def _is_frozen(path: Path) -> bool:
    """Whether it is a backup on a read-only disk, where SQLite cannot make its usual side files."""
    writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    return path.is_file() and not writable and not Path(f"{path}-wal").exists()


def _require_whole(path: Path, db: sqlite3.Connection) -> None:
    """SQLite reads the missing end of a page as zeros, and may make rows of them."""
    if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise sqlite3.DatabaseError("it is cut short")


def _every_batch(db: sqlite3.Connection) -> Iterator[Batch]:
    db.execute("BEGIN")  # so that all is read as of one moment
    version = _version(db)
    for relation in (each for each in RELATIONS if each.since <= version):
        cursor = db.execute(relation.every_row)
        while rows := cursor.fetchmany(relation.batch):
            yield Batch(relation, _as_rows(relation, rows))
    db.rollback()


def _as_rows(relation: Relation, rows: list[Any]) -> list[Any]:
    try:
        return [msgspec.convert(row, relation.row) for row in rows]
    except msgspec.ValidationError:
        raise sqlite3.DatabaseError("it is damaged") from None


def _insert_batch(batch: Batch, db: sqlite3.Connection) -> None:
    relation, rows = batch
    places = ", ".join("?" * len(relation.row._fields))
    db.executemany(f"INSERT INTO {relation.name} ({relation.columns}) VALUES ({places})", rows)


def file_uri(path: PurePath) -> str:
    """SQLite takes no host, so the server of a Windows share goes at the start of the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _connect(path: Path, access: str) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{file_uri(path)}?{access}",
        uri=True,
        timeout=LOCKED_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )


def _version(db: sqlite3.Connection) -> int:
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if not ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("it belongs to another program")
    return version


def _lock(path: Path) -> sqlite3.Connection:
    """Keep a second server off the file. The lock goes with the process, however that ends."""
    lock = sqlite3.connect(f"{path}.lock", timeout=0, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        raise InUse(
            f"Another Beachdeck server is using {path}. Stop it, or choose another file with "
            "--db. Servers can share only a PostgreSQL database."
        ) from None
    return lock


def _migrate(db: sqlite3.Connection) -> None:
    if steps := steps_due(_version(db), MIGRATIONS, False):
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS)}"
        db.executescript(f"BEGIN IMMEDIATE; {';'.join(steps)}; {marks}; COMMIT")
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    # Without it, macOS leaves a commit in the drive's cache. Other systems ignore it.
    db.execute("PRAGMA fullfsync = ON")
    # Each table in play has a page of its own to write to, and the usual cache holds only 500.
    db.execute("PRAGMA cache_size = 5000")


def _insert(db: sqlite3.Connection, rows: list[Row]) -> bool:
    try:
        db.execute(_INSERT, [msgspec.json.encode(rows).decode()])
    except sqlite3.IntegrityError:
        return False
    return True


def _failure(path: Path, error: Exception) -> StoreError:
    return StoreError(f"The database {path} cannot be used: {error}")
