"""Reads from a table's journal what its group needs to know: the results, and whose turn it is."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from beachdeck.core.state import winners
from beachdeck.tables import lobby
from beachdeck.tables.entries import Seat, read_entry
from beachdeck.tables.table import Table, from_journal


class Finish(NamedTuple):
    number: int  # which of the table's games
    time: float
    game: str
    seats: list[Seat]
    scores: list[int]
    winners: list[int]
    record: dict[str, Any]


class Summary(msgspec.Struct):
    """This is a stored format: add to it, and change nothing."""

    game: str
    phase: str
    seats: list[Seat]
    joinable: bool
    to_move: list[int]  # as everyone may know
    awaited: list[str]  # the members who are waited for; each may know only of themselves


class Digest(NamedTuple):
    finishes: list[Finish]
    summary: Summary | None  # None for a table that cannot be played on


def digest(code: str, journal: Sequence[tuple[float, str]], after: int) -> Digest:
    """`journal` has each entry's time and text. What ended by position `after` is left out."""
    finishes: list[Finish] = []
    # Damage is reported by whoever opens the table. The games before it still count.
    with suppress(Exception):
        table = from_journal(code, [journal[0][1]], 0)
        for time, text in journal[1:]:
            was_over = table.phase == "over"
            table.apply(read_entry(text), 0)
            if table.phase == "over" and not was_over and table.position > after:
                finishes += [] if table.mode == "lesson" else [_finish(table, time)]
        return Digest(finishes, _summary(table))
    return Digest(finishes, None)


def _finish(table: Table, time: float) -> Finish:
    assert table.play
    state, number = table.play.match.state, len(table.records) + 1
    record = table.record() | table.cast()
    return Finish(
        number, time, table.game.name, table.seats, state.scores(), winners(state), record
    )


def _summary(table: Table) -> Summary:
    to_move = table.play.movers() if table.play else []
    awaited = [member for member in table.members() if table.waits_for(member)]
    joinable = lobby.is_joinable(table)
    return Summary(table.game.name, table.phase, table.seats, joinable, to_move, awaited)
