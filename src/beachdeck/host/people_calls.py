"""The calls that look after a group's people and their devices."""

from msgspec import Struct

from beachdeck.groups.groups import Caller
from beachdeck.host.calls import Call, Route
from beachdeck.host.group_tables import give_up_seats, shut_out
from beachdeck.host.joining_calls import Named
from beachdeck.host.persons import changing, name_in
from beachdeck.store.groups import Person
from beachdeck.tables.refused import Refused


class Naming(Struct):
    name: str


class Merging(Struct):
    into: str


class Token(Struct):
    token: str


async def add(call: Call, asked: Naming) -> Named:
    """Adds someone who has no device, unless a person has that name already."""
    async with changing(call) as (group, _, _):
        person = await group.people.named(name_in(call, asked.name))
    return Named(person.id, person.name)


async def rename(call: Call, asked: Naming) -> None:
    """For the person, or the founder. Past results follow."""
    async with changing(call) as caller:
        await caller.group.people.rename(await _own(call, caller), name_in(call, asked.name))


async def merge(call: Call, asked: Merging) -> None:
    """The founder says that two people are one. Results, devices and seats go to `into`."""
    person = call.path["person"]
    async with changing(call, founder=True) as (group, _, _):
        into = await group.people.find(asked.into)
        await group.merge(await group.people.find(person), into)
        codes = await group.tables.seating(person)
    if person != into.id:
        await shut_out(call.access.host)
        await give_up_seats(call.access.host, codes, person, into.id)


async def remove(call: Call) -> None:
    """For the person, or the founder. Bots play on in their seats."""
    async with changing(call) as caller:
        person = await _own(call, caller)
        await caller.group.remove(person)
        codes = await caller.group.tables.seating(person.id)
    await shut_out(call.access.host)
    await give_up_seats(call.access.host, codes, person.id)


async def _own(call: Call, caller: Caller) -> Person:
    if call.path["person"] != caller.person.id and not caller.is_founder:
        raise Refused("founder_only")
    return await caller.group.people.find(call.path["person"])


async def another_device(call: Call) -> Token:
    """One more token for the caller. It counts as a device once it is used."""
    async with changing(call) as (group, person, key):
        if key.kind == "device":
            await group.keys.use_as_device(key)  # so that it is the last to make room for others
        return Token(await group.keys.give(person.id, "link"))


async def let_back_in(call: Call) -> Token:
    """The founder gets a token for someone, which replaces all that they had."""
    async with changing(call, founder=True) as (group, _, _):
        person = await group.people.find(call.path["person"])
        await group.keys.drop_all(person.id)
        token = await group.keys.give(person.id, "link")
    await shut_out(call.access.host)
    return Token(token)


async def recovery(call: Call) -> Token:
    """A token for the founder to keep, which replaces the last such one."""
    async with changing(call, founder=True) as (group, founder, _):
        return Token(await group.keys.give(founder.id, "recovery"))


ROUTES = [
    Route("POST", "/api/groups/{group}/people", add, "new_tables"),
    Route("POST", "/api/groups/{group}/people/{person}/rename", rename),
    Route("POST", "/api/groups/{group}/people/{person}/merge", merge, "heavy_requests"),
    Route("POST", "/api/groups/{group}/people/{person}/remove", remove),
    Route("POST", "/api/groups/{group}/people/{person}/token", let_back_in),
    Route("POST", "/api/groups/{group}/devices", another_device, "heavy_requests"),
    Route("POST", "/api/groups/{group}/recovery", recovery),
]
