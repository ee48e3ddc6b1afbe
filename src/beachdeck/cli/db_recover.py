"""Lets a group's founder back in, for whoever runs the server."""

import asyncio
import time
from contextlib import aclosing

from beachdeck.cli.errors import UserError, printable
from beachdeck.groups.groups import Groups
from beachdeck.server.listeners import DEFAULT_PORT
from beachdeck.store import StoreError, open_store
from beachdeck.store.groups import Circle
from beachdeck.store.notes import read_note
from beachdeck.tables.names import likeness


def recover_group(database: str, wanted: str | None) -> str:
    """The link for a group, or with none the list of them."""
    try:
        # psycopg cannot use the loop that Windows has by default.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            return runner.run(_recover(database, wanted))
    except StoreError as error:
        raise UserError(str(error)) from None


async def _recover(database: str, wanted: str | None) -> str:
    async with aclosing(await open_store(database, "mending")) as store:
        groups = Groups(store, time.time)
        circles = await groups.all()
        if wanted is None:
            return await _listed(groups, circles) or "There are no groups."
        # An invitation begins with the id, and may be given as its whole link.
        found = [c for c in circles if c.id in wanted or likeness(c.title) == likeness(wanted)]
        if not found:
            raise UserError(f"No group is called {wanted!r}. Leave the name out to list them.")
        if found[1:]:
            ids = ", ".join(circle.id for circle in found)
            raise UserError(f"Several groups have that title. Give one of their ids: {ids}.")
        async with groups.changing(found[0].id) as group:
            token = await group.keys.give(group.circle.founder, "link")
        address = await read_note(store, "address") or f"http://127.0.0.1:{DEFAULT_PORT}"
        return f"{address}/#group/{group.circle.id}?key={token}"


async def _listed(groups: Groups, circles: list[Circle]) -> str:
    lines = []
    for circle in sorted(circles, key=lambda each: each.title):
        founder = await (await groups.read(circle.id)).people.find(circle.founder)
        lines.append(printable(f"{circle.id}  {circle.title}, founded by {founder.name}"))
    return "\n".join(lines)
