"""Lets a caller in to a table by its code, and slows anyone who guesses at codes."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from time import monotonic

from beachdeck.server.hall import Hall
from beachdeck.server.room import Room
from beachdeck.tables.refused import Refused


@asynccontextmanager
async def admitted(
    hall: Hall, code: str, address: str, member: str | None = None
) -> AsyncIterator[Room]:
    """A guesser is refused right codes too, but a player at the same address is not."""
    allowance = hall.wrong_codes.of(address, monotonic())
    guessing = not allowance.has_one(monotonic())
    if guessing and member is None:
        raise Refused("too_many_codes")
    async with AsyncExitStack() as stack:
        try:
            room = await stack.enter_async_context(hall.visit(code))
            if member is not None and member not in room.table.members():
                raise Refused("wrong_token")
        except Refused as refusal:
            if refusal.reason["type"] == "not_stored":
                raise
            allowance.take(monotonic())
            raise (Refused("too_many_codes") if guessing else refusal) from None
        yield room
