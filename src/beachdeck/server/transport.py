"""Uvicorn's WebSocket, made to drop a client that stops reading rather than wait for it."""

import asyncio
import random

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

UNREAD_BYTES = 1024 * 1024
# Drawn from a range, so that sockets that opened together are not pinged together.
KEEPALIVE_SECONDS = (4, 8)


class ImpatientProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=UNREAD_BYTES)
        self.ping_interval = random.uniform(*KEEPALIVE_SECONDS)

    def pause_writing(self) -> None:
        self.transport.abort()

    def keepalive_timeout(self) -> None:
        # A polite close would wait for ever to flush, and the dead socket would keep its seat.
        self.transport.abort()
