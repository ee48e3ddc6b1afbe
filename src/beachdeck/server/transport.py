"""Uvicorn's WebSocket, made to drop a client that stops reading rather than wait for it."""

import asyncio
import random
import weakref

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

UNREAD_BYTES = 1024 * 1024
# Drawn from a range, so that sockets that opened together are not pinged together.
KEEPALIVE_SECONDS = (6, 10)


class ImpatientProtocol(WebSocketsSansIOProtocol):
    _heard = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=UNREAD_BYTES)
        self.ping_interval = random.uniform(*KEEPALIVE_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # it holds its owner, in a cycle (see `collector.py`)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["state"]["protocol"] = weakref.proxy(self)

    def send_text(self, text: str) -> None:
        """It never waits. Through ASGI's layers, the same costs a tenth of a busy server's time."""
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.conn.send_text(text.encode())
            self.transport.write(b"".join(self.conn.data_to_send()))

    def data_received(self, data: bytes) -> None:
        self._heard = True
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        """A client that has spoken since the last look is plainly there."""
        if self._heard:
            self._heard = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def pause_writing(self) -> None:
        self.transport.abort()

    def keepalive_timeout(self) -> None:
        # A polite close would wait for ever to flush, and the dead socket would keep its seat.
        self.transport.abort()
