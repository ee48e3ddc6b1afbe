"""The calls that read a group's results, and enter those of games played with real cards."""

import secrets
from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct

from beachdeck.editions.deck_files import playable_games
from beachdeck.editions.text_files import write_text
from beachdeck.groups.results import MOST_RESULTS, Placing, Result, local_time
from beachdeck.host.calls import Answer, Call, Route, answer
from beachdeck.host.persons import groups_of, in_group
from beachdeck.store.groups import Circle
from beachdeck.tables.names import checked_name
from beachdeck.tables.refused import Refused

_ROWS_AT_ONCE = 500


class Played(Struct):
    name: str
    score: Annotated[int, Meta(ge=-99_999, le=99_999)]


class Entered(Struct):
    game: str
    seats: list[Played]
    # The sender's own, so that sending it twice enters it once.
    id: Annotated[str, Meta(pattern="^[0-9a-zA-Z]{8,32}$")] | None = None


async def earlier(call: Call) -> Answer:
    circle = (await in_group(call)).circle
    before, _ = await _find(call, circle, call.query.get("before", ""))
    return answer({"results": await groups_of(call).results.latest(circle, before)})


async def record(call: Call) -> Answer:
    _, text = await _find(call, (await in_group(call)).circle, call.path["result"])
    if not text:
        raise Refused("no_such_result")
    return Answer(text.encode())


async def enter(call: Call) -> Answer:
    groups, caller, asked = groups_of(call), await in_group(call), call.json(Entered)
    circle, services = caller.circle, call.access.host.services
    if (game := playable_games().get(asked.game)) is None:
        raise Refused("not_found")
    names = [checked_name(seat.name, services.limits.name + 4) for seat in asked.seats]
    if len(names) not in game.players or len({name.casefold() for name in names}) < len(names):
        raise Refused("who_played", least=game.players[0], most=game.players[-1])
    if circle.results >= MOST_RESULTS:
        raise Refused("too_many_results", count=MOST_RESULTS)
    best = max(seat.score for seat in asked.seats)
    people = [await groups.people.named(circle.id, name) for name in names]
    seats = [
        Placing(person.id, person.name, seat.score, seat.score == best)
        for person, seat in zip(people, asked.seats, strict=True)
    ]
    ended = datetime.fromtimestamp(services.clock.unix_time(), UTC)
    result = Result(asked.id or secrets.token_hex(8), game.name, ended, seats, caller.person)
    await groups.results.add(circle, result)
    return answer({"id": result.id})


async def take_out(call: Call) -> Answer:
    caller = await in_group(call)
    result, _ = await _find(call, caller.circle, call.path["result"])
    if result.entered_by is None or not (caller.is_founder or result.entered_by == caller.person):
        raise Refused("not_your_entry")
    await groups_of(call).results.take_out(caller.circle, result)
    return answer({})


async def download(call: Call) -> Answer:
    groups, circle = groups_of(call), (await in_group(call, founder=True)).circle
    await groups.open_tables(circle)
    grid: list[list[str | int]] = [["result", "ended", "game", "person", "name", "score", "won"]]
    last = None
    while page := await groups.results.latest(circle, last, _ROWS_AT_ONCE):
        for last in page:
            ended = local_time(circle, last.ended.timestamp()).isoformat(timespec="seconds")
            grid += [
                [last.id, ended, last.game, seat.person or "", seat.name, seat.score, int(seat.won)]
                for seat in last.seats
            ]
    sheet = await call.think("quick", write_text, grid)
    return Answer(sheet, media_type="text/csv", filename="results.csv")


async def _find(call: Call, circle: Circle, result: str) -> tuple[Result, str]:
    if (found := await groups_of(call).results.find(circle, result)) is None:
        raise Refused("no_such_result")
    return found


ROUTES = [
    Route("GET", "/api/groups/{group}/results", earlier),
    Route("POST", "/api/groups/{group}/results", enter, "new_tables"),
    Route("GET", "/api/groups/{group}/results.csv", download, "heavy_requests"),
    Route("GET", "/api/groups/{group}/results/{result}/record", record),
    Route("POST", "/api/groups/{group}/results/{result}/remove", take_out),
]
