"""The calls that open, join and read a table."""

from contextlib import suppress
from datetime import date

from msgspec import Struct, structs

from beachdeck.core.options import Value
from beachdeck.core.records import CardRow
from beachdeck.groups.groups import Caller
from beachdeck.groups.keys import member_name
from beachdeck.host.access import member_of
from beachdeck.host.calls import Call, Route
from beachdeck.host.persons import Attempt, groups_of, name_in, person_calling
from beachdeck.tables import commands, lobby
from beachdeck.tables.entries import Phase
from beachdeck.tables.pacing import PacingName
from beachdeck.tables.refused import Refused


class Guest(Struct):
    name: str = ""
    program: bool = False
    avatar: commands.Avatar | None = None
    attempt: Attempt = None


class Seated(Struct):
    code: str
    seat: int | None  # None for a display, or a player for whom this game has no seat
    token: str


class NewDeck(Struct):
    token: str
    deck: list[CardRow] | None = None
    edition: str | None = None
    options: dict[str, Value] | None = None  # go over the table's, in place of an edition's own


class TableSummary(Struct):
    code: str
    game: str
    phase: Phase
    names: list[str]
    joinable: bool
    pacing: PacingName
    your_turn: bool
    waiting_for: list[str]  # the names of those to move, as everyone may know
    version: int
    number: int
    winners: list[int]
    scores: list[int]
    group: str | None
    kept_until: date | None


async def open_table(call: Call, asked: commands.NewTable) -> Seated:
    """Opens a table. The caller hosts, from the first human seat."""
    host, caller = call.access.host, await person_calling(call)
    _require_one_deck(asked)
    if not asked.display:
        asked.name = caller.person.name if caller else name_in(call, asked.name)
    asked.names = [name_in(call, name) for name in asked.names]
    token = call.access.new_token()
    # A display is nobody, or it would show the hand of the person who set it up.
    player = None if asked.display else caller
    founder = member_name(player.person.id) if player else member_of(token)
    code = await host.open_table(asked, founder)
    if caller:
        async with groups_of(call).changing(caller.key.circle) as group:
            await group.tables.adopt(code, group.now)
            for name in asked.names[: asked.seats.count("local")]:
                with suppress(Refused):  # the group is full, so they play as a guest
                    await group.people.named(name)
    if player:
        token = await _seat_token(call, player, code)
    if asked.start or caller:
        async with host.room(code) as room:
            if asked.start:
                await room.change(lambda: room.dealer.decide(founder, commands.Start()))
            await room.report()
    seat = 0 if asked.mode else asked.seats.index("human")
    return Seated(code, None if asked.display else seat, token)


async def join(call: Call, asked: Guest) -> Seated:
    """Takes a seat. A person, or an `attempt`, that has one already is given it again."""
    caller = await person_calling(call)
    async with call.room() as room:
        table = room.table
        token = call.access.new_token(asked.attempt and f"{table.code} {asked.attempt}")
        member = member_name(caller.person.id) if caller else member_of(token)
        name = caller.person.name if caller else name_in(call, asked.name)
        await room.change(lambda: lobby.join(table, member, name, asked.program, asked.avatar))
        seat = next(iter(table.seats_of(member)), None)
    return Seated(
        table.code, seat, await _seat_token(call, caller, table.code) if caller else token
    )


async def _seat_token(call: Call, caller: Caller, code: str) -> str:
    async with groups_of(call).changing(caller.key.circle) as group:
        await group.tables.note_seat(code)
        return await group.keys.give_for_table(caller.key, call.token, code)


async def set_deck(call: Call, asked: NewDeck) -> None:
    """The host sets the lobby's deck, which is larger than a socket's message may be."""
    member = await call.access.member_for(asked.token, call.path["code"])
    _require_one_deck(asked)
    async with call.room(member) as room:
        command: commands.HostCommand = commands.SetDeck(asked.deck)
        if asked.edition is not None:
            editions = call.access.host.editions
            edition = await editions.about(asked.edition, room.table.game.name)
            if asked.options is not None:
                edition = structs.replace(edition, options=room.table.setup.options | asked.options)
            command = commands.SetEdition(edition)
            room.dealer.decide(member, command)  # so that one that is refused is not held on to
            await editions.use(command.edition, room.table.code)
        await room.change(lambda: room.dealer.decide(member, command))
        if asked.options and asked.edition is None:
            await room.change(lambda: room.dealer.decide(member, commands.Configure(asked.options)))


def _require_one_deck(asked: commands.NewTable | NewDeck) -> None:
    if asked.deck is not None and asked.edition is not None:
        raise Refused("edition_and_deck")


async def summary(call: Call) -> TableSummary:
    """How a table stands. `your_turn` is for the seat whose token is sent."""
    async with call.room() as room:
        room.require_playable()
        table = room.table
        member = call.token and await call.access.member_for(call.token, table.code)
        movers = table.play.movers() if table.play else []
        return TableSummary(
            table.code,
            table.game.name,
            table.phase,
            [seat.name for seat in table.seats if seat.name],
            lobby.is_joinable(table),
            table.pacing.name,
            table.waits_for(member) if member else False,
            [name for seat in movers or table.awaited() if (name := table.seats[seat].name)],
            table.version,
            len(table.records) + 1,
            table.winners(),
            table.play.match.state.scores() if table.play else [],
            room.reporter.group if room.reporter else None,
            table.kept_until,
        )


ROUTES = [
    Route("POST", "/api/tables", open_table, "new_tables"),
    Route("GET", "/api/tables/{code}", summary),
    Route("POST", "/api/tables/{code}/join", join),
    Route("POST", "/api/tables/{code}/deck", set_deck, "heavy_requests"),
]
