"""The calls that look back over a game. They work at a damaged table too."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import UNSET, Struct, UnsetType

from beachdeck.bots import coach
from beachdeck.bots.review import Review
from beachdeck.core.annotations import AnyView, Keyed, about
from beachdeck.core.errors import RecordError
from beachdeck.core.events import SPECTATOR
from beachdeck.core.game import retrace
from beachdeck.core.match import Match, state_view
from beachdeck.core.records import open_record, write_record
from beachdeck.core.registry import find_game
from beachdeck.core.state import PLAY
from beachdeck.host.calls import Answer, Call, Route, answer
from beachdeck.host.refusals import decode
from beachdeck.tables.describing import describe_setup
from beachdeck.tables.entries import Settings
from beachdeck.tables.messages import SetupInfo
from beachdeck.tables.pacing import pacing_for
from beachdeck.tables.refused import Refused

FRAMES_AT_ONCE = 250
# A table's 50,000 moves, with names of 80 letters on the cards, come to about 5 MB.
MOST_RECORD_BYTES = 8 * 1024 * 1024


async def record(call: Call) -> Answer:
    """A finished game's record. `?game=N` is the table's Nth; `seats=1` adds who played."""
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


class Frame(Struct):
    """A deal, a start or a move. The `view` is a spectator's, with that step's events in full."""

    view: AnyView
    secrets: dict[str, Any]
    move: tuple[int, str] | None


class Step(Struct):
    """How much of the log, and how many moves, a frame ends with."""

    logged: int
    moves: int


class Frames(Struct):
    setup: SetupInfo
    frames: list[Frame]
    total: int = 0
    steps: Annotated[list[Step], about("With `outline=1`.")] = []
    log: Annotated[list[Keyed], about("Likewise.")] = []
    seen: Annotated[AnyView, about("With `seat=S&move=N`, that seat's view.")] | UnsetType = UNSET


async def replay(call: Call) -> Answer:
    """Up to 250 frames of the record that is the body, `?from=N`."""
    first, outline, seat, move = map(call.whole_number, ("from", "outline", "seat", "move"))
    asked = Asked(first or 0, bool(outline), seat, move)
    try:
        return Answer(await call.think("quick", frames_of, call.body, asked))
    except RecordError as error:
        raise Refused("bad_record", detail=str(error)) from None


def frames_of(record: bytes, asked: Asked) -> bytes:
    """As JSON already, since a large deck's frames run to megabytes."""
    match, moves = open_record(decode(msgspec.json.Decoder(), record))
    told = Frames(describe_setup(match.rules.setup), [])
    steps: list[Step] = []
    logged = 0
    for move in _steps(match, moves):
        if asked.first <= len(steps) < asked.first + FRAMES_AT_ONCE:
            view = state_view(match.rules, match.state, SPECTATOR)
            view["log"] = [event.in_full() for event in match.events[logged:]]
            secrets = match.rules.secrets(match.state)
            told.frames.append(Frame(view, secrets, move))
        if len(match.history) == asked.move and asked.seat in match.to_move():
            told.seen = state_view(match.rules, match.state, asked.seat)
        logged = len(match.events)
        steps.append(Step(logged, len(match.history)))
    if asked.outline:
        told.steps, told.log = steps, [event.in_full() for event in match.events]
    told.total = len(steps)
    return msgspec.json.encode(told)


def _steps(match: Match, moves: list[tuple[int, str]]) -> Iterator[tuple[int, str] | None]:
    yield from retrace(match, moves)
    while not moves and match.state.stage() < PLAY:
        match.state.advance()
        yield None


async def review(call: Call) -> Review:
    """The coach's review of a finished game, for `?seat=S`. It takes `game=N` too."""
    async with call.room() as room:
        record = room.table.record(call.whole_number("game"))
    pacing_for(find_game(record["game"]), Settings()).require("review")
    seat = call.whole_number("seat")
    if seat not in range(record["players"]):
        raise Refused("no_such_seat")
    work = partial(coach.review, effort=call.access.host.services.thinker.effort, progress=None)
    return await call.think("long", work, record, seat)


ROUTES = [
    Route(
        "POST",
        "/api/replay",
        replay,
        "heavy_requests",
        droppable=True,
        most_bytes=MOST_RECORD_BYTES,
        gives=Frames,
    ),
    Route("GET", "/api/tables/{code}/record", record),
    Route("GET", "/api/tables/{code}/review", review, "heavy_requests", droppable=True),
]
