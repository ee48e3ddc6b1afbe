"""What the HTTP routes share: bounded bodies, JSON answers, refusals and headers."""

from collections.abc import Callable
from time import monotonic
from typing import Any, TypeVar

import msgspec
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from beachdeck.core.errors import SetupError
from beachdeck.core.registry import find_game
from beachdeck.core.rules import Rules
from beachdeck.server.hall import Hall
from beachdeck.server.refusals import decode, explain
from beachdeck.tables.refused import Refused

T = TypeVar("T")

_STATUSES = {
    "wrong_token": 403,
    "host_only": 403,
    "no_such_table": 404,
    "no_such_game": 404,
    "not_found": 404,
    "already_started": 409,
    "not_over": 409,
    "table_full": 409,
    "too_large": 413,
    "too_often": 429,
    "too_many_codes": 429,
    "too_many_tables": 429,
    "not_stored": 503,
}
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def game_of(request: Request) -> type[Rules[Any]]:
    try:
        return find_game(request.path_params["name"])
    except SetupError:
        raise Refused("not_found") from None


def whole_number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text is not None and not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refused("malformed", detail=f"`{name}` must be a whole number")
    return None if text is None else int(text)


async def read_body(request: Request) -> bytes:
    limit, body = hall_of(request).config.limits.body, bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise Refused("too_large", count=limit)
    except ClientDisconnect:
        raise Refused("malformed", detail="it was cut off") from None
    return bytes(body)


async def read_json(request: Request, shape: type[T]) -> T:
    return decode(msgspec.json.Decoder(shape), await read_body(request))


def count_as_heavy(request: Request) -> None:
    now = monotonic()
    if not hall_of(request).heavy_requests.of(address_of(request), now).take(now):
        raise Refused("too_often")


async def run_heavy(request: Request, work: Callable[..., T], *arguments: Any) -> T:
    """Do something slow in a worker process, as often as an address is allowed to."""
    count_as_heavy(request)
    return await hall_of(request).slow_workers.run(work, *arguments)


def answer(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")


async def refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return Response(
            msgspec.json.encode({"error": error.detail}),
            error.status_code,
            error.headers,
            "application/json",
        )
    assert isinstance(error, Refused)
    return answer(explain(error), _STATUSES.get(error.reason["type"], 400))


class SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # Code is checked each time, so that an upgrade never mixes old and new modules.
                is_art = "/art/" in scope["path"] and message["status"] < 400
                headers["cache-control"] = "max-age=86400" if is_art else "no-cache"
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
