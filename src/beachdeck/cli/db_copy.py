"""Copies a store, and replays each table on the way to find those that are damaged."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing

from beachdeck.cli.errors import UserError, warn
from beachdeck.store import Row, StoreError, open_store
from beachdeck.store.base import JOURNAL, Batch
from beachdeck.tables.entries import read_entry
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table, from_journal


class Inspector:
    """Follows rows that come in order of code and position."""

    def __init__(self) -> None:
        self.tables = 0
        self.warnings: list[str] = []
        self._code: str | None = None
        self._table: Table | None = None  # None once the rest of it cannot be followed

    async def watch(self, batches: AsyncIterator[Batch]) -> AsyncIterator[Batch]:
        async for batch in batches:
            for row in batch.rows if batch.relation is JOURNAL else ():
                if fault := self._follow(row):
                    self._table = None
                    self.warnings.append(f"Table {row.code} {fault}. It was copied as it is.")
            yield batch

    def _follow(self, row: Row) -> str | None:
        if row.code != self._code:
            self.tables += 1
            self._code, self._table = row.code, None
        elif self._table is None:
            return None
        due = self._table.position + 1 if self._table else 1
        if row.position != due:
            return f"is damaged: entry {due} is missing"
        try:
            if self._table:
                self._table.apply(read_entry(row.entry), 0)
            else:
                self._table = from_journal(row.code, [row.entry], 0)
        except Exception as error:  # a table trusts its entries, so a bad one fails in any way
            if isinstance(error, Refused) and error.reason["type"] == "bad_setup":
                return "could not be checked, since its game or its options are not installed here"
            return f"is damaged: entry {due} cannot be read"
        return None


def copy_tables(source: str, destination: str) -> int:
    """Says how many were copied."""
    inspector = Inspector()
    try:
        # psycopg cannot use the loop that Windows has by default.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(_copy(source, destination, inspector))
    except StoreError as error:
        raise UserError(str(error)) from None
    for warning in inspector.warnings:
        warn(f"Warning: {warning}")
    return inspector.tables


async def _copy(source: str, destination: str, inspector: Inspector) -> None:
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        reading = await enter(aclosing(await open_store(source, "reading")))
        writing = await enter(aclosing(await open_store(destination, "filling")))
        await writing.fill(inspector.watch(await enter(aclosing(reading.export()))))
