"""Tells which person of a group a call comes from."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from msgspec import Meta

from beachdeck.groups.groups import Caller, Groups, id_in
from beachdeck.groups.keys import MARK, find_keys
from beachdeck.host.calls import Call
from beachdeck.tables.names import checked_name
from beachdeck.tables.refused import Refused

# A caller's own random secret. A call that is sent again with the same one acts once.
Attempt = Annotated[str, Meta(min_length=20, max_length=100)] | None


def groups_of(call: Call) -> Groups:
    if call.access.host.groups is None:
        raise Refused("not_found")
    return call.access.host.groups


def name_in(call: Call, text: str) -> str:
    return checked_name(text, call.access.host.services.limits.name)


async def person_calling(call: Call) -> Caller | None:
    """None for a call with no person's token. Any other kind is a proxy's business."""
    return await groups_of(call).caller(call.token) if call.token.startswith(MARK) else None


async def in_group(call: Call, *, founder: bool = False) -> Caller:
    """A stranger is told the same whether the group exists or not."""
    caller = await person_calling(call)
    if caller is None or caller.key.circle != id_in(call.path["group"]):
        raise Refused("not_in_group")
    return _allowed(caller, founder)


@asynccontextmanager
async def changing(call: Call, *, founder: bool = False) -> AsyncIterator[Caller]:
    """The caller, in a transaction that has seen that they still belong."""
    id = (await in_group(call)).key.circle
    async with groups_of(call).changing(id) as group:
        if (key := (await find_keys(group.db, call.token)).get(call.token)) is None:
            raise Refused("not_in_group")
        yield _allowed(Caller(group, await group.people.find(key.person), key), founder)


def _allowed(caller: Caller, only_founder: bool) -> Caller:
    if only_founder and not caller.is_founder:
        raise Refused("founder_only")
    return caller
