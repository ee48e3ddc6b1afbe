"""Where the server listens, and so who can reach it."""

import errno
import secrets
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress

from beachdeck.server import lan

DEFAULT_PORT = 8765


class CannotListen(Exception):
    """The message names the address and the cause."""


class Listeners:
    def __init__(self, host: str, port: int | None, *, may_widen: bool) -> None:
        """With no port, it picks one as it opens."""
        self._host = host
        self._port = port
        self.picked_ports: list[int] = []  # at every start so far, the first one first
        self.serve: Callable[[socket.socket], Awaitable[None]] | None = None  # on one more
        self._everywhere = host in ("0.0.0.0", "::")
        # The hosts at which other devices reach it, the likeliest first.
        self._outside: list[str] = []
        # Whoever started the server is told this, and may then let the network in. Nothing in a
        # request would do instead: one that comes through a proxy can look just like theirs.
        self.owner_key = secrets.token_urlsafe(12) if may_widen and lan.is_loopback(host) else None

    def open(self, earlier_ports: list[int]) -> socket.socket:
        """A browser keeps a page's storage by its port, so one that served before comes first."""
        ports = [*earlier_ports, DEFAULT_PORT, 0] if self._port is None else [self._port]
        for port in ports:
            try:
                listener = _listen(self._host, port)
                break
            except (OSError, TypeError) as error:
                if port == ports[-1] or getattr(error, "errno", None) != errno.EADDRINUSE:
                    raise CannotListen(
                        f"Cannot listen on {self._host} port {port}: {error}"
                    ) from None
        picked, self._port = self._port is None, listener.getsockname()[1]
        self.picked_ports = list(dict.fromkeys([*earlier_ports, *[self._port] * picked]))
        if not lan.is_loopback(self._host):
            self._outside = lan.lan_addresses() if self._everywhere else [self._host]
        return listener

    def is_owner(self, key: str) -> bool:
        own = self.owner_key
        return own is not None and secrets.compare_digest(own.encode(), key.encode())

    async def widen(self) -> None:
        """Listen on the local network too."""
        assert self.serve
        for host in lan.lan_addresses():
            if host not in self._outside:
                with suppress(OSError):  # the other addresses may still do
                    listener = _listen(host, self._port or 0)
                    self._outside.append(host)
                    await self.serve(listener)

    @property
    def own_url(self) -> str:
        return self._url("127.0.0.1" if self._everywhere else self._host)

    @property
    def outside_urls(self) -> list[str]:
        return [self._url(host) for host in self._outside]

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self._port}"


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)
