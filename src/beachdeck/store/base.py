"""What a store does."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Collection, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, NamedTuple, Protocol

from beachdeck.store import groups

# `reading`: it must exist, and is left as it is. `mending`: it must exist. A running server may be
# using either. `filling`: it leaves no file of its own behind, unless the filling succeeds.
Purpose = Literal["serving", "reading", "mending", "filling"]

# Servers that take an upload at the same instant may each go one edition past the space.
_KEEP_EDITION = """
    INSERT INTO editions SELECT :id, :stored_at, :size, :about, :pictures
    WHERE EXISTS (SELECT 1 FROM editions WHERE id = :id)
       OR (SELECT coalesce(sum(size), 0) FROM editions) + :size <= :space
    ON CONFLICT (id) DO UPDATE SET stored_at = excluded.stored_at
"""


class StoreError(Exception):
    """The store cannot do its work. The message names the cause, and holds no password."""


class InUse(StoreError):
    """Another server has this store, and it cannot be shared."""


class Conflict(Exception):
    """The position is taken, or the lease is another server's. Nothing was stored."""


class Row(NamedTuple):
    code: str
    position: int  # from 1
    stored_at: float  # Unix time
    entry: str


class EditionRow(NamedTuple):
    id: str
    stored_at: float
    size: int  # in bytes, as it counts against a host's limit
    about: str  # JSON
    pictures: bytes


class EditionUse(NamedTuple):
    edition: str
    code: str  # the table's, or the id of a device that has it among its decks
    stored_at: float


class Relation(NamedTuple):
    """A table of the schema, which is not to be confused with one that people play at."""

    name: str
    row: type[Any]  # a named tuple of its columns
    key: str
    since: int  # the schema version that added it
    batch: int = 1000  # how many rows are held in memory at once

    @property
    def columns(self) -> str:
        return ", ".join(self.row._fields)

    @property
    def every_row(self) -> str:
        """An earlier schema lacks the last columns, and the row has defaults for them."""
        return f"SELECT * FROM {self.name} ORDER BY {self.key}"


JOURNAL = Relation("journal", Row, "code, position", since=1)
# All that a copy takes, in the order that it is copied in.
RELATIONS = (
    JOURNAL,
    Relation("editions", EditionRow, "id", since=2, batch=8),
    Relation("edition_uses", EditionUse, "edition, code", since=2),
    Relation("circles", groups.Circle, "id", since=3),
    Relation("people", groups.Person, "circle, id", since=3),
    Relation("person_keys", groups.PersonKey, "hash", since=3),
    Relation("circle_tables", groups.CircleTable, "code", since=3),
    Relation("results", groups.ResultRow, "circle, id", since=3, batch=100),
    Relation("tallies", groups.Tally, "circle, person, game, month", since=3),
    Relation("outside_tables", groups.OutsideTable, "circle, code", since=4),
    Relation("devices", groups.Device, "id", since=4, batch=20),
)
ANY_ROW = " UNION ALL ".join(f"SELECT 1 FROM {each.name}" for each in RELATIONS) + " LIMIT 1"


class Batch(NamedTuple):
    relation: Relation
    rows: list[Any]


class Database(Protocol):
    """Takes SQL that both databases understand, and the values for its `:name`s."""

    async def select(self, sql: str, **values: object) -> list[Any]: ...

    async def execute(self, sql: str, **values: object) -> int:
        """Gives the number of rows that changed."""


async def insert(db: Database, row: Any) -> bool:
    """False, and nothing changes, if a row with that key is there."""
    relation = next(each for each in RELATIONS if each.row is type(row))
    places = ", ".join(f":{column}" for column in row._fields)
    sql = f"INSERT INTO {relation.name} ({relation.columns}) VALUES ({places})"
    return await db.execute(f"{sql} ON CONFLICT DO NOTHING", **row._asdict()) > 0


class Store(ABC):
    @abstractmethod
    async def append(self, row: Row, *, leased: bool = False) -> None:
        """Return once the row is on disk. With `leased`, only the table's leaseholder can."""

    async def read(self, code: str, after: int = 0) -> list[str]:
        """A table's entries after a position, in order."""
        sql = "SELECT entry FROM journal WHERE code = :code AND position > :after ORDER BY position"
        return [entry for (entry,) in await self.select(sql, code=code, after=after)]

    async def keep_edition(self, row: EditionRow, space: int) -> bool:
        """False if all editions would take over `space` bytes. One that is there is renewed."""
        return await self.execute(_KEEP_EDITION, space=space, **row._asdict()) > 0

    async def use_edition(self, use: EditionUse) -> None:
        """Keep the edition for as long as the table."""
        await insert(self, use)

    async def edition_about(self, edition: str) -> str | None:
        rows = await self.select("SELECT about FROM editions WHERE id = :id", id=edition)
        return rows[0][0] if rows else None

    async def edition_pictures(self, edition: str) -> bytes | None:
        rows = await self.select("SELECT pictures FROM editions WHERE id = :id", id=edition)
        return rows[0][0] if rows else None

    @abstractmethod
    async def select(self, sql: str, **values: object) -> list[Any]:
        """A store is a `Database`, in which each statement stands alone."""

    async def execute(self, sql: str, **values: object) -> int:
        async with self.transaction() as db:
            return await db.execute(sql, **values)

    @abstractmethod
    def transaction(self) -> AbstractAsyncContextManager[Database]:
        """All of its changes or, if it raises, none. Moves may wait for it, so keep it short."""

    @abstractmethod
    async def check(self) -> None:
        """Raise StoreError unless it can write."""

    @abstractmethod
    def export(self) -> AsyncGenerator[Batch, None]:
        """Every row as of one moment, a batch at a time."""

    @abstractmethod
    async def fill(self, batches: AsyncIterator[Batch]) -> None:
        """Put all of the rows into an empty store, or none."""

    @abstractmethod
    async def aclose(self) -> None:
        """Let go of the database."""


class Standing(NamedTuple):
    position: int  # of the table's last entry; 0 once it has expired
    leased: bool  # to this server


class SharedStore(Store):
    """A store that several servers use at once."""

    server: str
    # How long a silent server keeps its leases.
    lease_seconds: float

    @abstractmethod
    async def renew(self, codes: Collection[str]) -> dict[str, Standing]:
        """Hold the leases of these tables, but for those that another has, and of no others."""

    @abstractmethod
    async def publish(self, notice: str) -> None:
        """Tell every server, this one too. A notice is under 8,000 bytes, and may be lost."""

    @abstractmethod
    def notices(self) -> AsyncIterator[str]:
        """What is published, and a `stored` notice of `code` and `position` for each new row."""


def steps_due(version: int, migrations: Sequence[str], only_reading: bool) -> Sequence[str]:
    """The migrations that a database at this schema version has yet to have."""
    if version > len(migrations):
        raise StoreError(
            f"The database has schema version {version}, and this release knows only "
            f"{len(migrations)}. Upgrade Beachdeck; the database was not touched."
        )
    if only_reading and version == 0:
        raise StoreError("The database holds nothing of Beachdeck's.")
    return () if only_reading else migrations[version:]


NOT_EMPTY = "The destination already holds tables or other data. Copy into a new or empty one."
