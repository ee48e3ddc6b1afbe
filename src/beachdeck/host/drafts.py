"""An edition as the page's editor holds it, faults and all."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from beachdeck.core.cards import MOST_ROWS
from beachdeck.core.findings import Unreadable, in_words
from beachdeck.core.options import Value
from beachdeck.core.rules import Rules
from beachdeck.editions.bundles import Loose, Source
from beachdeck.editions.edition import Edition
from beachdeck.editions.limits import MEGABYTE
from beachdeck.editions.manifests import FORMAT, Faces, Manifest, checked
from beachdeck.editions.reading import read_rows
from beachdeck.editions.sheets import SheetRow
from beachdeck.host.calls import Call, Handler, Route
from beachdeck.host.refusals import decode
from beachdeck.tables.refused import Refused

T = TypeVar("T")

# Every kind of card with a picture at the size that the editor keeps, in base 64.
MOST_DRAFT_BYTES = 96 * MEGABYTE
_MOST_FAULTS_TOLD = 10


class Draft(msgspec.Struct):
    rows: list[SheetRow]
    title: str = ""
    options: dict[str, Value] = {}
    faces: Faces = "framed"
    back: str = ""
    pictures: dict[str, bytes] = {}  # by the names that `back` and each row's `image` give


_DRAFT = msgspec.json.Decoder(Draft)


def open_draft(game: type[Rules[Any]], source: Source) -> Edition:
    draft = decode(_DRAFT, source if isinstance(source, bytes) else source.read_bytes())
    if len(draft.rows) > MOST_ROWS:
        raise Refused("too_many_rows", most=MOST_ROWS)
    manifest = Manifest(
        FORMAT, game.name, draft.title, options=draft.options, back=draft.back, faces=draft.faces
    )
    manifest = checked(manifest)
    reading = read_rows(game, draft.rows, manifest.options)
    return Edition(game, manifest, reading, Loose(draft.pictures))


def draft_route(path: str, handler: Handler, most_bytes: int = MOST_DRAFT_BYTES) -> Route:
    """For a call whose body holds pictures."""
    return Route("POST", path, handler, "heavy_requests", True, most_bytes, spooled=True)


async def work_on(call: Call, work: Callable[..., T], *arguments: Any) -> T:
    """Do work that may raise Unreadable, and refuse with its faults."""
    # Drawing takes seconds, and nothing quick should wait for it.
    draws = call.access.host.services.thinker.draws_pictures
    return await call.think("long" if draws else "quick", _refusing, work, *arguments)


def _refusing(work: Callable[..., T], *arguments: Any) -> T:
    try:
        return work(*arguments)
    except Unreadable as error:
        faults = error.faults[:_MOST_FAULTS_TOLD]
        detail = " ".join(in_words(error.game, faults))
        raise Refused("bad_edition", faults=faults, detail=detail) from None
