"""A connection to a table, from its hello to its close."""

import asyncio
import random
from typing import Any

import msgspec

from beachdeck.host import coaching
from beachdeck.host.access import Access
from beachdeck.host.client import Client
from beachdeck.host.given import Connection, Disconnected
from beachdeck.host.refusals import decode, too_large
from beachdeck.host.room import Room
from beachdeck.store import StoreError
from beachdeck.tables.commands import (
    AddPlayer,
    AddSeat,
    Command,
    Move,
    React,
    Rename,
    SetSeat,
    TableCommand,
)
from beachdeck.tables.feed import Feed
from beachdeck.tables.names import checked_name
from beachdeck.tables.refused import Refused

HELLO_SECONDS = 10
PING_SECONDS = 2
# Drawn from a range, so that sockets that fell quiet together are not pinged together.
QUIET_SECONDS = (4, 6)


class Hello(Command):
    """Comes first. With no token, the client watches."""

    token: str | None = None


class Pong(Command):
    """Answers a `ping`."""

    id: Any = None


class Loading(Command):
    """While a player's pictures load, for 30 seconds at most, no bot moves and no clock runs."""

    done: bool


FromClient = Hello | Pong | Loading | React | coaching.Hint | coaching.Debrief | TableCommand
_decoder: "msgspec.json.Decoder[Command]" = msgspec.json.Decoder(FromClient)


async def serve_client(access: Access, code: str, connection: Connection) -> None:
    """Serve one client, and return when it has gone or been sent away."""
    client = Client(connection, access.host.services.clock)
    try:
        token = (await _hello(access, connection)).token
        member = None if token is None else await access.member_for(token, code)
        client.token, client.feed = token or "", Feed(member)
        async with access.enter(code, member) as room:
            await _Session(access, room, client).run(connection)
    except Refused as refusal:
        await client.dismiss(refusal)
    except StoreError as error:
        await client.dismiss(access.host.services.store_failed(error))
    except Disconnected:
        pass


async def _hello(access: Access, connection: Connection) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = _command(access, await connection.receive())
    except TimeoutError:
        raise Refused("no_hello") from None
    if not isinstance(hello, Hello):
        raise Refused("no_hello")
    return hello


def _command(access: Access, text: str | None) -> Command:
    if text is None:
        raise Refused("malformed", detail="it must be text")
    data, most = text.encode(), access.host.services.limits.message
    if len(data) > most:
        raise too_large(most)
    return decode(_decoder, data)


class _Session:
    """A client's time in a room."""

    def __init__(self, access: Access, room: Room, client: Client) -> None:
        self._access = access
        self._room = room
        self._client = client
        self._services = room.services
        self._coach = coaching.Coach(room, client)
        self._pinger: asyncio.Handle | None = None

    async def run(self, connection: Connection) -> None:
        room, client, most = self._room, self._client, self._services.limits.spectators
        room.require_playable()
        if client.member is None and room.spectators() >= most:
            raise Refused("too_many_spectators", count=most)
        try:
            await room.enter(client)
            self._ping()
            while True:
                await self._hear(await connection.receive())
        finally:
            if self._pinger:
                self._pinger.cancel()
                self._pinger = None
            self._coach.stop()
            await room.leave(client)

    def _ping(self) -> None:
        self._services.spawn(self._client.ping())
        self._pinger = self._services.clock.call_later(PING_SECONDS, self._ping_if_due)

    def _ping_if_due(self) -> None:
        """A race needs round trips. Elsewhere a ping is a sign of life, as any message is."""
        clock = self._services.clock
        wait = self._client.last_sent + random.uniform(*QUIET_SECONDS) - clock.now()
        if wait > 0 and not self._room.table.pacing.holds_moves:
            self._pinger = clock.call_later(wait, self._ping_if_due)
        else:
            self._ping()

    async def _hear(self, text: str | None) -> None:
        too_fast, command = self._access.count_message(), None
        try:
            command = _command(self._access, text)
            if isinstance(command, Pong):
                await self._pong(command)
            elif too_fast:
                raise too_fast
            else:
                self._access.permit(command)
                await self._obey(command)
        except Refused as refusal:
            self._services.watcher.refused()
            move = command if isinstance(command, Move) else None
            await self._client.refuse(refusal.with_traceback(None), self._room.table, move)

    async def _obey(self, command: Command) -> None:
        if isinstance(command, Hello):
            raise Refused("malformed", detail="hello comes once")
        if isinstance(command, coaching.Hint | coaching.Debrief):
            return self._coach.ask(command)
        if isinstance(command, Loading):
            return await self._room.note_loading(self._client, command.done)
        if isinstance(command, React):
            return await self._room.react(self._client, command.reaction)
        if isinstance(command, AddPlayer | AddSeat | SetSeat | Rename) and command.name is not None:
            command.name = checked_name(command.name, self._services.limits.name)
        return await self._room.obey(self._client, command)

    async def _pong(self, pong: Pong) -> None:
        if self._client.pong(pong.id) and self._room.table.pacing.holds_moves:
            if not self._client.is_timed:
                await self._client.ping()
            await self._room.attend()
        elif self._room.table.pacing.patience:
            await self._room.tell_presence()  # three days may be up
