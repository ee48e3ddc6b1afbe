"""Tells which person of a group a call comes from."""

from collections.abc import Collection

from beachdeck.groups.groups import Groups
from beachdeck.groups.people import MARK, Caller, id_in, member_name
from beachdeck.host.calls import Call
from beachdeck.host.host import Host
from beachdeck.tables.refused import Refused


def groups_of(call: Call) -> Groups:
    if call.access.host.groups is None:
        raise Refused("not_found")
    return call.access.host.groups


async def person_calling(call: Call) -> Caller | None:
    """None for a call with no person's token. Any other kind is a proxy's business."""
    if not call.token.startswith(MARK):
        return None
    if (caller := await groups_of(call).people.caller(call.token)) is None:
        raise Refused("not_in_group")
    return caller


async def in_group(call: Call, *, founder: bool = False) -> Caller:
    """A stranger is told the same whether the group exists or not."""
    caller = await person_calling(call)
    if caller is None or caller.circle.id != id_in(call.path["group"]):
        raise Refused("not_in_group")
    if founder and not caller.is_founder:
        raise Refused("founder_only")
    return caller


async def shut_out(host: Host, people: Collection[str]) -> None:
    """Send away the devices that are at a table on tokens which no longer hold."""
    members = set(map(member_name, people))
    for room in list(host.rooms.values()):
        for client in list(room.clients.values()):
            if client.member in members:
                await client.dismiss(Refused("not_in_group"))
