"""The calls that open, join and read a table."""

from msgspec import Struct

from beachdeck.core.records import CardRow
from beachdeck.host.calls import Answer, Call, Route, answer
from beachdeck.host.door import member_of
from beachdeck.tables import commands, lobby
from beachdeck.tables.names import checked_name
from beachdeck.tables.refused import Refused


class Guest(Struct):
    name: str


class NewDeck(Struct):
    token: str
    deck: list[CardRow] | None = None
    edition: str | None = None


async def open_table(call: Call) -> Answer:
    hall = call.door.hall
    asked, longest = call.json(commands.NewTable), hall.services.limits.name
    _require_one_deck(asked)
    asked.name = checked_name(asked.name, longest)
    asked.names = [checked_name(name, longest) for name in asked.names]
    token = call.door.new_token()
    host = member_of(token)
    code = await hall.open_table(asked, host)
    if asked.start:
        async with hall.visit(code) as room:
            await room.change(lambda: room.dealer.decide(host, commands.Start()))
    seat = 0 if asked.mode else asked.seats.index("human")
    return answer({"code": code, "seat": seat, "token": token})


async def join(call: Call) -> Answer:
    guest, token = call.json(Guest), call.door.new_token()
    member = member_of(token)
    async with call.room() as room:
        name = checked_name(guest.name, room.services.limits.name)
        await room.change(lambda: lobby.join(room.table, member, name))
        seat = room.table.seats_of(member)[0]
        return answer({"code": room.table.code, "seat": seat, "token": token})


async def set_deck(call: Call) -> Answer:
    """A call, since a deck is larger than a socket's message may be."""
    asked = call.json(NewDeck)
    member = member_of(asked.token)
    _require_one_deck(asked)
    async with call.room(member) as room:
        command: commands.HostCommand = commands.SetDeck(asked.deck)
        if asked.edition is not None:
            editions = call.door.hall.editions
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
        table = room.table
        return answer(
            {
                "code": table.code,
                "game": table.game.name,
                "phase": table.phase,
                "names": [seat.name for seat in table.seats if seat.name],
                "joinable": lobby.is_joinable(table),
            }
        )


ROUTES = [
    Route("POST", "/api/tables", open_table, "new_tables"),
    Route("GET", "/api/tables/{code}", summary),
    Route("POST", "/api/tables/{code}/join", join),
    Route("POST", "/api/tables/{code}/deck", set_deck, "heavy_requests"),
]
