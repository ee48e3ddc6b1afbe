"""The calls that read a group's results, and enter those of games played with real cards."""

import secrets
from datetime import UTC, date, datetime
from typing import Annotated

from msgspec import Meta, Struct

from beachdeck.editions.deck_files import playable_games
from beachdeck.editions.text_files import write_text
from beachdeck.groups.groups import Caller, Group
from beachdeck.groups.results import MOST_RESULTS, HeadToHead, Placing, Result, time_zone
from beachdeck.host.calls import Answer, Call, Route
from beachdeck.host.persons import changing, in_group, name_in
from beachdeck.tables.refused import Refused


class Played(Struct, kw_only=True):
    """A `name` alone makes a person if nobody has it. A `person` who has gone goes by `name`."""

    person: str | None = None
    name: str = ""
    score: Annotated[int, Meta(ge=-99_999, le=99_999)]


class RealGame(Struct):
    game: str
    seats: list[Played]
    # The sender's own. Sent again, it replaces what it first entered.
    id: Annotated[str, Meta(pattern="^[0-9a-zA-Z]{8,32}$")] | None = None
    day: date | None = None  # in the group's time zone


class Claim(Struct):
    seat: int


class Entered(Struct):
    id: str


class Against(Struct):
    others: list[HeadToHead]


class EarlierResults(Struct):
    results: list[Result]


async def earlier(call: Call) -> EarlierResults:
    """The page of results after `?before=ID`."""
    group = (await in_group(call)).group
    before, _ = await _find(group, call.query.get("before", ""))
    return EarlierResults(await group.results.latest(before))


async def record(call: Call) -> Answer:
    """A game's record."""
    _, text = await _find((await in_group(call)).group, call.path["result"])
    if not text:
        raise Refused("no_such_result")
    return Answer(text.encode())


async def enter(call: Call, asked: RealGame) -> Entered:
    """Enters a game that was played with real cards."""
    if (game := playable_games().get(asked.game)) is None:
        raise Refused("not_found")
    who_played = Refused("who_played", least=game.players[0], most=game.players[-1])
    if len(asked.seats) not in game.players:
        raise who_played
    id, best = asked.id or secrets.token_hex(8), max(seat.score for seat in asked.seats)
    async with changing(call) as caller:
        group, seats = caller.group, []
        ended = datetime.fromtimestamp(group.now, UTC)
        if first := await group.results.find(id):
            ended = first[0].ended
            await _take_out(caller, first[0])
        elif group.circle.results >= MOST_RESULTS:
            raise Refused("too_many_results", count=MOST_RESULTS)
        if asked.day:
            ended = _on_day(group, asked.day, ended)
        for seat in asked.seats:
            seats.append(Placing(*await _who(call, group, seat), seat.score, seat.score == best))
        if len({seat.person or seat.name for seat in seats}) < len(seats):
            raise who_played
        await group.results.add(Result(id, game.name, ended, seats, caller.person.id))
    return Entered(id)


async def _who(call: Call, group: Group, seat: Played) -> tuple[str | None, str]:
    if seat.person is None:
        person = await group.people.named(name_in(call, seat.name))
    elif seat.name and seat.person not in await group.people.by_id():
        return None, name_in(call, seat.name)
    else:
        person = await group.people.find(seat.person)
    return person.id, person.name


def _on_day(group: Group, day: date, ended: datetime) -> datetime:
    """At the same time of day, so that one evening's games stay in order."""
    zone, now = time_zone(group.circle), datetime.fromtimestamp(group.now, UTC)
    # Whoever enters it may live a day ahead of the group.
    if day.year < 2000 or (day - now.astimezone(zone).date()).days > 1:
        raise Refused("no_such_day")
    return min(now, datetime.combine(day, ended.astimezone(zone).timetz()).astimezone(UTC))


async def against(call: Call) -> Against:
    """How a person stands against each other one. `?game=NAME` keeps to one game."""
    group = (await in_group(call)).group
    person = await group.people.find(call.path["person"])
    return Against(await group.results.against(person.id, call.query.get("game", "")))


async def confirm(call: Call, asked: Claim) -> None:
    """Says that a guest is the person whom their seat `claims`, in all their games at its table."""
    async with changing(call) as (group, _, _):
        result, _ = await _find(group, call.path["result"])
        for number, seat in enumerate(result.seats):
            if number == asked.seat and seat.guest and seat.claims:
                await group.people.recognise(seat.guest, seat.claims)
                await group.results.recount()


async def take_out(call: Call) -> None:
    """For whoever entered the game, the only person who played it, or the founder."""
    async with changing(call) as caller:
        await _take_out(caller, (await _find(caller.group, call.path["result"]))[0])


async def _take_out(caller: Caller, result: Result) -> None:
    played_alone = not result.counts and any(s.person == caller.person.id for s in result.seats)
    if not (caller.is_founder or played_alone or result.entered_by == caller.person.id):
        raise Refused("not_your_entry")
    await caller.group.results.take_out(result)


async def download(call: Call) -> Answer:
    """For the founder, a CSV file with a row for each seat of each game."""
    group = (await in_group(call, founder=True)).group
    grid: list[list[str | int]] = [["result", "ended", "game", "person", "name", "score", "won"]]
    async for each in group.results.every():
        ended = each.ended.astimezone(time_zone(group.circle)).isoformat(timespec="seconds")
        grid += [
            [each.id, ended, each.game, seat.person or "", seat.name, seat.score, int(seat.won)]
            for seat in each.seats
        ]
    sheet = await call.think("quick", write_text, grid)
    return Answer(sheet, media_type="text/csv", filename="results.csv")


async def _find(group: Group, result: str) -> tuple[Result, str]:
    if (found := await group.results.find(result)) is None:
        raise Refused("no_such_result")
    return found


ROUTES = [
    Route("GET", "/api/groups/{group}/results", earlier),
    Route("POST", "/api/groups/{group}/results", enter, "new_tables"),
    Route("GET", "/api/groups/{group}/people/{person}/against", against, "heavy_requests"),
    Route("GET", "/api/groups/{group}/results.csv", download, "heavy_requests"),
    Route("GET", "/api/groups/{group}/results/{result}/record", record),
    Route("POST", "/api/groups/{group}/results/{result}/confirm", confirm, "heavy_requests"),
    Route("POST", "/api/groups/{group}/results/{result}/remove", take_out),
]
