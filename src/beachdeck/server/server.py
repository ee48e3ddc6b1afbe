"""The host as a server runs it: on a database, with worker processes, and with limits."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from beachdeck.groups.groups import Groups
from beachdeck.host.given import Clock
from beachdeck.host.host import Host
from beachdeck.host.services import Services
from beachdeck.server.cluster.member import Member
from beachdeck.server.cluster.peers import ServerPeers
from beachdeck.server.cluster.relay import Relay
from beachdeck.server.config import Config
from beachdeck.server.listeners import Listeners
from beachdeck.server.metrics import Metrics
from beachdeck.server.rates import PerAddress
from beachdeck.server.spool import Spool
from beachdeck.server.workers import Workers
from beachdeck.store import SharedStore, Store, StoreError
from beachdeck.store.batches import Batches
from beachdeck.store.expiry import Expiry
from beachdeck.tables.refused import Refused

SWEEP_SECONDS = 3600


class _JournalClock(Clock):
    """Never dates a change so early that it would expire at once."""

    def __init__(self, expiry: Expiry) -> None:
        self._expiry = expiry

    def unix_time(self) -> float:
        return self._expiry.now()


class Server:
    def __init__(self, store: Store, config: Config, listeners: Listeners) -> None:
        self.config = config
        self.listeners = listeners
        self.metrics = Metrics()
        self.wrong_codes = PerAddress(config.limits.wrong_codes)
        self.rations = {
            "new_tables": PerAddress(config.limits.new_tables),
            "heavy_requests": PerAddress(config.limits.heavy_requests),
        }
        self.spool = Spool()
        self._store = store
        self._checks = Batches(self._check_once)
        self._workers = Workers()
        self._expiry = Expiry(store, config.limits.expire_days)
        clock = _JournalClock(self._expiry)
        self.services = Services(store, self._workers, clock, config.limits, self.metrics)
        self._groups = groups = Groups(store, clock.unix_time, partial(self._workers.run, "quick"))
        self._member: Member | None = None
        if isinstance(store, SharedStore):
            relay = Relay(self.services, store)
            self.host = Host(self.services, partial(ServerPeers, relay), groups)
            self._member = Member(self.host, relay)
        else:
            self.host = Host(self.services, groups=groups)
        self.metrics.tables.set_function(lambda: len(self.host.rooms))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._expire()
        self.services.spawn(self._keep_sweeping())
        if self._member:
            self.services.spawn(self._member.listen())
            self.services.spawn(self._member.keep_leases())
        try:
            yield
        finally:
            await self.host.close()
            self._workers.stop()

    async def check_store(self) -> None:
        try:
            await self._checks.add(None)
        except StoreError as error:
            raise self.services.store_failed(error) from None

    async def _check_once(self, callers: list[None]) -> list[bool]:
        """A check writes, so callers share one rather than crowd out the moves."""
        await self._store.check()
        return [True] * len(callers)

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(min(SWEEP_SECONDS, self.config.limits.expire_days * 86400))
            await self._expire()

    async def _expire(self) -> None:
        try:
            await self._groups.catch_up()
            await self._expiry.sweep()
            await self._groups.sweep()
            for code, room in list(self.host.rooms.items()):
                if not await self._store.read(code, room.table.position - 1):
                    await room.close(Refused("no_such_table"))
        except StoreError as error:
            self.services.store_failed(error)
