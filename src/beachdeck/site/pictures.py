"""The call that only a site has. Python's memory never shrinks there, and a phone has little."""

from typing import Any

from beachdeck.core.rules import Rules
from beachdeck.editions.bundles import Source
from beachdeck.editions.edition import open_edition
from beachdeck.editions.limits import MOST_PICTURE_BYTES
from beachdeck.host.calls import Answer, Call
from beachdeck.host.drafts import draft_route, work_on


async def picture(call: Call) -> Answer:
    """One picture of the edition that is sent, as it is. A report on the file only names them."""
    data = await work_on(call, _read, call.game(), call.file, call.query["name"])
    return Answer(data, media_type="application/octet-stream")


def _read(game: type[Rules[Any]], source: Source, name: str) -> bytes:
    return open_edition(source, game).files.read(name, MOST_PICTURE_BYTES)


PICTURE_ROUTE = draft_route("/api/games/{name}/deck/picture", picture)
