"""The calls that show a group, and look after it as a whole."""

from datetime import UTC, date, datetime

from msgspec import Struct

from beachdeck.groups.groups import Caller, Group
from beachdeck.groups.keys import member_name
from beachdeck.groups.results import Result, Score, time_zone
from beachdeck.groups.tables import Summary
from beachdeck.host.calls import Call, Route
from beachdeck.host.group_tables import catch_up, change_tables, give_up_seats, shut_out
from beachdeck.host.joining_calls import Named, request_id, request_number, time_zones
from beachdeck.host.persons import changing, in_group
from beachdeck.tables import entries
from beachdeck.tables.entries import Phase, SeatKind
from beachdeck.tables.refused import Refused

_MOST_TABLES = 50  # that are shown, besides any that wait for the caller
# How the months of each period begin.
_PERIODS = {"all": "", "year": "%Y", "month": "%Y-%m"}


class PersonInfo(Named):
    device: bool


class DeviceRequest(Named):
    """A device that says it is this person."""

    id: str
    number: str


class Sitter(Struct):
    name: str | None
    avatar: int
    kind: SeatKind
    level: str | None


class OpenTable(Struct):
    code: str
    game: str
    your_turn: bool
    seated: bool
    phase: Phase
    joinable: bool
    seats: list[Sitter]
    to_move: list[int]
    may_close: bool
    kept_until: date | None


class Standing(Struct):
    person: str
    played: int
    won: int


class GroupPage(Struct):
    group: str  # the invitation
    title: str
    time_zone: str
    you: str
    founder: str
    needs_recovery_link: bool
    people: list[PersonInfo]
    requests: list[DeviceRequest]  # only the founder is told
    tables: list[OpenTable]
    results: list[Result]
    standings: list[Standing]


class Renewed(Struct):
    group: str


class Zone(Struct):
    time_zone: str


class Deletion(Struct):
    end_games: bool = False


async def show(call: Call) -> GroupPage:
    """`?period=month` or `year`, and `?game=NAME`, narrow the standings."""
    group, you, _ = caller = await in_group(call)
    await catch_up(call.access.host, await group.tables.behind())
    names, able = await group.people.by_id(), await group.keys.with_devices()
    people = [PersonInfo(id, p.name, id in able) for id, p in names.items() if id == p.id]
    requests = [
        DeviceRequest(key.person, names[key.person].name, request_id(key), request_number(key))
        for key in (await group.keys.of_kind("request") if caller.is_founder else [])
        if key.person in names
    ]
    tables = [_table(code, each, caller) for code, each in (await group.tables.open()).items()]
    return GroupPage(
        group.invitation,
        group.circle.title,
        group.circle.time_zone,
        you.id,
        group.circle.founder,
        caller.is_founder and not await group.keys.of_kind("recovery"),
        people,
        requests,
        [table for at, table in enumerate(tables) if at < _MOST_TABLES or table.your_turn],
        await group.results.latest(),
        await _standings(call, group, people),
    )


async def _standings(call: Call, group: Group, people: list[PersonInfo]) -> list[Standing]:
    period, game = _PERIODS.get(call.query.get("period", "all")), call.query.get("game", "")
    if period is None:
        raise Refused("malformed", detail=f"`period` must be one of {', '.join(_PERIODS)}")
    if not game.isprintable():
        raise Refused("not_found")
    now = datetime.fromtimestamp(group.now, UTC).astimezone(time_zone(group.circle))
    scores = await group.results.scores(now.strftime(period), game)
    rows = [Standing(each.person, *scores.get(each.person, Score())) for each in people]
    return sorted(rows, key=lambda row: (-row.won, -row.played))


def _table(code: str, summary: Summary, caller: Caller) -> OpenTable:
    member = member_name(caller.person.id)
    seated = any(seat.member == member for seat in summary.seats + summary.watching)
    return OpenTable(
        code,
        summary.game,
        member in summary.awaited,
        seated,
        summary.phase,
        summary.joinable,
        [Sitter(seat.name, seat.avatar, seat.kind, seat.level) for seat in summary.seats],
        summary.to_move,
        summary.phase == "lobby" and (seated or caller.is_founder),
        summary.kept_until,
    )


async def close_table(call: Call) -> None:
    """Closes a lobby, for someone who sits there or the founder."""
    caller, code = await in_group(call), call.path["code"]
    if summary := (await caller.group.tables.open()).get(code):
        if not _table(code, summary, caller).may_close:
            raise Refused("founder_only" if summary.phase == "lobby" else "already_started")
        await change_tables(call.access.host, [code], lambda t: None if t.play else entries.Ended())


async def set_zone(call: Call, asked: Zone) -> None:
    """The founder says whose midnight turns the month."""
    if asked.time_zone not in time_zones():
        raise Refused("malformed", detail="`time_zone` must be a name such as Europe/Madrid")
    async with changing(call, founder=True) as (group, _, _):
        await (await group.update(time_zone=asked.time_zone)).results.recount()


async def renew(call: Call) -> Renewed:
    """The founder replaces the invitation."""
    async with changing(call, founder=True) as (group, _, _):
        for key in await group.keys.of_kind("request"):
            await group.keys.drop(key)
        return Renewed(await group.renew_invitation())


async def delete(call: Call, asked: Deletion) -> None:
    """The founder deletes it all. Games in play are ended only with `end_games`."""
    async with changing(call, founder=True) as (group, _, _):
        tables = await group.tables.open()
        playing = sum(summary.phase != "lobby" for summary in tables.values())
        if playing and not asked.end_games:
            raise Refused("games_unfinished", count=playing)
        seats = {each.id: await group.tables.seating(each.id) for each in await group.people.all()}
        await group.disband()
    await change_tables(call.access.host, tables, lambda _: entries.Ended())
    await shut_out(call.access.host)
    for person, codes in seats.items():
        await give_up_seats(call.access.host, codes, person)


ROUTES = [
    Route("GET", "/api/groups/{group}", show),
    Route("POST", "/api/groups/{group}/tables/{code}/close", close_table),
    Route("POST", "/api/groups/{group}/zone", set_zone, "heavy_requests"),
    Route("POST", "/api/groups/{group}/renew", renew),
    Route("POST", "/api/groups/{group}/delete", delete),
]
