"""A WebSocket from its hello to its close."""

import asyncio
import random
from time import monotonic
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from beachdeck.server import coaching
from beachdeck.server.client import Client
from beachdeck.server.door import admitted
from beachdeck.server.hall import Hall, member_of
from beachdeck.server.http import address_of, hall_of
from beachdeck.server.rates import Allowance
from beachdeck.server.refusals import decode
from beachdeck.server.room import Room
from beachdeck.tables.commands import AddSeat, Command, Move, Rename, SetSeat, TableCommand
from beachdeck.tables.feed import Feed
from beachdeck.tables.lobby import checked_name
from beachdeck.tables.refused import Refused

HELLO_SECONDS = 10
PING_SECONDS = 2
# Drawn from a range, so that sockets that fell quiet together are not pinged together.
QUIET_SECONDS = (4, 6)


class Hello(Command):
    token: str | None = None


class Pong(Command):
    id: Any = None


_decoder: "msgspec.json.Decoder[Command]" = msgspec.json.Decoder(
    Hello | Pong | coaching.Hint | coaching.Debrief | TableCommand
)


async def table_socket(socket: WebSocket) -> None:
    await socket.accept()
    hall, client = hall_of(socket), Client(socket)
    try:
        with hall.metrics.sockets.track_inprogress():
            member = await _greet(hall, socket)
            client.feed = Feed(member)
            code = socket.path_params["code"]
            async with admitted(hall, code, address_of(socket), member) as room:
                await _Sitting(room, client, socket).run()
    except Refused as refusal:
        await client.dismiss(refusal)
    except WebSocketDisconnect:
        pass


async def _greet(hall: Hall, socket: WebSocket) -> str | None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = _command(hall, await _receive(socket))
    except TimeoutError:
        raise Refused("no_hello") from None
    if not isinstance(hello, Hello):
        raise Refused("no_hello")
    return None if hello.token is None else member_of(hello.token)


async def _receive(socket: WebSocket) -> bytes | None:
    """The next message; None if it is not text."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | None = message.get("text")
    return None if text is None else text.encode()


def _command(hall: Hall, data: bytes | None) -> Command:
    if data is None:
        raise Refused("malformed", detail="it must be text")
    if len(data) > hall.config.limits.message:
        raise Refused("too_large", count=hall.config.limits.message)
    return decode(_decoder, data)


class _Sitting:
    """A client's time in a room."""

    def __init__(self, room: Room, client: Client, socket: WebSocket) -> None:
        self._room = room
        self._client = client
        self._socket = socket
        self._hall = room.hall
        rate = self._hall.config.limits.messages
        self._allowance = Allowance(rate, 1, monotonic())
        # Refusing costs too, so a client that goes on at twice the rate is dropped.
        self._patience = Allowance(rate, 1, monotonic())
        self._coach = coaching.Coach(room, client)

    async def run(self) -> None:
        room, client, most = self._room, self._client, self._hall.config.limits.spectators
        if client.member is None and room.spectators() >= most:
            raise Refused("too_many_spectators", count=most)
        pinger = self._hall.spawn(self._keep_pinging())
        try:
            await room.enter(client)
            while True:
                await self._hear(await _receive(self._socket))
        finally:
            pinger.cancel()
            await room.leave(client)

    async def _keep_pinging(self) -> None:
        """A race needs round trips. Elsewhere a ping is a sign of life, as any message is."""
        client, racing = self._client, self._room.table.game.real_time
        while True:
            await client.ping(monotonic())
            await asyncio.sleep(PING_SECONDS)
            quiet = random.uniform(*QUIET_SECONDS)
            while not racing and (wait := client.last_sent + quiet - monotonic()) > 0:
                await asyncio.sleep(wait)

    async def _hear(self, data: bytes | None) -> None:
        now, command = monotonic(), None
        allowed = self._allowance.take(now)
        too_fast = None if allowed else Refused("too_fast", count=self._hall.config.limits.messages)
        if too_fast and not self._patience.take(now):
            raise too_fast
        try:
            command = _command(self._hall, data)
            if isinstance(command, Pong):
                await self._pong(command, now)
            elif too_fast:
                raise too_fast
            else:
                await self._obey(command)
        except Refused as refusal:
            self._hall.metrics.refusals.inc()
            move = command.move if isinstance(command, Move) else None
            await self._client.refuse(refusal, self._room.table, move)

    async def _obey(self, command: Command) -> None:
        if isinstance(command, Hello):
            raise Refused("malformed", detail="hello comes once")
        if isinstance(command, coaching.Hint | coaching.Debrief):
            self._coach.ask(command)
            return
        if isinstance(command, AddSeat | SetSeat | Rename) and command.name is not None:
            command.name = checked_name(command.name, self._hall.config.limits.name)
        await self._room.obey(self._client, command)

    async def _pong(self, pong: Pong, now: float) -> None:
        if self._client.pong(pong.id, now) and self._room.table.game.real_time:
            if not self._client.is_timed:
                await self._client.ping(now)
            await self._room.attend()
