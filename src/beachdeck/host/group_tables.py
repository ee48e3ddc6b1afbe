"""Keeps a group's tables in step with the group."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from beachdeck.groups.keys import MARK, member_name
from beachdeck.host.host import Host
from beachdeck.tables import lobby
from beachdeck.tables.entries import Entry
from beachdeck.tables.refused import Refused
from beachdeck.tables.table import Table


async def catch_up(host: Host, codes: Iterable[str]) -> None:
    """Report what a crash left unreported. Opening a room also sets its bots moving again."""
    assert host.groups
    for code in codes:
        try:
            async with host.room(code) as room:
                await room.report()
                if room.damaged:
                    raise Refused("table_damaged")
        except Refused as refusal:
            if refusal.reason["type"] == "not_stored":
                raise
            await host.groups.give_up_on(code)


async def change_tables(
    host: Host, codes: Iterable[str], decide: Callable[[Table], Entry | None]
) -> None:
    for code in codes:
        with suppress(Refused):  # it is closed or damaged, so nobody waits there
            async with host.room(code) as room:
                await room.change(partial(decide, room.table))


async def give_up_seats(
    host: Host, codes: Iterable[str], person: str, heir: str | None = None
) -> None:
    """Of someone who has gone from the group, or has turned out to be `heir`."""
    member = member_name(person)

    def decide(table: Table) -> Entry | None:
        if heir is None:
            return lobby.leave(table, member)
        return lobby.pass_seats(table, member, member_name(heir))

    await change_tables(host, codes, decide)


async def shut_out(host: Host) -> None:
    """Send away each device whose token no longer holds. One that is another's now reconnects."""
    clients = [
        (room, client)
        for room in host.rooms.values()
        for client in room.clients.values()
        if client.token.startswith(MARK)
    ]
    if host.groups and clients:
        holding = await host.groups.keys_of(*(client.token for _, client in clients))
        for room, client in clients:
            if (key := holding.get(client.token)) is None:
                await room.clients.send_away(client, Refused("not_in_group"))
            elif member_name(key.person) != client.member:
                await room.clients.send_away(client, None)
