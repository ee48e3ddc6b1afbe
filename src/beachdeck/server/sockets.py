"""Carries a WebSocket to the host."""

from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from beachdeck.host.given import Disconnected
from beachdeck.host.session import serve_client
from beachdeck.server.access import LimitedAccess, server_of


async def table_socket(socket: WebSocket) -> None:
    await socket.accept()
    with server_of(socket).metrics.sockets.track_inprogress():
        await serve_client(LimitedAccess(socket), socket.path_params["code"], _Connection(socket))


class _Connection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def receive(self) -> str | None:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise Disconnected
        text: str | None = message.get("text")
        return text

    async def send(self, text: str) -> None:
        """A socket whose buffer fills is dropped (see `transport.py`), so this never waits."""
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send({"type": "websocket.send", "text": text})

    async def close(self, code: int) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(code)
