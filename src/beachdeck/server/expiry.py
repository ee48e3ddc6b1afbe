"""Deletes old tables, and the editions and devices that nobody uses."""

import logging
from contextlib import suppress

from beachdeck.host.host import Host
from beachdeck.store.base import Store
from beachdeck.store.calendar import Calendar
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import KEPT_DAYS

logger = logging.getLogger(__name__)

# The longest that a browser keeps a cookie.
DEVICE_DAYS = 400

# A table's last entry is found by the key, with no scan.
_LAST = "(SELECT {} FROM journal WHERE code = opening.code ORDER BY position DESC LIMIT 1)"
_OLD_TABLES = f"""
    SELECT code, {_LAST.format("stored_at")}, {_LAST.format("entry")} FROM journal opening
    WHERE position = 1 AND stored_at < :before AND {_LAST.format("stored_at")} < :before
"""
_DELETE_TABLE = """
    DELETE FROM journal WHERE code = :code
    AND NOT EXISTS (SELECT 1 FROM journal WHERE code = :code AND stored_at >= :before)
"""
# An edition goes once it is old, and the last table or device that had it has gone.
_DELETE_EDITIONS = (
    """
    DELETE FROM edition_uses WHERE stored_at < :before
    AND NOT EXISTS (SELECT 1 FROM journal WHERE code = edition_uses.code AND position = 1)
    AND NOT EXISTS (SELECT 1 FROM devices WHERE id = edition_uses.code)
    """,
    """
    DELETE FROM editions WHERE stored_at < :before
    AND NOT EXISTS (SELECT 1 FROM edition_uses WHERE edition = editions.id)
    """,
)


async def expire(host: Host, store: Store, calendar: Calendar, days: float) -> list[str]:
    """Gives the codes of the tables that went."""
    before, last_year = calendar.days_ago(days), calendar.days_ago(KEPT_DAYS)
    codes = []
    for code, changed_at, entry in await store.select(_OLD_TABLES, before=before):
        # Only an untimed table's entries have a time, so no other need be read.
        if '"time":' in entry and changed_at >= last_year and await _is_waiting(host, code):
            continue
        if await store.execute(_DELETE_TABLE, code=code, before=before):
            codes.append(code)
    if codes:
        logger.warning("Deleted the tables that had long been still: %s", ", ".join(sorted(codes)))
    sql = "DELETE FROM devices WHERE used_at < :before"
    await store.execute(sql, before=calendar.days_ago(DEVICE_DAYS))
    for sql in _DELETE_EDITIONS:
        await store.execute(sql, before=before)
    return codes


async def _is_waiting(host: Host, code: str) -> bool:
    """One that cannot be read just now is given the benefit of the doubt."""
    with suppress(Refused):
        async with host.room(code) as room:
            return room.table.kept_until is not None
    return True
