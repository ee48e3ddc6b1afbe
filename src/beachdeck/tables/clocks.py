"""The clocks that run at a table. They are read off its marks, so nothing is started or stopped."""

from typing import NamedTuple

from beachdeck.tables.pacing import ClockKind
from beachdeck.tables.play import Play
from beachdeck.tables.table import Table

COUNTDOWN = 3.0
HEAD_START = 5.0


class Clock(NamedTuple):
    kind: ClockKind
    start: float
    length: float

    @property
    def end(self) -> float:
        return self.start + self.length


def table_clock(table: Table, play: Play, resumed: float) -> Clock | None:
    """The clock that everyone waits on. None began before play `resumed`."""
    start, phase = max(table.began.time, resumed), play.phase
    if phase == "countdown":
        return Clock(phase, start, COUNTDOWN)
    if play.scripted:
        return None
    if phase == "pause":
        seconds = table.pacing.pause_seconds(table.on_one_device)
        return Clock(phase, start, seconds) if seconds else None
    if play.window:
        sharing = sum(len(table.seats_of(table.seats[s].member)) > 1 for s in play.window.asked)
        seconds = table.pacing.window_seconds(table.on_one_device, sharing)
        return Clock("window", start, seconds) if seconds else None
    return Clock("head_start", start, HEAD_START) if play.held_back else None


def seat_clock(table: Table, play: Play, seat: int, resumed: float) -> Clock | None:
    """The clock of a seat that may move, after which the move is made for it."""
    clock = table.move_clock
    if clock is None or play.window or play.script or table.seats[seat].has_bot:
        return None
    # The host may have just turned a turn clock on.
    since = max(resumed, table.arranged.time) if clock.public else resumed
    return Clock(clock.kind, max(table.marks[seat].time, since), clock.seconds)
