"""The call that prints the editor's cards. A site has neither Pillow nor the fonts."""

from typing import Any

from beachdeck.core.events import Message
from beachdeck.core.findings import Unreadable
from beachdeck.core.rules import Rules
from beachdeck.editions.bundles import Source
from beachdeck.host.calls import Answer, Call
from beachdeck.host.drafts import draft_route, open_draft, work_on
from beachdeck.tables.refused import Refused

_MOST_WARNINGS = 3  # they go in a header, which a proxy may hold to 4 kB


async def print_deck(call: Call) -> Answer:
    """The editor's deck as a PDF, on `?paper=a4` or `letter`."""
    game, uploads = call.game(), call.access.host.editions.takes_uploads
    paper = call.query.get("paper", "a4")
    pdf, warnings = await work_on(call, _pdf, game, call.file, paper, uploads)
    return Answer(pdf, media_type="application/pdf", filename=f"{game.name}.pdf", warnings=warnings)


def _pdf(
    game: type[Rules[Any]], source: Source, paper: str, uploads: bool
) -> tuple[bytes, list[Message]]:
    # Slow to import, so only a worker does.
    from beachdeck.printing import print_edition
    from beachdeck.printing.layout import PAPERS

    if paper not in PAPERS:
        raise Refused("malformed", detail=f"`paper` must be {' or '.join(PAPERS)}")
    edition = open_draft(game, source)
    if edition.reading.faults:
        raise Unreadable(*edition.reading.faults, game=game.name)
    if edition.picture_names() and not uploads:
        raise Refused("no_uploads")
    printed = print_edition(edition, paper, {})
    return printed.pdf, printed.warnings[:_MOST_WARNINGS]


ROUTES = [draft_route("/api/games/{name}/deck/print", print_deck)]
