"""What servers note about their own runs. A copy of the database starts with none of it."""

from typing import Any

import msgspec

from beachdeck.store.base import Database

_WRITE = """
    INSERT INTO notes VALUES (:name, :value) ON CONFLICT (name) DO UPDATE SET value = excluded.value
"""


async def read_note(db: Database, name: str) -> Any:
    rows = await db.select("SELECT value FROM notes WHERE name = :name", name=name)
    return msgspec.json.decode(rows[0][0]) if rows else None


async def write_note(db: Database, name: str, value: object) -> None:
    await db.execute(_WRITE, name=name, value=msgspec.json.encode(value).decode())
