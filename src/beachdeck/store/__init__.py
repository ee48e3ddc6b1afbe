"""Where tables are kept, as an append-only journal, and editions: in SQLite or PostgreSQL."""

import os
import re
from pathlib import Path

from beachdeck.store.base import (
    Conflict,
    EditionRow,
    EditionUse,
    InUse,
    Purpose,
    Row,
    SharedStore,
    Store,
    StoreError,
)

__all__ = [
    "Conflict",
    "EditionRow",
    "EditionUse",
    "InUse",
    "Row",
    "SharedStore",
    "Store",
    "StoreError",
    "open_store",
]

# libpq's other way to name a database, which would pass for a file's name, password and all.
_KEYWORDS = re.compile(r"(^|\s)(dbname|host|hostaddr|password|service|user)\s*=")


async def open_store(where: str, purpose: Purpose = "serving") -> Store:
    """The store at a path or a `postgresql://` URL, brought up to this release's schema."""
    if where.startswith(("postgresql://", "postgres://")):
        try:
            from beachdeck.store.postgres import PostgresStore
        except ImportError:
            raise StoreError(
                "PostgreSQL needs the extra `postgres`: pip install '.[postgres]'"
            ) from None
        return await PostgresStore.open(where, purpose == "reading")
    if "://" in where:
        scheme = where.partition("://")[0]
        raise StoreError(f"A database is a file's path or a postgresql:// URL, not {scheme}://.")
    if _KEYWORDS.search(where):
        raise StoreError("Give a PostgreSQL database as a postgresql:// URL, not as keywords.")
    from beachdeck.store.sqlite import SqliteStore

    # Unlike Path's own, these raise nothing for an unknown user or a loop of links.
    path = Path(os.path.realpath(os.path.expanduser(where)))  # noqa: PTH111
    return await SqliteStore.open(path, purpose)
