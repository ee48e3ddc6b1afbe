"""A server's part among others on one database: it listens, and keeps its leases."""

import asyncio
import statistics
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING

import msgspec

from beachdeck.server import notices
from beachdeck.store import SharedStore, StoreError

if TYPE_CHECKING:
    from beachdeck.server.hall import Hall
    from beachdeck.server.room import Room

RENEW_SECONDS = 0.5


class Cluster:
    def __init__(self, hall: "Hall", store: SharedStore) -> None:
        self.store = store
        self.relay_seconds = 0.0
        self._hall = hall
        self._echoes: deque[float] = deque(maxlen=5)

    def publish(self, notice: notices.Notice) -> None:
        self._hall.spawn(self.store.publish(msgspec.json.encode(notice).decode()))

    async def renew(self, rooms: "Collection[Room]") -> None:
        asked = monotonic()
        standings = await self.store.renew([room.table.code for room in rooms])
        for room in rooms:
            if room.peers and not room.closed:
                self._hall.spawn(room.peers.renew(standings[room.table.code], asked))

    async def keep_leases(self) -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            if rooms := [room for room in self._hall.rooms.values() if room.clients]:
                try:
                    await self.renew(rooms)
                except StoreError as error:
                    self._hall.store_failed(error)
                else:
                    self.publish(notices.Echo(self.store.server, "", monotonic()))

    async def listen(self) -> None:
        while True:
            try:
                async for text in self.store.notices():
                    # A later release may send notices that this one does not know.
                    with suppress(msgspec.DecodeError):
                        self._hear(notices.decoder.decode(text))
            except StoreError as error:
                self._hall.store_failed(error)
            await asyncio.sleep(RENEW_SECONDS)

    def _hear(self, notice: notices.Notice) -> None:
        if notice.server != self.store.server:
            if (room := self._hall.rooms.get(notice.code)) and room.peers:
                self._hall.spawn(room.peers.hear(notice))
        elif isinstance(notice, notices.Echo):
            self._echoes.append(monotonic() - notice.sent)
            self.relay_seconds = statistics.median_low(self._echoes)
