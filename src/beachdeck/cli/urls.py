"""Web addresses that are given as flags."""

import re

from beachdeck.cli.errors import UserError


def checked_url(flag: str, url: str) -> str:
    """With no slash at its end."""
    if not url.startswith(("http://", "https://")):
        raise UserError(f"{flag} must start with http:// or https://, not {url!r}.")
    if not re.fullmatch(r"https?://[^/?#\s]+(/[\w.~-]+)*/*", url):
        raise UserError(f"{flag} takes a host and a plain path, with no ? or #, not {url!r}.")
    return url.rstrip("/")
