"""The calls that look back over a game. They work at a damaged table too."""

from collections.abc import Iterator
from functools import partial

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


async def record(call: Call) -> Answer:
    number = call.whole_number("game")
    async with call.room() as room:
        table = room.table
        # A game that can never go on has no secrets left to keep.
        if room.halted and table.play and number in (None, len(table.records) + 1):
            return answer(write_record(table.play.match))
        return answer(table.record(number))


async def replay(call: Call) -> Answer:
    record, first = call.body, call.whole_number("from") or 0
    try:
        return answer(await call.think("quick", frames_of, record, first))
    except RecordError as error:
        raise Refused("bad_record", detail=str(error)) from None


def frames_of(record: bytes, first: int) -> Message:
    match, moves = open_record(decode(msgspec.json.Decoder(), record))
    frames: list[Message] = []
    seen = total = 0
    for move in _steps(match, moves):
        if first <= total < first + FRAMES_AT_ONCE:
            view = state_view(match.rules, match.state, SPECTATOR)
            view["log"] = [event.in_full() for event in match.events[seen:]]
            frames.append({"view": view, "secrets": match.rules.secrets(match.state), "move": move})
        seen = len(match.events)
        total += 1
    return {"setup": describe_setup(match.rules.setup), "total": total, "frames": frames}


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
    work = partial(coach.review, effort=call.door.hall.services.thinker.effort)
    return answer(await call.think("long", work, record, seat))


ROUTES = [
    Route("POST", "/api/replay", replay, "heavy_requests", droppable=True),
    Route("GET", "/api/tables/{code}/record", record),
    Route("GET", "/api/tables/{code}/review", review, "heavy_requests", droppable=True),
]
