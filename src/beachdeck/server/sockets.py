"""Carries a WebSocket to the host."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from beachdeck.host.given import Disconnected
from beachdeck.host.session import serve_client
from beachdeck.server.access import LimitedAccess, server_of
from beachdeck.server.transport import ImpatientProtocol


async def table_socket(socket: WebSocket) -> None:
    await socket.accept()
    with server_of(socket).metrics.sockets.track_inprogress():
        # In a task of its own, or each message would wake every middleware on the way here.
        await asyncio.create_task(
            serve_client(LimitedAccess(socket), socket.path_params["code"], _Connection(socket))
        )


class _Connection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._protocol: ImpatientProtocol = socket.state.protocol

    async def receive(self) -> str | None:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise Disconnected
        text: str | None = message.get("text")
        return text

    async def send(self, text: str) -> None:
        self._protocol.send_text(text)

    async def close(self, code: int) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(code)
