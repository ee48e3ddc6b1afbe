"""Carries HTTP requests to the host, with bounded bodies and safe headers."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack

from starlette import routing
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from beachdeck.host.calls import Answer, Call, Route, answer, refusal_answer
from beachdeck.host.refusals import too_large
from beachdeck.server.access import LimitedAccess, server_of
from beachdeck.store import StoreError
from beachdeck.tables.refused import Refused


def http_route(route: Route) -> routing.Route:
    async def endpoint(request: Request) -> Response:
        access = LimitedAccess(request)
        if route.rationed:
            access.count_call(route.rationed)
        call = Call(access, request.path_params, request.query_params, b"")
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        call.token = token.strip() if scheme.lower() == "bearer" else ""
        async with AsyncExitStack() as stack:
            chunks = _body(request, route)
            if route.spooled:
                spooling = server_of(request).spool.file_of(chunks)
                call.spooled = await stack.enter_async_context(spooling)
            else:
                call.body = b"".join([chunk async for chunk in chunks])
            work = route.run(call)
            response = respond(await (_while_wanted(request, work) if route.droppable else work))
        access.add_cookie_to(response)
        return response

    return routing.Route(route.path, endpoint, methods=[route.method])


async def _body(request: Request, route: Route) -> AsyncIterator[bytes]:
    limit, size = max(server_of(request).config.limits.body, route.most_bytes), 0
    declared = request.headers.get("content-length", "")
    if route.spooled and declared.isdecimal() and int(declared) > limit:
        raise too_large(limit)
    try:
        async for chunk in request.stream():
            size += len(chunk)
            if size > limit:
                raise too_large(limit)
            yield chunk
    except ClientDisconnect:
        raise Refused("malformed", detail="it was cut off") from None


async def _while_wanted(request: Request, work: Awaitable[Answer]) -> Answer:
    # Once the body is read, the only message left to receive is that the caller has gone.
    working, gone = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, gone], return_when=asyncio.FIRST_COMPLETED)
        return working.result() if working.done() else Answer(b"", 204)
    finally:
        working.cancel()
        gone.cancel()


def respond(given: Answer) -> Response:
    saved_as = {"content-disposition": f'attachment; filename="{given.filename}"'}
    headers = saved_as if given.filename else {}
    if given.warnings:
        headers["beachdeck-warnings"] = json.dumps(given.warnings)  # in ASCII
    if given.lasting:
        headers["cache-control"] = "private, max-age=86400"
    return Response(given.body, given.status, headers, given.media_type)


async def refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, StoreError):
        error = server_of(request).services.store_failed(error)
    if isinstance(error, Refused):
        return respond(refusal_answer(error))
    assert isinstance(error, HTTPException)
    response = respond(answer({"error": error.detail}, error.status_code))
    response.headers.update(error.headers or {})
    return response


class SafeHeaders:
    def __init__(self, app: ASGIApp, policy: str) -> None:
        self._app = app
        self._headers = {
            "content-security-policy": f"{policy}; frame-ancestors 'none'",
            "referrer-policy": "no-referrer",
            "x-content-type-options": "nosniff",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                # Code is checked each time, so that an upgrade never mixes old and new modules.
                is_art = "/art/" in scope["path"] and message["status"] < 400
                headers.setdefault("cache-control", "max-age=86400" if is_art else "no-cache")
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
