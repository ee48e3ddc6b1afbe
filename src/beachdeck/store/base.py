"""What a store does."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Collection, Sequence
from typing import NamedTuple

# Both databases understand these. A table's last entry is found by the key, with no scan.
_LAST_CHANGE = """
    (SELECT stored_at FROM journal WHERE code = opening.code ORDER BY position DESC LIMIT 1)
"""
LAST_CHANGES = f"SELECT {_LAST_CHANGE} FROM journal opening WHERE position = 1"
EXPIRED = f"""
    SELECT code FROM journal opening
    WHERE position = 1 AND stored_at < {{before}} AND {_LAST_CHANGE} < {{before}}
"""
EVERY_ROW = "SELECT code, position, stored_at, entry FROM journal ORDER BY code, position"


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
        """Delete the tables that have not changed since this time, and give their codes."""

    @abstractmethod
    async def check(self) -> None:
        """Raise StoreError unless it can write."""

    @abstractmethod
    def export(self) -> AsyncGenerator[list[Row], None]:
        """Every row as of one moment, a batch at a time."""

    @abstractmethod
    async def fill(self, batches: AsyncIterator[list[Row]]) -> None:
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


NOT_EMPTY = "The destination already holds tables. Copy into a new or empty database."
