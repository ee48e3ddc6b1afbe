"""When old tables are deleted. The clock may be wrong, so it is never the only witness.

A server that starts cannot tell a month switched off from a clock that is a month ahead. So it
counts on from the last change in the journal, by the time that it has itself been running.
"""

import logging
import time
from collections.abc import Callable
from statistics import median_low

from beachdeck.store.base import Store

logger = logging.getLogger(__name__)

DAY = 86400


class Expiry:
    def __init__(
        self,
        store: Store,
        days: float,
        clock: Callable[[], float] = time.time,
        steady_clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._store = store
        self._days = days
        self._clock = clock
        self._steady_clock = steady_clock
        self._steady_start: float | None = None  # None until the journal has been looked at
        self._started = self._last_change = self._earliest = 0.0

    def now(self) -> float:
        """The time to store a change under. A clock that is behind would make it expire early."""
        return max(self._clock(), self._earliest)

    async def sweep(self) -> list[str]:
        """Delete the tables that are surely too old, and give their codes. Call it at the start."""
        if self._steady_start is None:
            await self._look_at_journal()
            self._steady_start = self._steady_clock()
        kept_for = self._days * DAY
        running = self._steady_clock() - self._steady_start
        # After so long a run, all that came before it is too old, whatever the clock said then.
        since = self._started if running >= kept_for else self._last_change
        codes = await self._store.expire(min(self._clock(), since + running) - kept_for)
        if codes:
            logger.warning(
                "Deleted the tables that had not changed for %g days: %s",
                self._days,
                ", ".join(sorted(codes)),
            )
        return codes

    async def _look_at_journal(self) -> None:
        changes = await self._store.last_changes()
        # The median, since a few changes may have been stored by a clock that was ahead.
        self._earliest = median_low(changes) if changes else 0
        self._started = self.now()
        self._last_change = max(
            (at for at in changes if at <= self._started), default=self._started
        )
        if self._started - self._last_change > self._days * DAY:
            logger.warning(
                "By this machine's clock, no table has changed for %d days. In case the clock is "
                "wrong, they are kept for now. If it is, set it before the next start.",
                (self._started - self._last_change) // DAY,
            )
