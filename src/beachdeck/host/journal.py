"""Applies stored entries to a table, as far as they make sense."""

import asyncio
import logging

from beachdeck.host.given import Clock
from beachdeck.tables.entries import read_entry
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table, from_journal

logger = logging.getLogger(__name__)

SLICE_SECONDS = 0.002


def opened_table(code: str, texts: list[str], clock: Clock) -> Table:
    """The table as its first entry leaves it."""
    try:
        return from_journal(code, texts[:1], clock.now())
    except Refused:
        raise
    except Exception as error:
        _report(code, 1, error)
        raise Refused("table_damaged") from None


def follow(table: Table, text: str, now: float) -> bool:
    """Apply the table's next entry. False if it is cut short, unknown or impossible."""
    position = table.position + 1
    try:
        table.apply(read_entry(text), now)
    except Exception as error:  # a table trusts its entries, so damage surfaces as any error
        _report(table.code, position, error)
        return False
    return True


async def follow_all(table: Table, texts: list[str], clock: Clock) -> bool:
    """A slice at a time, so that a long journal holds up no other table."""
    resumed = clock.now()
    for text in texts:
        if not follow(table, text, resumed):
            return False
        if clock.now() >= resumed + SLICE_SECONDS:
            await asyncio.sleep(0)
            resumed = clock.now()
    return True


def _report(code: str, position: int, error: Exception) -> None:
    logger.error("Table %s is damaged at entry %d: %s", code, position, ascii(error)[:300])
