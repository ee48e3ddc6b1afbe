"""Where the devices of a site's players find each other."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from beachdeck.site.errors import SiteError

# From the pinned Trystero's own list. One that works is enough.
RELAYS = (
    "wss://nos.lol",
    "wss://nostr.robosats.org",
    "wss://cdn.satellite.earth",
    "wss://relay.nostr.dev.br",
    "wss://relay.routstr.com",
)
ICE = ("stun:stun.cloudflare.com:3478", "stun:stun.l.google.com:19302")

_HOST = r"(?:[a-zA-Z0-9.-]+|\[[0-9a-fA-F:]+\])"
_RELAY = re.compile(rf"(?P<origin>wss?://{_HOST}(?::(?P<port>[0-9]+))?)(?:/[^\s#]*)?")
_STUN = re.compile(rf"stun:{_HOST}:(?P<port>[0-9]+)")
_TURN = re.compile(
    rf"(?P<scheme>turns?):(?P<user>[^:]+):(?P<password>.+)@"
    rf"(?P<address>{_HOST}:(?P<port>[0-9]+)(?:\?transport=(?:udp|tcp))?)"
)


class Meeting(NamedTuple):
    relays: list[str]
    ice: list[dict[str, str]]  # as WebRTC takes them

    def origins(self) -> list[str]:
        """For the content security policy, which has no way to name an IPv6 address."""
        origins = [_matched(_RELAY, url, "")["origin"] for url in self.relays]
        return [each.partition("//")[0] if "[" in each else each for each in origins]


def meeting_from(relays: Sequence[str], ice: Sequence[str]) -> Meeting | None:
    """From the values of the flags. None if devices are not to meet."""
    servers = [_ice_server(url) for url in _chosen("--ice", ice, ICE)]
    urls = _chosen("--relay", relays, RELAYS)
    for url in urls:
        _matched(_RELAY, url, f"--relay takes wss://HOST, ws://HOST or none, not {url!r}.")
    return Meeting(urls, servers) if urls else None


def _chosen(flag: str, given: Sequence[str], usual: Sequence[str]) -> list[str]:
    if "none" in given and len(set(given)) > 1:
        raise SiteError(f"{flag} none cannot go with another {flag}.")
    return [url for url in dict.fromkeys(given or usual) if url != "none"]


def _ice_server(url: str) -> dict[str, str]:
    fault = f"--ice takes stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or none, not {url!r}."
    if url.startswith("stun:"):
        return {"urls": _matched(_STUN, url, fault)[0]}
    turn = _matched(_TURN, url, fault)
    urls = f"{turn['scheme']}:{turn['address']}"
    return {"urls": urls, "username": unquote(turn["user"]), "credential": turn["password"]}


def _matched(pattern: re.Pattern[str], url: str, fault: str) -> re.Match[str]:
    found = pattern.fullmatch(url)
    if not found or not 0 < int(found["port"] or 443) < 2**16:
        raise SiteError(fault)
    return found
