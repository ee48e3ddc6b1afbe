"""The routes, put together."""

import mimetypes

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from beachdeck import page
from beachdeck.host import calls
from beachdeck.host.routes import GROUP_ROUTES, ROUTES
from beachdeck.server import device_calls, invitations, print_calls
from beachdeck.server.access import server_of
from beachdeck.server.http import SafeHeaders, http_route, refuse, respond
from beachdeck.server.server import Server
from beachdeck.server.sockets import table_socket
from beachdeck.store import StoreError
from beachdeck.tables.refused import Refused

CALLS = [*ROUTES, *GROUP_ROUTES, *device_calls.ROUTES, *print_calls.ROUTES, *invitations.ROUTES]
SCREENS = ("/", "/t/{code}", "/replay", "/deck/{name}")

# The Windows registry may say otherwise, and a browser then refuses the modules.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("image/svg+xml", ".svg")


async def health(request: Request) -> Response:
    await server_of(request).check_store()
    return respond(calls.answer({"ok": True}))


async def metrics(request: Request) -> Response:
    text = generate_latest(server_of(request).metrics.registry)
    return Response(text, media_type=CONTENT_TYPE_LATEST)


def make_app(server: Server) -> Starlette:
    sub_path = server.config.sub_path
    root = f"{sub_path}/"
    settings: dict[str, object] = {"version": page.version()}
    index = page.index_html(root, settings)

    async def screen(_: Request) -> Response:
        return HTMLResponse(index)

    async def version(_: Request) -> Response:
        return respond(calls.answer(settings))

    routes: list[BaseRoute] = [
        WebSocketRoute("/api/tables/{code}/ws", table_socket),
        *map(http_route, CALLS),
        Route("/healthz", health),
        Route("/version.json", version),
        *[Route(path, screen) for path in SCREENS],
        *[Mount(f"/{name}", StaticFiles(directory=path)) for name, path in page.folders().items()],
    ]
    app = Starlette(
        routes=[
            *routes,
            *([Route("/metrics", metrics)] if server.config.metrics else []),
            # Some proxies take the sub-path off, and some leave it on.
            *([Route(sub_path, screen), Mount(sub_path, routes=routes)] if sub_path else []),
        ],
        middleware=[
            Middleware(SafeHeaders, page.security_policy(root)),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers={Refused: refuse, StoreError: refuse, HTTPException: refuse},
    )
    app.state.server = server
    return app
