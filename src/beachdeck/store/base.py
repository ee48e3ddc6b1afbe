"""What a store does."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from beachdeck.store import groups

# Both databases understand these. A table's last entry is found by the key, with no scan.
_LAST_CHANGE = """
    (SELECT stored_at FROM journal WHERE code = opening.code ORDER BY position DESC LIMIT 1)
"""
LAST_CHANGES = f"SELECT {_LAST_CHANGE} FROM journal opening WHERE position = 1"
EXPIRED = f"""
    SELECT code FROM journal opening
    WHERE position = 1 AND stored_at < {{before}} AND {_LAST_CHANGE} < {{before}}
"""
# An edition goes once it is old and the last table that used it has gone.
EXPIRE_EDITIONS = (
    """
    DELETE FROM edition_uses WHERE stored_at < {before}
    AND NOT EXISTS (SELECT 1 FROM journal WHERE code = edition_uses.code AND position = 1)
    """,
    """
    DELETE FROM editions WHERE stored_at < {before}
    AND NOT EXISTS (SELECT 1 FROM edition_uses WHERE edition = editions.id)
    """,
)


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
    code: str  # the table's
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
        return f"SELECT {self.columns} FROM {self.name} ORDER BY {self.key}"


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
)
ANY_ROW = " UNION ALL ".join(f"SELECT 1 FROM {each.name}" for each in RELATIONS) + " LIMIT 1"


class Batch(NamedTuple):
    relation: Relation
    rows: list[Any]


# SQL that both databases understand, and the values for its `:name`s.
Statement = tuple[str, Mapping[str, object]]


class Store(ABC):
    @abstractmethod
    async def append(self, row: Row, *, leased: bool = False) -> None:
        """Return once the row is on disk. With `leased`, only the table's leaseholder can."""

    @abstractmethod
    async def read(self, code: str, after: int = 0) -> list[str]:
        """A table's entries after a position, in order."""

    @abstractmethod
    async def last_changes(self) -> list[float]:
        """When each table last changed, in no order."""

    @abstractmethod
    async def expire(self, before: float) -> list[str]:
        """Delete the tables that have not changed since this time, and give their codes.

        Editions from before it go too, unless a table that stays has used them.
        """

    @abstractmethod
    async def keep_edition(self, row: EditionRow, space: int) -> bool:
        """False if all editions would take over `space` bytes. One that is there is renewed."""

    @abstractmethod
    async def use_edition(self, use: EditionUse) -> None:
        """Keep the edition for as long as the table."""

    @abstractmethod
    async def edition_about(self, edition: str) -> str | None: ...

    @abstractmethod
    async def edition_pictures(self, edition: str) -> bytes | None: ...

    @abstractmethod
    async def select(self, sql: str, **values: object) -> list[Any]:
        """The rows of a `Statement` that only reads."""

    @abstractmethod
    async def change(self, *statements: Statement) -> bool:
        """Run them all or none. If the first changes no row, that is none, and gives False."""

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
