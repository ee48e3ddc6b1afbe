"""What an operator may set."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Limits:
    name: int = 24  # characters
    message: int = 4096  # bytes
    body: int = 256 * 1024  # bytes
    messages: int = 100  # a second, a socket
    new_tables: int = 300  # a minute, an address
    wrong_codes: int = 60  # a minute, an address
    heavy_requests: int = 120  # a minute, an address: replays, reviews and deck files
    spectators: int = 50  # a table
    tabs: int = 10  # sockets, a player
    changes: int = 50_000  # a table, over all its games
    expire_days: float = 30


@dataclass(frozen=True)
class Config:
    limits: Limits = field(default_factory=Limits)
    # Where other devices reach the server: None if they cannot, "" if wherever they already did.
    address: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    metrics: bool = False
