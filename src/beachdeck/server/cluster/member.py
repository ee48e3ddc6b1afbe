"""A server's part among others on one database: it listens, and keeps its leases."""

import asyncio
import statistics
from collections import deque
from contextlib import suppress
from time import monotonic

import msgspec

from beachdeck.host.host import Host
from beachdeck.server.cluster import notices
from beachdeck.server.cluster.peers import ServerPeers
from beachdeck.server.cluster.relay import Relay
from beachdeck.store import StoreError

RENEW_SECONDS = 0.5
SOONEST_SECONDS = 0.1


class Member:
    def __init__(self, host: Host, relay: Relay) -> None:
        self._host = host
        self._services = host.services
        self._relay = relay
        self._store = relay.store
        self._echoes: deque[float] = deque(maxlen=5)

    async def keep_leases(self) -> None:
        changed = self._relay.leases_changed
        while True:
            await asyncio.sleep(SOONEST_SECONDS)
            # Timed between renewals, as most moves are: a renewal's own notices would delay it.
            self._relay.publish(notices.Echo(self._store.server, "", monotonic()))
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), RENEW_SECONDS - SOONEST_SECONDS)
            changed.clear()
            try:
                await self._renew()
            except StoreError as error:
                self._services.store_failed(error)
                for room in self._host.rooms.values():
                    room.restart_clocks()

    async def _renew(self) -> None:
        rooms = {
            code: room
            for code, room in self._host.rooms.items()
            if room.clients or room.dealer.plays_on
        }
        asked = monotonic()
        for code, standing in (await self._store.renew(rooms)).items():
            if isinstance(peers := rooms[code].peers, ServerPeers):
                self._services.spawn(peers.renew(standing, asked))

    async def listen(self) -> None:
        while True:
            try:
                async for text in self._store.notices():
                    # A later release may send notices that this one does not know.
                    with suppress(msgspec.DecodeError):
                        self._hear(notices.decoder.decode(text))
            except StoreError as error:
                self._services.store_failed(error)
            await asyncio.sleep(RENEW_SECONDS)

    def _hear(self, notice: notices.Notice) -> None:
        if notice.server != self._store.server:
            if (room := self._host.rooms.get(notice.code)) and isinstance(room.peers, ServerPeers):
                self._services.spawn(room.peers.hear(notice))
        elif isinstance(notice, notices.Echo):
            self._echoes.append(monotonic() - notice.sent)
            self._relay.seconds = statistics.median_low(self._echoes)
