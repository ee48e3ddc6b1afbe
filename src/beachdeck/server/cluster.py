"""A server's part among others on one database: it listens, and keeps its leases."""

import asyncio
import statistics
from collections import deque
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING

import msgspec

from beachdeck.server import notices
from beachdeck.store import SharedStore, StoreError

if TYPE_CHECKING:
    from beachdeck.server.hall import Hall

RENEW_SECONDS = 0.5
SOONEST_SECONDS = 0.1


class Cluster:
    def __init__(self, hall: "Hall", store: SharedStore) -> None:
        self.store = store
        self.relay_seconds = 0.0
        self._hall = hall
        self._echoes: deque[float] = deque(maxlen=5)
        self._changed = asyncio.Event()

    def publish(self, notice: notices.Notice) -> None:
        self._hall.spawn(self.store.publish(msgspec.json.encode(notice).decode()))

    def hurry(self) -> None:
        """A room has opened or closed, so its lease should not wait for the next renewal."""
        self._changed.set()

    async def keep_leases(self) -> None:
        while True:
            await asyncio.sleep(SOONEST_SECONDS)
            # Timed between renewals, as most moves are: a renewal's own notices would delay it.
            self.publish(notices.Echo(self.store.server, "", monotonic()))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), RENEW_SECONDS - SOONEST_SECONDS)
            self._changed.clear()
            try:
                await self._renew()
            except StoreError as error:
                self._hall.store_failed(error)
                for room in self._hall.rooms.values():
                    room.restart_clocks()

    async def _renew(self) -> None:
        rooms = {code: room for code, room in self._hall.rooms.items() if room.clients}
        asked = monotonic()
        for code, standing in (await self.store.renew(rooms)).items():
            if (peers := rooms[code].peers) and not rooms[code].closed:
                self._hall.spawn(peers.renew(standing, asked))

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
