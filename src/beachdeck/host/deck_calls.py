"""The calls of the deck screen. They keep nothing, and never open a row's `image`."""

from typing import Any

from msgspec import Struct

from beachdeck.core.cards import MOST_ROWS
from beachdeck.core.deck_rules import deck_rules
from beachdeck.core.events import Message
from beachdeck.core.rules import Rules
from beachdeck.editions.deck_files import built_in_cards
from beachdeck.editions.limits import MOST_BYTES
from beachdeck.editions.reading import Reading, read_bytes, read_rows
from beachdeck.editions.sheets import SheetRow
from beachdeck.editions.writing import FORMATS, as_rows, write_rows
from beachdeck.host.calls import Answer, Call, Route, answer
from beachdeck.tables.feed import describe_cards
from beachdeck.tables.refused import Refused


class Typed(Struct):
    rows: list[SheetRow]


def _game(call: Call) -> type[Rules[Any]]:
    game = call.game()
    if game.cards() is not None:
        raise Refused("not_found")
    return game


async def built_in(call: Call) -> Answer:
    game = _game(call)
    return answer(_report(game, read_rows(game, as_rows(built_in_cards(game)))))


async def check(call: Call) -> Answer:
    game, typed = _game(call), call.json(Typed)
    return answer(_report(game, read_rows(game, typed.rows)))


async def upload(call: Call) -> Answer:
    return answer(await call.think("quick", report_on_file, _game(call), call.body))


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


async def export(call: Call) -> Answer:
    game, form = _game(call), call.path["form"]
    if form not in FORMATS:
        raise Refused("not_found")
    rows = (call.json(Typed)).rows
    if len(rows) > MOST_ROWS:
        raise Refused("too_many_rows", most=MOST_ROWS)
    data = await call.think("quick", write_rows, game, rows, form)
    return Answer(data, media_type=FORMATS[form], filename=f"{game.name}.{form}")


ROUTES = [
    Route("GET", "/api/games/{name}/deck", built_in),
    Route("POST", "/api/games/{name}/deck/check", check),
    Route(
        "POST",
        "/api/games/{name}/deck/upload",
        upload,
        "heavy_requests",
        droppable=True,
        most_bytes=MOST_BYTES,
    ),
    Route("POST", "/api/games/{name}/deck/export.{form}", export, "heavy_requests", droppable=True),
]
