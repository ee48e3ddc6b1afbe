"""What an operator may set."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from beachdeck.host.given import TableLimits


@dataclass(frozen=True)
class Limits(TableLimits):
    new_tables: int = 300  # a minute, an address
    wrong_codes: int = 60  # a minute, an address
    expire_days: float = 30


@dataclass(frozen=True)
class Config:
    limits: Limits = field(default_factory=Limits)
    public_url: str | None = None  # with no slash at its end
    trusted_proxies: tuple[str, ...] = ()
    metrics: bool = False

    @property
    def sub_path(self) -> str:
        """The path that a proxy serves the page under, such as "/cards", or else ""."""
        return urlsplit(self.public_url or "").path
