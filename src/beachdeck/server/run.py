"""Runs the server until it is told to stop."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable

import uvicorn
from starlette.applications import Starlette

from beachdeck.server.app import make_app
from beachdeck.server.collector import keep_collecting
from beachdeck.server.config import Config
from beachdeck.server.listeners import Listeners
from beachdeck.server.server import Server
from beachdeck.server.transport import ImpatientProtocol
from beachdeck.store import open_store
from beachdeck.store.notes import read_note, write_note


def run(database: str, config: Config, listeners: Listeners, ready: Callable[[], None]) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(database, config, listeners, ready))


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Uvicorn logs tracebacks for a frame that is not UTF-8, and a request that a stop cuts off."""
    cut_off = record.exc_info and record.exc_info[0] is asyncio.CancelledError
    return not cut_off and "UTF-8" not in str(record.msg)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.SelectorEventLoop()  # psycopg cannot use the default one
    import uvloop

    return uvloop.new_event_loop()


async def _serve(
    database: str, config: Config, listeners: Listeners, ready: Callable[[], None]
) -> None:
    async def serve_too(listener: socket.socket) -> None:
        listening = web.servers  # which `startup` forgets, though `shutdown` must close them
        await web.startup([listener])
        web.servers += listening

    store = await open_store(database)
    try:
        # After the store, so that a start which is refused never takes the port.
        listener = listeners.open(await read_note(store, "ports") or [])
        await write_note(store, "ports", listeners.picked_ports)
        address = config.public_url or next(iter(listeners.outside_urls), listeners.own_url)
        await write_note(store, "address", address)
        server = Server(store, config, listeners)
        app = make_app(server)
        listeners.serve = serve_too
        web = uvicorn.Server(_settings(app, config))
        # Uvicorn hands a signal back to these when it is done, and by default they would kill.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, web.handle_exit)
        async with server.running():
            server.services.spawn(keep_collecting(lambda: len(web.server_state.connections)))
            ready()
            await web.serve([listener])
    finally:
        await store.aclose()


def _settings(app: Starlette, config: Config) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(config.trusted_proxies),
        forwarded_allow_ips=list(config.trusted_proxies),
        ws=ImpatientProtocol,
        # Larger than the limit, so that a message a little too long gets a refusal in words.
        ws_max_size=max(config.limits.message, config.limits.body) * 4,
        ws_ping_timeout=10,
        # Compression costs about 50 kB a socket, and a state is small.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )
