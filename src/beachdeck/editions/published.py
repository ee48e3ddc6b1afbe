"""An edition as a host keeps it and hands it out. This is a stored format: only add to it."""

import hashlib
from functools import partial
from typing import NamedTuple

import msgspec

from beachdeck.core.findings import Unreadable
from beachdeck.core.options import Value
from beachdeck.core.records import CardRow, to_rows
from beachdeck.editions.bundles import Source, opened
from beachdeck.editions.edition import Edition, Redraw
from beachdeck.editions.formats import as_it_is, format_of
from beachdeck.editions.manifests import Faces

# With the cards and the list of the pictures, a guest gets under 2 MB.
PICTURES_BYTES = 1_800_000
_MOST_A_PICTURE = 150_000
ID_LENGTH = 24


class About(msgspec.Struct):
    id: str
    game: str
    title: str
    options: dict[str, Value]
    faces: Faces
    deck: list[CardRow]
    pictured: list[str]  # the ids of the cards that have pictures
    back: bool


class Published(NamedTuple):
    about: About
    # A line of JSON that lists them, then their files end to end. They travel as one, so that
    # no request shows which card a player holds.
    pictures: bytes


def id_of(source: Source) -> str:
    with opened(source) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:ID_LENGTH]


def publish(edition: Edition, edition_id: str, *, redrawn: bool = True) -> Published:
    """Raises Unreadable unless the deck can be played and every picture shown."""
    if faults := edition.reading.verdict(edition.game)[0]:
        raise Unreadable(*faults, game=edition.game.name)
    pictures = edition.every_picture(_for_screen(edition) if redrawn else as_it_is)
    manifest, images = edition.manifest, edition.images()
    listed = [
        {
            "cards": [card for card, image in images.items() if image == name],
            "back": name == manifest.back,
            "type": f"image/{format_of(name, data)}",
            "size": len(data),
        }
        for name, data in pictures.items()
    ]
    line = msgspec.json.encode(
        {"title": manifest.title, "faces": manifest.faces, "pictures": listed}
    )
    about = About(
        id=edition_id,
        game=manifest.game,
        title=manifest.title,
        options=manifest.options,
        faces=manifest.faces,
        deck=to_rows(edition.reading.cards),
        pictured=list(images),
        back=bool(manifest.back),
    )
    return Published(about, b"".join([line, b"\n", *pictures.values()]))


def _for_screen(edition: Edition) -> Redraw:
    from beachdeck.editions.pictures import Redrawer

    edition.every_picture(Redrawer().measure)
    share = PICTURES_BYTES // max(1, len(edition.picture_names()))
    return partial(Redrawer().for_screen, most=min(share, _MOST_A_PICTURE))
