"""The HTTP calls that look back over a game. Both do their work in another process."""

from collections.abc import Iterator

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from beachdeck.bots import coach
from beachdeck.core.errors import RecordError
from beachdeck.core.events import SPECTATOR, Message
from beachdeck.core.game import retrace
from beachdeck.core.match import Match, state_view
from beachdeck.core.records import open_record
from beachdeck.core.state import PLAY
from beachdeck.server.http import answer, read_body, run_heavy, whole_number
from beachdeck.server.refusals import decode
from beachdeck.server.table_routes import room_of
from beachdeck.tables.feed import describe_setup
from beachdeck.tables.refused import Refused

FRAMES_AT_ONCE = 250


async def replay(request: Request) -> Response:
    record, first = await read_body(request), whole_number(request, "from") or 0
    try:
        return answer(await run_heavy(request, frames_of, record, first))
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


async def review(request: Request) -> Response:
    async with room_of(request) as room:
        record = room.table.record(whole_number(request, "game"))
        if room.table.game.real_time:
            raise Refused("no_review")
    seat = whole_number(request, "seat")
    if seat not in range(record["players"]):
        raise Refused("no_such_seat")
    return answer(await run_heavy(request, coach.review, record, seat))


routes = [
    Route("/api/replay", replay, methods=["POST"]),
    Route("/api/tables/{code}/review", review),
]
