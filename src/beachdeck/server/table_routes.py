"""The HTTP calls that open, join and read a table."""

import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

import segno
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from beachdeck.core.records import CardRow
from beachdeck.server.door import admitted
from beachdeck.server.hall import member_of, new_token
from beachdeck.server.http import (
    address_of,
    answer,
    count_as_heavy,
    hall_of,
    read_json,
    whole_number,
)
from beachdeck.server.room import Room
from beachdeck.tables import commands, lobby
from beachdeck.tables.refused import Refused


class Guest(Struct):
    name: str


class NewDeck(Struct):
    token: str
    deck: list[CardRow] | None


@asynccontextmanager
async def room_of(request: Request, member: str | None = None) -> AsyncIterator[Room]:
    code = request.path_params["code"]
    async with admitted(hall_of(request), code, address_of(request), member) as room:
        yield room


async def open_table(request: Request) -> Response:
    hall, now = hall_of(request), monotonic()
    if not hall.new_tables.of(address_of(request), now).take(now):
        raise Refused("too_many_tables")
    asked, longest = await read_json(request, commands.NewTable), hall.config.limits.name
    asked.name = lobby.checked_name(asked.name, longest)
    asked.names = [lobby.checked_name(name, longest) for name in asked.names]
    token = new_token()
    host = member_of(token)
    code = await hall.open_table(asked, host)
    if asked.start:
        async with hall.visit(code) as room:
            await room.change(lambda: room.dealer.decide(host, commands.Start()))
    seat = 0 if asked.mode else asked.seats.index("human")
    return answer({"code": code, "seat": seat, "token": token})


async def join(request: Request) -> Response:
    guest, token = await read_json(request, Guest), new_token()
    member = member_of(token)
    async with room_of(request) as room:
        name = lobby.checked_name(guest.name, room.hall.config.limits.name)
        await room.change(lambda: lobby.join(room.table, member, name))
        seat = room.table.seats_of(member)[0]
        return answer({"code": room.table.code, "seat": seat, "token": token})


async def set_deck(request: Request) -> Response:
    """By HTTP, since a deck is larger than a socket's message may be."""
    count_as_heavy(request)
    asked = await read_json(request, NewDeck)
    member = member_of(asked.token)
    async with room_of(request, member) as room:
        await room.change(lambda: room.dealer.decide(member, commands.SetDeck(asked.deck)))
    return answer({})


async def summary(request: Request) -> Response:
    async with room_of(request) as room:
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


async def record(request: Request) -> Response:
    async with room_of(request) as room:
        return answer(room.table.record(whole_number(request, "game")))


async def qr_code(request: Request) -> Response:
    async with room_of(request) as room:
        address = room.hall.config.address or str(request.base_url).rstrip("/")[:300]
        picture = io.BytesIO()
        code = segno.make_qr(f"{address}/t/{room.table.code}")
        code.save(picture, kind="svg", border=3, light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


routes = [
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/api/tables/{code}", summary),
    Route("/api/tables/{code}/join", join, methods=["POST"]),
    Route("/api/tables/{code}/deck", set_deck, methods=["POST"]),
    Route("/api/tables/{code}/record", record),
    Route("/api/tables/{code}/qr.svg", qr_code),
]
