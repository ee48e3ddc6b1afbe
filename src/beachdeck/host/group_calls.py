"""The calls that make, join, show and look after a group."""

from typing import Annotated

from msgspec import Meta, Struct

from beachdeck.core.events import Message
from beachdeck.groups.digest import Summary
from beachdeck.groups.people import Caller, id_in, invitation, member_name
from beachdeck.groups.results import Score, local_time
from beachdeck.host.calls import Answer, Call, Route, answer
from beachdeck.host.persons import groups_of, in_group, shut_out
from beachdeck.tables.names import checked_name
from beachdeck.tables.refused import Refused

LONGEST_TITLE = 60
# How the months of each period begin.
_PERIODS = {"all": "", "year": "%Y", "month": "%Y-%m"}


class Newcomer(Struct):
    name: str


class NewGroup(Newcomer):
    title: str
    utc_offset: Annotated[int, Meta(ge=-900, le=900)] = 0


async def found(call: Call) -> Answer:
    asked = call.json(NewGroup)
    title, name = checked_name(asked.title, LONGEST_TITLE), _name(call, asked)
    return _welcome(*await groups_of(call).people.found(title, name, asked.utc_offset))


async def join(call: Call) -> Answer:
    name = _name(call, call.json(Newcomer))
    return _welcome(*await groups_of(call).people.join(_invitation(call), name))


def _invitation(call: Call) -> str:
    """The page sends it as a token, under the group's id, since a proxy may log an address."""
    group = call.path["group"]
    return call.token if group == id_in(call.token) else group


def _name(call: Call, asked: Newcomer) -> str:
    return checked_name(asked.name, call.access.host.services.limits.name)


def _welcome(caller: Caller, token: str) -> Answer:
    return answer({"group": invitation(caller.circle), "person": caller.person, "token": token})


async def invited(call: Call) -> Answer:
    return answer({"title": (await groups_of(call).people.invited_to(_invitation(call))).title})


async def show(call: Call) -> Answer:
    groups, caller = groups_of(call), await in_group(call)
    circle, period = caller.circle, _PERIODS.get(call.query.get("period", "all"))
    if period is None:
        raise Refused("malformed", detail=f"`period` must be one of {', '.join(_PERIODS)}")
    game = call.query.get("game", "")
    if not game.isprintable():
        raise Refused("not_found")
    tables = await groups.open_tables(circle)
    people, devices = await groups.people.of(circle.id), await groups.people.with_devices(circle.id)
    months = local_time(circle, call.access.host.services.clock.unix_time()).strftime(period)
    scores = await groups.results.scores(circle, months, game)
    standing = {each.id: scores.get(each.id, Score()) for each in people}
    order = sorted(standing, key=lambda each: (-standing[each].won, -standing[each].played))
    return answer(
        {
            "group": invitation(circle),
            "title": circle.title,
            "you": caller.person,
            "founder": circle.founder,
            "people": [{"person": p.id, "name": p.name, "device": p.id in devices} for p in people],
            "tables": [_table(code, summary, caller) for code, summary in tables.items()],
            "results": await groups.results.latest(circle, None),
            "standings": [{"person": each, **standing[each]._asdict()} for each in order],
        }
    )


def _table(code: str, summary: Summary, caller: Caller) -> Message:
    member = member_name(caller.person)
    return {
        "code": code,
        "game": summary.game,
        "your_turn": member in summary.awaited,
        "seated": any(seat.member == member for seat in summary.seats),
        "phase": summary.phase,
        "joinable": summary.joinable,
        "seats": [
            {"name": seat.name, "avatar": seat.avatar, "kind": seat.kind} for seat in summary.seats
        ],
        "to_move": summary.to_move,
    }


async def another_device(call: Call) -> Answer:
    caller = await in_group(call)
    token = await groups_of(call).people.new_token(caller.circle.id, caller.person)
    return answer({"token": token})


async def let_back_in(call: Call) -> Answer:
    caller = await in_group(call, founder=True)
    person = await _person_named_in_path(call, caller)
    token = await groups_of(call).people.let_back_in(caller.circle.id, person)
    await shut_out(call.access.host, [person])
    return answer({"token": token})


async def remove(call: Call) -> Answer:
    caller = await in_group(call)
    if call.path["person"] != caller.person and not caller.is_founder:
        raise Refused("founder_only")
    person = await _person_named_in_path(call, caller)
    await groups_of(call).open_tables(caller.circle)  # what they have finished is still theirs
    await groups_of(call).people.remove(caller.circle, person)
    await shut_out(call.access.host, [person])
    return answer({})


async def _person_named_in_path(call: Call, caller: Caller) -> str:
    people = await groups_of(call).people.of(caller.circle.id)
    if not any(each.id == call.path["person"] for each in people):
        raise Refused("no_such_person")
    return call.path["person"]


async def renew(call: Call) -> Answer:
    caller = await in_group(call, founder=True)
    renewed = await groups_of(call).people.renew_invitation(caller.circle)
    return answer({"group": invitation(renewed)})


async def delete(call: Call) -> Answer:
    people, circle = groups_of(call).people, (await in_group(call, founder=True)).circle
    everyone = [person.id for person in await people.of(circle.id)]
    await people.disband(circle.id)
    await shut_out(call.access.host, everyone)
    return answer({})


ROUTES = [
    Route("POST", "/api/groups", found, "new_tables"),
    Route("GET", "/api/groups/{group}", show),
    Route("GET", "/api/groups/{group}/invitation", invited),
    Route("POST", "/api/groups/{group}/join", join, "new_tables"),
    Route("POST", "/api/groups/{group}/devices", another_device, "heavy_requests"),
    Route("POST", "/api/groups/{group}/people/{person}/token", let_back_in),
    Route("POST", "/api/groups/{group}/people/{person}/remove", remove),
    Route("POST", "/api/groups/{group}/renew", renew),
    Route("POST", "/api/groups/{group}/delete", delete),
]
