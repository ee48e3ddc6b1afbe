"""A tuned setup as an edition, with the title and pictures of the one that it started from."""

from pathlib import Path

from msgspec.structs import replace

from beachdeck.core.cards import slug
from beachdeck.core.checks import refuse
from beachdeck.core.registry import find_game
from beachdeck.core.setup import Setup
from beachdeck.editions.deck_files import read_edition
from beachdeck.editions.edition import Edition, write_edition
from beachdeck.editions.formats import as_it_is
from beachdeck.editions.limits import LONGEST_TITLE
from beachdeck.editions.reading import Reading
from beachdeck.editions.writing import as_rows


class Template:
    """Reads the pictures at once, so that a missing one is reported before the games, not after."""

    def __init__(self, name: str, deck: Path | None) -> None:
        game = find_game(name)
        self._source = read_edition(game, deck) if deck else Edition.of(game, Reading())
        self._pictures, faults = self._source.pictures(as_it_is)
        if faults:
            refuse(game, faults, f"The deck in {deck}")

    def edition_of(self, setup: Setup, title: str) -> bytes:
        """`title` is for an edition that has none."""
        source = self._source
        game, rows, images = source.game, source.reading.rows, source.images()
        if game.cards() is None:
            rows = [replace(r, image=images.get(slug(r.name), "")) for r in as_rows(setup.cards)]
        title = source.manifest.title or title[:LONGEST_TITLE]
        # Defaults too, so that it says in full what was tested.
        manifest = replace(source.manifest, title=title, options=dict(setup.options))
        return write_edition(Edition(game, manifest, Reading(rows), source.files), self._pictures)
