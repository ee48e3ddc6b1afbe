"""The host as a server runs it: on a database, with worker processes, and with limits."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from beachdeck.groups.groups import UNUSED_DAYS, Groups
from beachdeck.host.given import Clock
from beachdeck.host.group_tables import catch_up, shut_out
from beachdeck.host.host import Host
from beachdeck.host.services import Services
from beachdeck.server.cluster.member import Member
from beachdeck.server.cluster.peers import ServerPeers
from beachdeck.server.cluster.relay import Relay
from beachdeck.server.config import Config
from beachdeck.server.expiry import expire
from beachdeck.server.listeners import Listeners
from beachdeck.server.metrics import Metrics
from beachdeck.server.rates import PerAddress
from beachdeck.server.spool import Spool
from beachdeck.server.workers import Workers
from beachdeck.store import SharedStore, Store, StoreError
from beachdeck.store.batches import Batches
from beachdeck.store.calendar import DAY, Calendar
from beachdeck.tables.refused import Refused

SWEEP_SECONDS = 3600
# How soon a device that another server has shut out loses its sockets here.
KEY_CHECK_SECONDS = 1.0


class _JournalClock(Clock):
    """Never dates a change so early that it would expire at once."""

    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar

    def unix_time(self) -> float:
        return self._calendar.now()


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
        self.store = store
        self._checks = Batches(self._check_once)
        self._workers = Workers()
        self._calendar = Calendar(store, min(DAY, config.limits.expire_days * DAY / 4))
        clock = _JournalClock(self._calendar)
        self.services = Services(store, self._workers, clock, config.limits, self.metrics)
        self._groups = groups = Groups(store, clock.unix_time)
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
        await self._calendar.note_now()
        await self._groups.upgrade()
        await self._sweep()
        self.services.spawn(self._keep_sweeping())
        self.services.spawn(self._keep_checking_keys())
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
        await self.store.check()
        return [True] * len(callers)

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(min(SWEEP_SECONDS, self.config.limits.expire_days * DAY))
            await self._sweep()

    async def _keep_checking_keys(self) -> None:
        while True:
            await asyncio.sleep(KEY_CHECK_SECONDS)
            try:
                await shut_out(self.host)
            except StoreError as error:
                self.services.store_failed(error)

    async def _sweep(self) -> None:
        try:
            await self._calendar.note_now()
            # Before any table is deleted, or a crash could cost a group its result.
            await catch_up(self.host, await self._groups.tables_behind())
            await expire(self.host, self.store, self._calendar, self.config.limits.expire_days)
            await self._groups.sweep(self._calendar.days_ago(UNUSED_DAYS))
            for code, room in list(self.host.rooms.items()):
                if not await self.store.read(code, room.table.position - 1):
                    await room.close(Refused("no_such_table"))
        except StoreError as error:
            self.services.store_failed(error)
        except Refused:
            pass  # the store has failed, and that has been logged
