"""The calls that give a host an edition, and that fetch one."""

from typing import Any

from msgspec import Struct, structs

from beachdeck.core.options import Value
from beachdeck.core.records import to_cards
from beachdeck.core.rules import Rules
from beachdeck.editions.bundles import Source
from beachdeck.editions.edition import open_edition
from beachdeck.editions.limits import MOST_EDITION_BYTES
from beachdeck.editions.manifests import Faces
from beachdeck.editions.published import About, Published, id_of, publish
from beachdeck.editions.sheets import SheetRow
from beachdeck.editions.writing import as_rows
from beachdeck.host.calls import Answer, Call, Route
from beachdeck.host.drafts import draft_route, open_draft, work_on


class Kept(Struct):
    id: str


class EditionInfo(Struct):
    """With its cards as the editor's `rows`. `deck` has the id of each row's card."""

    id: str
    game: str
    title: str
    options: dict[str, Value]
    faces: Faces
    deck: list[str]
    pictured: list[str]
    back: bool
    rows: list[SheetRow]


async def from_file(call: Call) -> Kept:
    """Keeps the edition whose ZIP is the body. The same file gives the same id."""
    return await _keep(call, None)


async def from_draft(call: Call) -> Kept:
    """Keeps the editor's deck as an edition."""
    return await _keep(call, call.game())


async def _keep(call: Call, game: type[Rules[Any]] | None) -> Kept:
    host = call.access.host
    host.editions.require_uploads()
    redrawn = host.services.thinker.draws_pictures
    edition = await work_on(call, _published, game, call.file, redrawn)
    await host.editions.keep(edition)
    return Kept(edition.about.id)


def _published(game: type[Rules[Any]] | None, source: Source, redrawn: bool) -> Published:
    if game is None:
        return publish(open_edition(source), id_of(source), redrawn=redrawn)
    # A draft does not name its game, and two games could share one.
    edition_id = id_of(f"{game.name} {id_of(source)}".encode())
    return publish(open_draft(game, source), edition_id, redrawn=redrawn)


async def about(call: Call) -> EditionInfo:
    """An edition's cards and house rules."""
    return describe_edition(await call.access.host.editions.about(call.path["id"]))


def describe_edition(edition: About) -> EditionInfo:
    cards = to_cards(edition.deck)
    told = structs.asdict(edition) | {"deck": [card.id for card in cards]}
    return EditionInfo(**told, rows=as_rows(cards))


async def pictures(call: Call) -> Answer:
    """All its pictures in one file, so that no request shows what is in a hand."""
    data = await call.access.host.editions.pictures(call.path["id"])
    return Answer(data, media_type="application/octet-stream", lasting=True)


ROUTES = [
    draft_route("/api/editions", from_file, MOST_EDITION_BYTES),
    draft_route("/api/games/{name}/deck/keep", from_draft),
    Route("GET", "/api/editions/{id}", about),
    Route("GET", "/api/editions/{id}/pictures", pictures),
]
