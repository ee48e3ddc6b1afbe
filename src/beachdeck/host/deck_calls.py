"""The calls of the editor. They keep nothing, and open no file but the one that they are sent."""

from functools import partial
from typing import Annotated, Any

from msgspec import UNSET, Struct, UnsetType

from beachdeck.core.annotations import Cards, Keyed, page_type
from beachdeck.core.errors import SetupError
from beachdeck.core.findings import Unreadable
from beachdeck.core.options import Value
from beachdeck.core.rules import Rules
from beachdeck.editions.bundles import Source
from beachdeck.editions.deck_files import built_in_cards
from beachdeck.editions.edition import Edition, Redraw, open_edition, write_edition
from beachdeck.editions.formats import as_it_is
from beachdeck.editions.limits import MOST_EDITION_BYTES
from beachdeck.editions.manifests import Faces
from beachdeck.editions.reading import Reading, read_rows
from beachdeck.editions.sheets import SheetRow
from beachdeck.editions.writing import FORMATS, as_rows, typed_columns, write_rows
from beachdeck.host.calls import Answer, Call, Route, answer
from beachdeck.host.drafts import draft_route, open_draft, work_on
from beachdeck.tables.describing import describe_cards
from beachdeck.tables.refused import Refused

_MOST_A_PICTURE = 250_000  # bytes


class Typed(Struct):
    rows: list[SheetRow]
    options: dict[str, Value] = {}


class EditionParts(Struct):
    """What an edition has besides its rows."""

    title: str
    options: dict[str, Value]
    faces: Faces
    back: str
    pictures: dict[str, bytes]
    lacking: list[Keyed]


class DeckReport(Struct):
    """With no `faults`, a table takes its `cards`. `card_rows` has the row number of each."""

    game: str
    columns: Annotated[
        list[str], page_type('("name" | "kind" | "points" | "count" | "pairs_with")[]')
    ]
    rows: list[SheetRow]
    cards: Cards
    card_rows: list[int]
    faults: list[Keyed]
    warnings: list[Keyed]
    edition: EditionParts | UnsetType = UNSET


async def built_in(call: Call) -> DeckReport:
    """The built-in deck."""
    game = call.game()
    return _report(game, read_rows(game, as_rows(built_in_cards(game))))


async def check(call: Call, asked: Typed) -> DeckReport:
    """Reads rows as they were typed."""
    game = call.game()
    try:
        return _report(game, read_rows(game, asked.rows, asked.options))
    except SetupError as error:
        raise Refused("bad_setup", detail=str(error)) from None


async def upload(call: Call) -> Answer:
    """Reads the file that is the body. It has no rows if a grid cannot mend the faults."""
    host = call.access.host
    redrawn, uploads = host.services.thinker.draws_pictures, host.editions.takes_uploads
    return await work_on(call, _report_on_file, call.game(), call.file, redrawn, uploads)


def _report_on_file(game: type[Rules[Any]], source: Source, redrawn: bool, uploads: bool) -> Answer:
    """An edition is read as one of its own game, which the report names."""
    try:
        edition = open_edition(source, game)
    except Unreadable as error:
        return answer(_report(game, Reading(faults=error.faults)))
    game, reading, manifest = edition.game, edition.reading, edition.manifest
    lost = reading.faults != read_rows(game, reading.rows).faults
    # Rows that have lost something of the file would, once edited, pass for the whole deck.
    if lost or (reading.faults and game.cards() is not None):
        return answer(_report(game, Reading(faults=reading.faults)))
    if game.cards() is not None:
        reading.rows = _every_fixed_row(edition)
    report = _report(game, reading)
    if not edition.plain:
        if edition.picture_names() and not uploads:
            raise Refused("no_uploads")
        pictures, lacking = edition.pictures(_redrawing() if redrawn else _only_checked)
        kept = manifest.title, manifest.options, manifest.faces, manifest.back
        report.edition = EditionParts(*kept, pictures, lacking)
    return answer(report)


def _every_fixed_row(edition: Edition) -> list[SheetRow]:
    """A file need name only the cards that have pictures, and the editor shows them all."""
    cards, images = edition.reading.cards, edition.images()
    rows = as_rows(cards)
    for card, row in zip(cards, rows, strict=True):
        row.image = images.get(card.id, "")
    return rows


def _only_checked(name: str, data: bytes) -> bytes:
    """A site's page asks for each picture by itself, so that they are never all in memory."""
    as_it_is(name, data)
    return b""


def _redrawing() -> Redraw:
    from beachdeck.editions.pictures import PRINT_PIXELS, Redrawer

    return partial(Redrawer().for_screen, most=_MOST_A_PICTURE, side=PRINT_PIXELS)


def _report(game: type[Rules[Any]], reading: Reading) -> DeckReport:
    faults, warnings = reading.verdict(game)
    faulty = {fault.get("at") for fault in faults}
    sound = [at for at in range(len(reading.cards)) if at not in faulty]
    cards = describe_cards(game, tuple(reading.cards[at] for at in sound))
    numbers = [row.number for at, row in enumerate(reading.rows) if at not in faulty]
    columns = list(typed_columns(game))
    return DeckReport(game.name, columns, reading.rows, cards, numbers, faults, warnings)


async def export(call: Call) -> Answer:
    """The editor's deck as a `csv`, `xlsx` or `zip` file."""
    game, form = call.game(), call.path["form"]
    media_type = (FORMATS | {"zip": "application/zip"}).get(form)
    if media_type is None:
        raise Refused("not_found")
    data = await work_on(call, _written, game, call.file, form)
    return Answer(data, media_type=media_type, filename=f"{game.name}.{form}")


def _written(game: type[Rules[Any]], source: Source, form: str) -> bytes:
    """The page has drawn the pictures afresh, and they go back to no one else."""
    edition = open_draft(game, source)
    if form in FORMATS:
        return write_rows(game, edition.reading.rows, form)
    return write_edition(edition, edition.every_picture(as_it_is))


ROUTES = [
    Route("GET", "/api/games/{name}/deck", built_in),
    Route("POST", "/api/games/{name}/deck/check", check),
    draft_route("/api/games/{name}/deck/upload", upload, MOST_EDITION_BYTES)._replace(
        gives=DeckReport
    ),
    draft_route("/api/games/{name}/deck/export.{form}", export),
]
