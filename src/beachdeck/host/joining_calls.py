"""The ways in to a group: making one, its invitation, and the founder's consent."""

import zoneinfo
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from beachdeck.groups.groups import Group, id_in
from beachdeck.groups.keys import find_keys, hash_of, new_token
from beachdeck.host.calls import Call, Route
from beachdeck.host.persons import Attempt, changing, groups_of, name_in
from beachdeck.store.groups import KeyKind, PersonKey
from beachdeck.tables.names import checked_name
from beachdeck.tables.refused import Refused

LONGEST_TITLE = 60


class NewGroup(Struct):
    title: str
    name: str
    time_zone: str = ""
    utc_offset: Annotated[int, Meta(ge=-900, le=900)] = 0
    attempt: Attempt = None


class Newcomer(Struct):
    """A new person's `name`, or the `person` whom the caller says they are."""

    name: str = ""
    person: str | None = None
    attempt: Attempt = None


class Welcome(Struct):
    group: str
    person: str
    token: str


class Named(Struct):
    person: str
    name: str


class Invitation(Struct):
    title: str
    founder: str
    people: list[Named]


class Holder(Struct):
    """Whose a token is. A request's `number` shows on both devices, so that it can be checked."""

    title: str
    person: str
    name: str
    kind: KeyKind
    number: str


class Consent(Struct):
    allow: bool


@cache
def time_zones() -> set[str]:
    return zoneinfo.available_timezones()


async def found(call: Call, asked: NewGroup) -> Welcome:
    """Makes a group. An unknown `time_zone` falls back on `utc_offset`, in minutes."""
    title, name = checked_name(asked.title, LONGEST_TITLE), name_in(call, asked.name)
    zone = asked.time_zone if asked.time_zone in time_zones() else ""
    token = new_token(asked.attempt)
    await groups_of(call).found(title, name, token, zone, asked.utc_offset)
    founder = await groups_of(call).owner_of_token(token)
    return Welcome(founder.group.invitation, founder.person.id, token)


async def invited(call: Call) -> Invitation:
    """What someone who holds the invitation sees before they join."""
    group = await _invited_to(call)
    people = [Named(each.id, each.name) for each in await group.people.all()]
    return Invitation(group.circle.title, group.circle.founder, people)


async def join(call: Call, asked: Newcomer) -> Welcome:
    """A `name` makes a new person. The token for a `person` works once the founder allows it."""
    id = (await _invited_to(call)).circle.id
    token = new_token(asked.attempt and f"{id} {asked.attempt}")
    async with groups_of(call).changing(id) as group:
        if earlier := (await find_keys(group.db, token)).get(token):
            if earlier.kind != "request" or earlier.person == asked.person:
                return Welcome(group.invitation, earlier.person, token)
            await group.keys.drop(earlier)
        if asked.person is None:
            person = await group.people.add(name_in(call, asked.name))
        else:
            person = await group.people.find(asked.person)
        await group.keys.give(person.id, "device" if asked.person is None else "request", token)
    return Welcome(group.invitation, person.id, token)


async def _invited_to(call: Call) -> Group:
    """The page sends the invitation as a token, since a proxy may log an address."""
    given = call.path["group"]
    return await groups_of(call).invited_to(call.token if given == id_in(call.token) else given)


async def holder(call: Call) -> Holder:
    """Looks at a link's token without opening it, or at a request to see if it is allowed."""
    group, person, key = await groups_of(call).owner_of_token(call.token)
    if key.code or key.circle != id_in(call.path["group"]):
        raise Refused("not_in_group")
    return Holder(group.circle.title, person.id, person.name, key.kind, request_number(key))


def request_id(key: PersonKey) -> str:
    return hash_of(key.hash)[:16]


def request_number(key: PersonKey) -> str:
    return f"{int(request_id(key), 16) % 10_000:04}"


async def consent(call: Call, asked: Consent) -> None:
    """The founder's answer to a device that says it is someone in the group."""
    async with changing(call, founder=True) as (group, _, _):
        for key in await group.keys.of_kind("request"):
            if request_id(key) == call.path["request"]:
                await (group.keys.use_as_device(key) if asked.allow else group.keys.drop(key))


ROUTES = [
    Route("POST", "/api/groups", found, "new_tables"),
    Route("GET", "/api/groups/{group}/invitation", invited),
    Route("POST", "/api/groups/{group}/join", join, "new_tables"),
    Route("GET", "/api/groups/{group}/holder", holder),
    Route("POST", "/api/groups/{group}/requests/{request}", consent),
]
