"""`beachdeck db copy`"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing
from typing import Annotated

import typer

from beachdeck.cli.errors import UserError
from beachdeck.store import Row, StoreError, open_store


def register(app: typer.Typer) -> None:
    db = typer.Typer(help="Look after the server's database.", no_args_is_help=True)
    db.command()(copy)
    app.add_typer(db, name="db")


def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A server may be using it.")],
    destination: Annotated[str, typer.Argument(metavar="TO", help="It must be new or empty.")],
) -> None:
    """Copy every table between SQLite files and postgresql:// URLs, as of one moment."""
    try:
        tables = asyncio.run(_copy(source, destination))
    except StoreError as error:
        raise UserError(str(error)) from None
    print(f"Copied {tables} table{'' if tables == 1 else 's'}.")


async def _copy(source: str, destination: str) -> int:
    tables = 0

    async def counted(batches: AsyncIterator[list[Row]]) -> AsyncIterator[list[Row]]:
        nonlocal tables
        async for rows in batches:
            tables += sum(row.position == 1 for row in rows)
            yield rows

    async with AsyncExitStack() as stack:
        reading = await stack.enter_async_context(
            aclosing(await open_store(source, only_reading=True))
        )
        writing = await stack.enter_async_context(aclosing(await open_store(destination)))
        await writing.fill(counted(await stack.enter_async_context(aclosing(reading.export()))))
    return tables
