"""A server counts what each address does, and slows anyone who guesses at codes."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from time import monotonic

from starlette.requests import HTTPConnection

from beachdeck.host.access import Access
from beachdeck.host.room import Room
from beachdeck.server.lan import is_loopback
from beachdeck.server.rates import Allowance
from beachdeck.server.server import Server
from beachdeck.tables.refused import Refused

# A right code can get these too, so they say nothing of guessing.
_NO_GUESS = {"not_stored", "table_damaged"}


def server_of(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


class LimitedAccess(Access):
    def __init__(self, connection: HTTPConnection) -> None:
        self._server = server = server_of(connection)
        super().__init__(server.host)
        self._connection = connection
        self._caller = connection.client.host if connection.client else ""
        rate = server.config.limits.messages
        self._messages = Allowance(rate, 1, monotonic())
        # Refusing costs too, so a client that goes on at twice the rate is dropped.
        self._patience = Allowance(rate, 1, monotonic())

    def address(self) -> str | None:
        if self._server.config.public_url:
            return self._server.config.public_url
        if not is_loopback(self._connection.url.hostname or ""):
            return ""  # it came over a network or through a tunnel, so others can too
        return next(iter(self._server.listeners.outside_urls), None)

    @asynccontextmanager
    async def enter(self, code: str, member: str | None = None) -> AsyncIterator[Room]:
        """A guesser is refused right codes too, but a player at the same address is not."""
        allowance = self._server.wrong_codes.of(self._caller, monotonic())
        guessing = not allowance.has_one(monotonic())
        if guessing and member is None:
            raise Refused("too_many_codes")
        async with AsyncExitStack() as stack:
            try:
                room = await stack.enter_async_context(super().enter(code, member))
            except Refused as refusal:
                if refusal.reason["type"] in _NO_GUESS:
                    raise
                allowance.take(monotonic())
                if guessing:
                    raise Refused("too_many_codes") from None
                raise
            yield room

    def count_call(self, rationed: str) -> None:
        """Raises Refused if the caller's address has made too many of its kind."""
        now = monotonic()
        if not self._server.rations[rationed].of(self._caller, now).take(now):
            raise Refused("too_many_tables" if rationed == "new_tables" else "too_often")

    def count_message(self) -> Refused | None:
        now = monotonic()
        if self._messages.take(now):
            return None
        refusal = Refused("too_fast", count=self._server.config.limits.messages)
        if not self._patience.take(now):
            raise refusal
        return refusal
