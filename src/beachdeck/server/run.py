"""Runs the server until it is told to stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable

import uvicorn

from beachdeck.server.app import make_app
from beachdeck.server.collector import keep_collecting
from beachdeck.server.config import Config
from beachdeck.server.hall import Hall
from beachdeck.server.transport import ImpatientProtocol
from beachdeck.store import open_store


def run(
    database: str, listen: Callable[[], tuple[socket.socket, Config]], ready: Callable[[], None]
) -> None:
    """`listen` is called once the store is open, so that a refused start never takes the port."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(database, listen, ready))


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
    database: str, listen: Callable[[], tuple[socket.socket, Config]], ready: Callable[[], None]
) -> None:
    store = await open_store(database)
    try:
        listener, config = listen()
        hall = Hall(store, config)
        server = uvicorn.Server(_settings(hall))
        # Uvicorn hands a signal back to these when it is done, and by default they would kill.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        async with hall.running():
            gc.freeze()  # what is loaded by now lives for ever
            hall.spawn(keep_collecting())
            ready()
            await server.serve([listener])
    finally:
        await store.aclose()


def _settings(hall: Hall) -> uvicorn.Config:
    config = hall.config
    return uvicorn.Config(
        make_app(hall),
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
