"""How long ago things happened, judged so that a wrong clock makes nothing old.

A server that starts cannot tell a year switched off from a clock that is a year ahead. So it notes
the times at which it runs, and a gap between two of them counts as a week at most.
"""

import time
from collections.abc import Callable
from itertools import pairwise
from statistics import median_low

from beachdeck.store.base import Database
from beachdeck.store.notes import read_note, write_note

DAY = 86400
LONGEST_GAP = 7 * DAY
_MOST_TIMES = 4000


class Calendar:
    def __init__(self, db: Database, step: float, clock: Callable[[], float] = time.time) -> None:
        """It notes one time in each `step` seconds."""
        self._db = db
        self._step = step
        self._clock = clock
        self._times: list[float] = []
        self._earliest = 0.0

    def now(self) -> float:
        """The time to store a change under. A clock that is behind would make it expire early."""
        return max(self._clock(), self._earliest)

    async def note_now(self) -> None:
        times: list[float] = await read_note(self._db, "running") or []
        # The median, since a few may have been noted by a clock that was ahead.
        self._earliest = median_low(times) if times else 0.0
        now, shown = self.now(), self._clock()
        self._times = [*(at for at in times if at <= now), now]
        # What the clock shows, so that one which is put right outvotes its wrong days.
        if all(abs(shown - at) >= self._step for at in times):
            await write_note(self._db, "running", sorted([*times, shown])[-_MOST_TIMES:])

    def days_ago(self, days: float) -> float:
        """A time that is surely so many days back. Nothing is that old on a new server."""
        left = days * DAY
        for later, earlier in pairwise(reversed(self._times)):
            left -= min(later - earlier, LONGEST_GAP)
            if left <= 0:
                return earlier - left
        return 0.0
