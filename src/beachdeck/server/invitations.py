"""The calls that only a server has: they help other devices to reach a table."""

import io

import segno
from msgspec import Struct

from beachdeck.host.calls import Answer, Call, Route
from beachdeck.server.access import limited
from beachdeck.tables.refused import Refused

LONGEST_LINK = 400


class Owner(Struct):
    key: str


class Address(Struct):
    address: str


async def qr_code(call: Call) -> Answer:
    """`?link=URL`, or the body, as a QR code.

    The page gives the link, since behind a tunnel only the page knows its own address.
    One that holds a secret is posted, since a proxy may log addresses.
    """
    link = call.body.decode(errors="replace") or call.query.get("link", "")
    if not link.startswith(("http://", "https://")) or len(link) > LONGEST_LINK:
        raise Refused("malformed", detail="`link` must be a web address")
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", border=3, light="white", omitsize=True)
    return Answer(picture.getvalue(), media_type="image/svg+xml")


async def let_in(call: Call, asked: Owner) -> Address:
    """Lets the local network in, for whoever started the server."""
    listeners = limited(call).server.listeners
    if not listeners.is_owner(asked.key):
        raise Refused("owner_only")
    await listeners.widen()
    if not listeners.outside_urls:
        raise Refused("no_network")
    print(f"Other devices open {listeners.outside_urls[0]}", flush=True)
    return Address(listeners.outside_urls[0])


ROUTES = [
    *[Route(method, "/api/qr.svg", qr_code, "heavy_requests") for method in ("GET", "POST")],
    Route("POST", "/api/lan", let_in),
]
