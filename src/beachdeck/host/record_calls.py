"""The calls that look back over a game. They work at a damaged table too."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import msgspec

from beachdeck.bots import coach
from beachdeck.core.errors import RecordError
from beachdeck.core.events import SPECTATOR, Message
from beachdeck.core.game import retrace
from beachdeck.core.match import Match, state_view
from beachdeck.core.records import open_record, write_record
from beachdeck.core.state import PLAY
from beachdeck.host.calls import Answer, Call, Route, answer
from beachdeck.host.refusals import decode
from beachdeck.tables.feed import describe_setup
from beachdeck.tables.refused import Refused

FRAMES_AT_ONCE = 250
# A table's 50,000 moves, with names of 80 letters on the cards, come to about 5 MB.
MOST_RECORD_BYTES = 8 * 1024 * 1024


async def record(call: Call) -> Answer:
    number = call.whole_number("game")
    async with call.room() as room:
        table = room.table
        # A game that can never go on has no secrets left to keep.
        if room.halted and table.play and number in (None, len(table.records) + 1):
            found = write_record(table.play.match)
        else:
            found = table.record(number)
        return answer(found | table.cast(number) if call.whole_number("seats") else found)


class Asked(NamedTuple):
    first: int
    outline: bool
    # Whose view to add, and after how many moves.
    seat: int | None
    move: int | None


async def replay(call: Call) -> Answer:
    first, outline, seat, move = map(call.whole_number, ("from", "outline", "seat", "move"))
    asked = Asked(first or 0, bool(outline), seat, move)
    try:
        return Answer(await call.think("quick", frames_of, call.body, asked))
    except RecordError as error:
        raise Refused("bad_record", detail=str(error)) from None


def frames_of(record: bytes, asked: Asked) -> bytes:
    """As JSON already, since a large deck's frames run to megabytes."""
    match, moves = open_record(decode(msgspec.json.Decoder(), record))
    told: Message = {"setup": describe_setup(match.rules.setup), "frames": []}
    steps: list[Message] = []
    logged = 0
    for move in _steps(match, moves):
        if asked.first <= len(steps) < asked.first + FRAMES_AT_ONCE:
            view = state_view(match.rules, match.state, SPECTATOR)
            view["log"] = [event.in_full() for event in match.events[logged:]]
            secrets = match.rules.secrets(match.state)
            told["frames"].append({"view": view, "secrets": secrets, "move": move})
        if len(match.history) == asked.move and asked.seat in match.to_move():
            told["seen"] = state_view(match.rules, match.state, asked.seat)
        logged = len(match.events)
        steps.append({"logged": logged, "moves": len(match.history)})
    if asked.outline:
        told |= {"steps": steps, "log": [event.in_full() for event in match.events]}
    return msgspec.json.encode(told | {"total": len(steps)})


def _steps(match: Match, moves: list[tuple[int, str]]) -> Iterator[tuple[int, str] | None]:
    yield from retrace(match, moves)
    while not moves and match.state.stage() < PLAY:
        match.state.advance()
        yield None


async def review(call: Call) -> Answer:
    async with call.room() as room:
        record = room.table.record(call.whole_number("game"))
        if room.table.game.real_time:
            raise Refused("no_review")
    seat = call.whole_number("seat")
    if seat not in range(record["players"]):
        raise Refused("no_such_seat")
    work = partial(coach.review, effort=call.access.host.services.thinker.effort, progress=None)
    return answer(await call.think("long", work, record, seat))


ROUTES = [
    Route(
        "POST",
        "/api/replay",
        replay,
        "heavy_requests",
        droppable=True,
        most_bytes=MOST_RECORD_BYTES,
    ),
    Route("GET", "/api/tables/{code}/record", record),
    Route("GET", "/api/tables/{code}/review", review, "heavy_requests", droppable=True),
]
