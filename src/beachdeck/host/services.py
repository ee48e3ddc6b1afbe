"""What every room shares: the things that the host was given, and its background work."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine
from dataclasses import dataclass, field
from typing import Any, TypeVar

from beachdeck.host.given import Clock, Store, TableLimits, Thinker, Watcher
from beachdeck.store import StoreError
from beachdeck.tables.refused import Refused

T = TypeVar("T")

logger = logging.getLogger(__name__)


@dataclass
class Services:
    store: Store
    thinker: Thinker
    clock: Clock = field(default_factory=Clock)
    limits: TableLimits = field(default_factory=TableLimits)
    watcher: Watcher = field(default_factory=Watcher)

    def __post_init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._complained = -float("inf")

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def read(self, code: str, after: int = 0) -> list[str]:
        return await self.stored(self.store.read(code, after))

    async def stored(self, work: Awaitable[T]) -> T:
        """A store's failure becomes the refusal that a player gets."""
        try:
            return await work
        except StoreError as error:
            raise self.store_failed(error) from None

    def store_failed(self, error: StoreError) -> Refused:
        """Log the cause, at most once a second, and give the refusal that a player gets."""
        self.watcher.store_failed()
        if self.clock.now() > self._complained + 1:
            self._complained = self.clock.now()
            logger.error("%s", error)
        return Refused("not_stored")

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StoreError):
            self.store_failed(error)
        elif error and not isinstance(error, Refused):
            logger.error("A table's background work failed", exc_info=error)
