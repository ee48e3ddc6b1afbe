"""The calls that open, join and read a table."""

from msgspec import Struct

from beachdeck.core.records import CardRow
from beachdeck.core.state import winners
from beachdeck.groups.people import Caller, member_name
from beachdeck.host.access import member_of
from beachdeck.host.calls import Answer, Call, Route, answer
from beachdeck.host.persons import groups_of, person_calling
from beachdeck.tables import commands, lobby
from beachdeck.tables.names import checked_name
from beachdeck.tables.refused import Refused


class Guest(Struct):
    name: str = ""
    program: bool = False


class NewDeck(Struct):
    token: str
    deck: list[CardRow] | None = None
    edition: str | None = None


async def open_table(call: Call) -> Answer:
    host, person = call.access.host, await person_calling(call)
    asked, longest = call.json(commands.NewTable), host.services.limits.name
    _require_one_deck(asked)
    asked.name = person.name if person else checked_name(asked.name, longest)
    asked.names = [checked_name(name, longest) for name in asked.names]
    token = call.access.new_token()
    founder = member_name(person.person) if person else member_of(token)
    code = await host.open_table(asked, founder)
    if person:
        await groups_of(call).adopt(person.circle, code)
        token = await _seat_token(call, person, code)
    if asked.start:
        async with host.room(code) as room:
            await room.change(lambda: room.dealer.decide(founder, commands.Start()))
    seat = 0 if asked.mode else asked.seats.index("human")
    return answer({"code": code, "seat": seat, "token": token})


async def join(call: Call) -> Answer:
    person, token = await person_calling(call), call.access.new_token()
    guest = call.json(Guest) if call.body or not person else Guest()
    member = member_name(person.person) if person else member_of(token)
    async with call.room() as room:
        table = room.table
        name = person.name if person else checked_name(guest.name, room.services.limits.name)
        # A person who has a seat is given it again, whatever device they come from.
        await room.change(
            lambda: (
                None if table.seats_of(member) else lobby.join(table, member, name, guest.program)
            )
        )
        seat = table.seats_of(member)[0]
    if person:
        token = await _seat_token(call, person, table.code)
    return answer({"code": table.code, "seat": seat, "token": token})


async def _seat_token(call: Call, person: Caller, code: str) -> str:
    """Good at this table alone, so that handing over a seat does not hand over the group."""
    return await groups_of(call).people.new_token(person.circle.id, person.person, code)


async def set_deck(call: Call) -> Answer:
    """A call, since a deck is larger than a socket's message may be."""
    asked = call.json(NewDeck)
    member = await call.access.member_for(asked.token, call.path["code"])
    _require_one_deck(asked)
    async with call.room(member) as room:
        command: commands.HostCommand = commands.SetDeck(asked.deck)
        if asked.edition is not None:
            editions = call.access.host.editions
            command = commands.SetEdition(await editions.about(asked.edition, room.table.game.name))
            room.dealer.decide(member, command)  # so that one that is refused is not held on to
            await editions.use(command.edition, room.table.code)
        await room.change(lambda: room.dealer.decide(member, command))
    return answer({})


def _require_one_deck(asked: commands.NewTable | NewDeck) -> None:
    if asked.deck is not None and asked.edition is not None:
        raise Refused("edition_and_deck")


async def summary(call: Call) -> Answer:
    async with call.room() as room:
        room.require_sound()
        table, groups = room.table, call.access.host.groups
        member = call.token and await call.access.member_for(call.token, table.code)
        return answer(
            {
                "code": table.code,
                "game": table.game.name,
                "phase": table.phase,
                "names": [seat.name for seat in table.seats if seat.name],
                "joinable": lobby.is_joinable(table),
                "untimed": table.settings.untimed,
                "your_turn": table.waits_for(member) if member else False,
                "number": len(table.records) + 1,
                "winners": winners(table.play.match.state) if table.play else [],
                "group": await groups.owner_of(table.code) if groups else None,
            }
        )


ROUTES = [
    Route("POST", "/api/tables", open_table, "new_tables"),
    Route("GET", "/api/tables/{code}", summary),
    Route("POST", "/api/tables/{code}/join", join),
    Route("POST", "/api/tables/{code}/deck", set_deck, "heavy_requests"),
]
