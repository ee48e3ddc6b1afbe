"""All of a server's rooms, and what they share. A table is in memory only while it is in use."""

import asyncio
import hashlib
import logging
import os
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from time import monotonic, time
from typing import Any
from weakref import WeakValueDictionary

from beachdeck.bots import Choice, make_bot
from beachdeck.core.events import View
from beachdeck.core.setup import Setup
from beachdeck.server.cluster import Cluster
from beachdeck.server.config import Config
from beachdeck.server.metrics import Metrics
from beachdeck.server.rates import PerAddress
from beachdeck.server.room import Room
from beachdeck.server.workers import Workers, stop_workers
from beachdeck.store import Conflict, Row, SharedStore, Store, StoreError
from beachdeck.store.batches import Batches
from beachdeck.tables import commands, lobby
from beachdeck.tables.bot_seats import Question
from beachdeck.tables.entries import read_entry, write_entry
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table, from_journal

logger = logging.getLogger(__name__)

# No vowels, so that a code spells nothing, and few letters that sound alike when read aloud.
CODE_LETTERS = "BCFGHJKLMQRSTWXZ"
CODE_LENGTH = 6
SWEEP_SECONDS = 3600
LOAD_SLICE_SECONDS = 0.002


def new_token() -> str:
    return secrets.token_urlsafe(24)


def member_of(token: str) -> str:
    """Only this hash of a token is ever kept."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class Hall:
    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self.config = config
        self.metrics = Metrics()
        self.rooms: dict[str, Room] = {}
        self.cluster = Cluster(self, store) if isinstance(store, SharedStore) else None
        self.new_tables = PerAddress(config.limits.new_tables)
        self.wrong_codes = PerAddress(config.limits.wrong_codes)
        self.heavy_requests = PerAddress(config.limits.heavy_requests)
        cores = os.cpu_count() or 1
        # Apart, so that no bot waits behind a review. Both give way to the sockets.
        self.bot_workers = Workers(2 * cores, niceness=5)
        self.slow_workers = Workers(cores, niceness=10)
        self._visitors: Counter[str] = Counter()
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[None]] = set()
        self._checks = Batches(self._check_once)
        self._complained = -float("inf")
        self.metrics.tables.set_function(lambda: len(self.rooms))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._expire()
        self.spawn(self._keep_sweeping())
        if self.cluster:
            self.spawn(self.cluster.listen())
            self.spawn(self.cluster.keep_leases())
        try:
            yield
        finally:
            for room in list(self.rooms.values()):
                await room.close()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            stop_workers()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StoreError):
            self.store_failed(error)
        elif error and not isinstance(error, Refused):
            logger.error("A table's background work failed", exc_info=error)

    def store_failed(self, error: StoreError) -> Refused:
        """Log the cause, at most once a second, and give the refusal that a player gets."""
        self.metrics.store_errors.inc()
        if monotonic() > self._complained + 1:
            self._complained = monotonic()
            logger.error("%s", error)
        return Refused("not_stored")

    async def read(self, code: str, after: int = 0) -> list[str]:
        try:
            return await self.store.read(code, after)
        except StoreError as error:
            raise self.store_failed(error) from None

    async def check_store(self) -> None:
        try:
            await self._checks.add(None)
        except StoreError as error:
            raise self.store_failed(error) from None

    async def _check_once(self, callers: list[None]) -> list[bool]:
        """A check writes, so callers share one rather than crowd out the moves."""
        await self.store.check()
        return [True] * len(callers)

    async def open_table(self, request: commands.NewTable, host: str) -> str:
        entry = write_entry(lobby.open_table(request, host, datetime.now(UTC).date()))
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            try:
                await self.store.append(Row(code, 1, time(), entry))
            except Conflict:
                continue
            except StoreError as error:
                raise self.store_failed(error) from None
            return code

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[Room]:
        """A table's room, up to date. It stays in memory until its last visitor has gone."""
        code = code.upper()
        if not (code.isascii() and code.isalpha() and len(code) == CODE_LENGTH):
            raise Refused("no_such_table")
        # Counted before the read, so that a room which opens meanwhile cannot close meanwhile.
        self._visitors[code] += 1
        try:
            yield await self._room(code)
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code]
                self._vacate(code)

    async def _room(self, code: str) -> Room:
        if code not in self.rooms:
            texts = await self.read(code)
            async with self._loading.setdefault(code, asyncio.Lock()):
                if code not in self.rooms:
                    self.rooms[code] = Room(self, await _load(code, texts))
                    return self.rooms[code]
        room = self.rooms[code]
        if room.closed:
            raise Refused("no_such_table")
        if self.cluster:
            await room.catch_up()
        return room

    def _vacate(self, code: str) -> None:
        if room := self.rooms.get(code):
            self.spawn(self._close_when_still(room))

    async def _close_when_still(self, room: Room) -> None:
        """A commit that is under way must land first, or the next room would start without it."""
        code = room.table.code
        await room.settle()
        if code not in self._visitors and self.rooms.get(code) is room:
            del self.rooms[code]
            await room.close()
            if self.cluster:
                self.cluster.hurry()

    async def think(self, setup: Setup, question: Question) -> Choice:
        try:
            bot = make_bot(question.level, setup)
            if bot.searches:
                return await self.bot_workers.run(_think, question.level, setup, question.view)
            return bot.think(question.view)
        except Exception:
            logger.exception(
                "A %s bot failed at %s, so it moves at random", question.level, setup.game
            )
            return Choice(secrets.choice(question.view["moves"]), 3)

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(min(SWEEP_SECONDS, self.config.limits.expire_days * 86400))
            await self._expire()

    async def _expire(self) -> None:
        before = time() - self.config.limits.expire_days * 86400
        try:
            await self.store.expire(before)
            for code, room in list(self.rooms.items()):
                if not await self.store.read(code, room.table.position - 1):
                    await room.close(Refused("no_such_table"))
        except StoreError as error:
            self.store_failed(error)


async def _load(code: str, texts: list[str]) -> Table:
    """Replay a journal a slice at a time, so that a long one holds up no other table."""
    resumed = monotonic()
    table = from_journal(code, texts[:1], resumed)
    for text in texts[1:]:
        table.apply(read_entry(text), resumed)
        if monotonic() >= resumed + LOAD_SLICE_SECONDS:
            await asyncio.sleep(0)
            resumed = monotonic()
    return table


def _think(level: str, setup: Setup, view: View) -> Choice:
    return make_bot(level, setup).think(view)
