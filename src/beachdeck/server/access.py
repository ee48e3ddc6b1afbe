"""A server counts what each address does, and slows anyone who guesses at codes."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from time import monotonic

from starlette.requests import HTTPConnection
from starlette.responses import Response

from beachdeck.host.access import UntrustedAccess
from beachdeck.host.calls import Call
from beachdeck.host.room import Room
from beachdeck.server.expiry import DEVICE_DAYS
from beachdeck.server.lan import is_loopback
from beachdeck.server.server import Server
from beachdeck.store.calendar import DAY
from beachdeck.tables.refused import Refused

# A right code can get these too, so they say nothing of guessing.
_NO_GUESS = {"not_stored", "table_damaged", "table_closed"}
_COOKIE = "beachdeck-"
_MOST_COOKIES = 20


def server_of(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


class LimitedAccess(UntrustedAccess):
    def __init__(self, connection: HTTPConnection) -> None:
        self.server = server = server_of(connection)
        super().__init__(server.host)
        self._connection = connection
        self._caller = connection.client.host if connection.client else ""
        self._cookie: tuple[str, str] | None = None

    def address(self) -> str | None:
        if self.server.config.public_url:
            return self.server.config.public_url
        if not is_loopback(self._connection.url.hostname or ""):
            return ""  # it came over a network or through a tunnel, so others can too
        return next(iter(self.server.listeners.outside_urls), None)

    def device_secrets(self) -> list[str]:
        """Those in the browser's cookies, if it is our own page that asks."""
        # SameSite lets a page on another port of this host through. It cannot send this header,
        # though, without a permission that we give to nobody.
        if "x-beachdeck" not in self._connection.headers:
            raise Refused("other_site")
        cookies = self._connection.cookies
        return [cookies[name] for name in cookies if name.startswith(_COOKIE)][-_MOST_COOKIES:]

    def set_device_secret(self, device: str, secret: str) -> None:
        # All the ports of a host share its cookies, so each server's needs a name of its own.
        self._cookie = (_COOKIE + device[:8], secret)

    def add_cookie_to(self, response: Response) -> None:
        if self._cookie:
            config = self.server.config
            response.headers["cache-control"] = "no-store"
            response.set_cookie(
                *self._cookie,
                max_age=DEVICE_DAYS * DAY,
                path=f"{config.sub_path}/api/device",
                secure=self._connection.url.scheme == "https",
                httponly=True,
                samesite="strict",
            )

    @asynccontextmanager
    async def enter(self, code: str, member: str | None = None) -> AsyncIterator[Room]:
        """A guesser is refused right codes too, but a player at the same address is not."""
        allowance = self.server.wrong_codes.of(self._caller, monotonic())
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
        if not self.server.rations[rationed].of(self._caller, now).take(now):
            raise Refused("too_many_tables" if rationed == "new_tables" else "too_often")


def limited(call: Call) -> LimitedAccess:
    """For a call that only a server has."""
    assert isinstance(call.access, LimitedAccess)
    return call.access
