"""The routes, put together."""

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from beachdeck.server import decks, page_routes, record_routes, table_routes
from beachdeck.server.hall import Hall
from beachdeck.server.http import SafeHeaders, answer, hall_of, refuse
from beachdeck.server.sockets import table_socket
from beachdeck.tables.refused import Refused


async def health(request: Request) -> Response:
    await hall_of(request).check_store()
    return answer({"ok": True})


async def metrics(request: Request) -> Response:
    text = generate_latest(hall_of(request).metrics.registry)
    return Response(text, media_type=CONTENT_TYPE_LATEST)


def make_app(hall: Hall) -> Starlette:
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code}/ws", table_socket),
            Route("/healthz", health),
            *([Route("/metrics", metrics)] if hall.config.metrics else []),
            *table_routes.routes,
            *record_routes.routes,
            *decks.routes,
            *page_routes.routes(),
        ],
        middleware=[Middleware(SafeHeaders), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={Refused: refuse, HTTPException: refuse},
    )
    app.state.hall = hall
    return app
