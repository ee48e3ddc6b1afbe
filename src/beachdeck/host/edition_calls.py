"""The calls that give a host an edition, and that fetch one."""

from typing import Any

import msgspec

from beachdeck.core.events import Message
from beachdeck.core.records import to_cards
from beachdeck.core.rules import Rules
from beachdeck.editions.bundles import Source
from beachdeck.editions.edition import open_edition
from beachdeck.editions.limits import MOST_EDITION_BYTES
from beachdeck.editions.published import About, Published, id_of, publish
from beachdeck.editions.writing import as_rows
from beachdeck.host.calls import Answer, Call, Route, answer
from beachdeck.host.drafts import draft_route, open_draft, work_on


async def from_file(call: Call) -> Answer:
    return await _keep(call, None)


async def from_draft(call: Call) -> Answer:
    return await _keep(call, call.game())


async def _keep(call: Call, game: type[Rules[Any]] | None) -> Answer:
    host = call.access.host
    host.editions.require_uploads()
    redrawn = host.services.thinker.draws_pictures
    edition = await work_on(call, _published, game, call.file, redrawn)
    await host.editions.keep(edition)
    return answer({"id": edition.about.id})


def _published(game: type[Rules[Any]] | None, source: Source, redrawn: bool) -> Published:
    if game is None:
        return publish(open_edition(source), id_of(source), redrawn=redrawn)
    # A draft does not name its game, and two games could share one.
    edition_id = id_of(f"{game.name} {id_of(source)}".encode())
    return publish(open_draft(game, source), edition_id, redrawn=redrawn)


async def about(call: Call) -> Answer:
    return answer(describe_edition(await call.access.host.editions.about(call.path["id"])))


def describe_edition(edition: About) -> Message:
    """With its cards as the editor's rows, each beside its id."""
    cards = to_cards(edition.deck)
    told = msgspec.structs.asdict(edition) | {"deck": [card.id for card in cards]}
    return told | {"rows": as_rows(cards)}


async def pictures(call: Call) -> Answer:
    data = await call.access.host.editions.pictures(call.path["id"])
    return Answer(data, media_type="application/octet-stream", lasting=True)


ROUTES = [
    draft_route("/api/editions", from_file, MOST_EDITION_BYTES),
    draft_route("/api/games/{name}/deck/keep", from_draft),
    Route("GET", "/api/editions/{id}", about),
    Route("GET", "/api/editions/{id}/pictures", pictures),
]
