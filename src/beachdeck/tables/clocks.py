"""The clocks that run at a table. They are read off its marks, so nothing is started or stopped."""

from typing import NamedTuple

from beachdeck.tables.play import Play
from beachdeck.tables.table import Table

COUNTDOWN = 3.0
PAUSE = 60.0
HEAD_START = 5.0
IDLE = 45.0
# A shared device goes round in a window, with a cover screen before each seat.
PASSING_ROUND = 10.0
# How long an untimed table waits for someone before a rival may call a bot in.
PATIENCE = 3 * 24 * 3600


class Clock(NamedTuple):
    kind: str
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
    if play.scripted or table.settings.untimed:
        return None
    unhurried = table.settings.patient and len(table.members()) == 1
    if phase == "pause":
        return None if unhurried else Clock(phase, start, PAUSE)
    if play.window:
        sharing = [s for s in play.window.asked if table.seats_of(table.seats[s].member)[1:]]
        if sharing and unhurried:
            return None
        return Clock("window", start, table.settings.window + PASSING_ROUND * len(sharing))
    return Clock("head_start", start, HEAD_START) if play.held_back else None


def seat_clock(table: Table, play: Play, seat: int, resumed: float) -> Clock | None:
    """The clock of a seat that may move, after which the move is made for it."""
    if play.window or play.script or table.seats[seat].has_bot:
        return None
    start = max(table.marks[seat].time, resumed)
    if table.game.real_time:
        holds_others_up = len(table.seats) > 1 and not table.face_to_face
        return Clock("idle", start, IDLE) if holds_others_up else None
    if table.settings.untimed or not table.settings.turn_clock:
        return None
    return Clock("turn", max(start, table.arranged.time), table.settings.turn_clock)
