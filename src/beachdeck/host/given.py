"""What the host is given by whatever runs it."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar

from beachdeck.store import EditionRow, EditionUse, Row

T = TypeVar("T")

# Work waits only behind its own kind: a bot's move or a hint, a file or a replay, or a review.
Lane = Literal["play", "quick", "long"]


class Store(Protocol):
    """The part of `beachdeck.store.Store` that tables are played on."""

    async def append(self, row: Row, *, leased: bool = False) -> None: ...

    async def read(self, code: str, after: int = 0) -> list[str]: ...

    async def keep_edition(self, row: EditionRow, space: int) -> bool: ...

    async def use_edition(self, use: EditionUse) -> None: ...

    async def edition_about(self, edition: str) -> str | None: ...

    async def edition_pictures(self, edition: str) -> bytes | None: ...


class Disconnected(Exception):
    """The other end of a connection has gone."""


class Connection(Protocol):
    """A line to one client at one table."""

    async def receive(self) -> str | None:
        """The next message, or None for one that is not text. Raises Disconnected."""

    async def send(self, text: str) -> None:
        """Never waits for the client, and does nothing once it has gone."""

    async def close(self, code: int) -> None: ...


class Thinker(Protocol):
    """Somewhere to do slow work without holding up a table."""

    # The share of a full search that is quick enough there.
    effort: float
    # Whether Pillow is there. If not, the page has drawn every picture afresh itself.
    draws_pictures: bool

    async def run(self, lane: Lane, work: Callable[..., T], *arguments: Any) -> T:
        """The work and its result may be pickled. Cancelling this stops the work."""


class Clock:
    """The real one."""

    def now(self) -> float:
        """Seconds that only ever rise."""
        return time.monotonic()

    def unix_time(self) -> float:
        return time.time()

    def call_later(self, seconds: float, action: Callable[[], object]) -> asyncio.Handle:
        return asyncio.get_running_loop().call_later(seconds, action)


class Watcher:
    """Is told of what an operator may want to count. This one counts nothing."""

    def stored(self, seconds: float) -> None:
        pass

    def store_failed(self) -> None:
        pass

    def refused(self) -> None:
        pass


@dataclass(frozen=True)
class TableLimits:
    name: int = 24  # characters
    message: int = 4096  # bytes
    messages: int = 100  # a second, a socket
    body: int = 256 * 1024  # bytes
    heavy_requests: int = 120  # a minute, an address: replays, reviews and deck files
    spectators: int = 50  # a table
    tabs: int = 10  # sockets, a player
    changes: int = 50_000  # a table, over all its games
    edition_space: int = 500  # megabytes, for all editions; 0 takes none
