"""The HTTP calls of the deck screen. They keep nothing, and never open a row's `image`."""

from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from beachdeck.core.cards import MOST_ROWS
from beachdeck.core.deck_rules import deck_rules
from beachdeck.core.events import Message
from beachdeck.core.rules import Rules
from beachdeck.editions.deck_files import built_in_cards
from beachdeck.editions.reading import Reading, read_bytes, read_rows
from beachdeck.editions.sheets import Row
from beachdeck.editions.writing import FORMATS, as_rows, write_rows
from beachdeck.server.http import answer, game_of, read_body, read_json, run_heavy
from beachdeck.tables.feed import describe_cards
from beachdeck.tables.refused import Refused


class Typed(Struct):
    rows: list[Row]


def _game(request: Request) -> type[Rules[Any]]:
    game = game_of(request)
    if game.cards() is not None:
        raise Refused("not_found")
    return game


async def built_in(request: Request) -> Response:
    game = _game(request)
    return answer(_report(game, read_rows(game, as_rows(built_in_cards(game)))))


async def check(request: Request) -> Response:
    game, typed = _game(request), await read_json(request, Typed)
    return answer(_report(game, read_rows(game, typed.rows)))


async def upload(request: Request) -> Response:
    return answer(
        await run_heavy(request, report_on_file, _game(request), await read_body(request))
    )


def report_on_file(game: type[Rules[Any]], data: bytes) -> Message:
    reading = read_bytes(game, data)
    if reading.faults != read_rows(game, reading.rows).faults:
        # The rows have lost something of the file. Edited, they would pass for the whole deck.
        reading = Reading(faults=reading.faults)
    return _report(game, reading)


def _report(game: type[Rules[Any]], reading: Reading) -> Message:
    faults, warnings = reading.verdict(game)
    faulty = {fault.get("at") for fault in faults}
    sound = tuple(card for at, card in enumerate(reading.cards) if at not in faulty)
    return {
        "columns": deck_rules(game).columns,
        "rows": reading.rows,
        "cards": describe_cards(game, sound),
        "faults": faults,
        "warnings": warnings,
    }


async def export(request: Request) -> Response:
    game, form = _game(request), request.path_params["form"]
    if form not in FORMATS:
        raise Refused("not_found")
    rows = (await read_json(request, Typed)).rows
    if len(rows) > MOST_ROWS:
        raise Refused("too_many_rows", most=MOST_ROWS)
    data = await run_heavy(request, write_rows, game, rows, form)
    saved_as = {"content-disposition": f'attachment; filename="{game.name}.{form}"'}
    return Response(data, headers=saved_as, media_type=FORMATS[form])


routes = [
    Route("/api/games/{name}/deck", built_in),
    Route("/api/games/{name}/deck/check", check, methods=["POST"]),
    Route("/api/games/{name}/deck/upload", upload, methods=["POST"]),
    Route("/api/games/{name}/deck/export.{form}", export, methods=["POST"]),
]
