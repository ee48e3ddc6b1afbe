"""The calls that only a server has: they help other devices to reach a table."""

import io
import socket
from collections.abc import Awaitable, Callable

import segno
from msgspec import Struct

from beachdeck.host.calls import Answer, Call, Route
from beachdeck.server.listeners import Listeners
from beachdeck.tables.refused import Refused

LONGEST_LINK = 400


class Owner(Struct):
    key: str


class Address(Struct):
    address: str


async def qr_code(call: Call) -> Answer:
    """The page gives the link, since behind a tunnel only the page knows its own address.

    One that holds a secret is posted, since a proxy may log addresses.
    """
    link = call.body.decode(errors="replace") or call.query.get("link", "")
    if not link.startswith(("http://", "https://")) or len(link) > LONGEST_LINK:
        raise Refused("malformed", detail="`link` must be a web address")
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", border=3, light="white", omitsize=True)
    return Answer(picture.getvalue(), media_type="image/svg+xml")


def routes(listeners: Listeners, serve: Callable[[socket.socket], Awaitable[None]]) -> list[Route]:
    async def let_in(call: Call, asked: Owner) -> Address:
        if not listeners.is_owner(asked.key):
            raise Refused("owner_only")
        await listeners.widen(serve)
        if not listeners.outside_urls:
            raise Refused("no_network")
        print(f"Other devices open {listeners.outside_urls[0]}", flush=True)
        return Address(listeners.outside_urls[0])

    return [
        *[Route(method, "/api/qr.svg", qr_code, "heavy_requests") for method in ("GET", "POST")],
        Route("POST", "/api/lan", let_in),
    ]
