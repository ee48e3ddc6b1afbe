"""`edition.json`. This is a stored format: add to it, and change nothing."""

import json
from typing import Any, Literal

import msgspec

from beachdeck.core.errors import SetupError
from beachdeck.core.events import Message
from beachdeck.core.findings import UNPRINTABLE, Unreadable, finding
from beachdeck.core.options import Value, resolve_options
from beachdeck.core.registry import installed_games
from beachdeck.core.rules import Rules
from beachdeck.editions.limits import LONGEST_TITLE

FORMAT = 1

Faces = Literal["framed", "bare"]


class Manifest(msgspec.Struct, omit_defaults=True):
    format: int
    game: str
    title: str = ""
    deck: str = "deck.csv"
    options: dict[str, Value] = {}
    back: str = ""
    faces: Faces = "framed"


def read_manifest(data: bytes) -> tuple[Manifest, list[Message]]:
    """A sound manifest, and the warnings about it. Raises Unreadable."""
    try:
        # Unlike msgspec's, this reader takes the byte order marks that Windows editors write.
        given = json.loads(data)
        if isinstance(given, dict):
            given = {key: value for key, value in given.items() if value is not None}
            if isinstance(given.get("format"), int) and given["format"] > FORMAT:
                raise Unreadable(finding("newer_edition"))
        manifest = msgspec.convert(given, Manifest)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise Unreadable(finding("bad_manifest", value=str(error))) from None
    unknown = [key for key in given if key not in Manifest.__struct_fields__]
    return checked(manifest), [finding("unknown_field", value=key) for key in unknown[:10]]


def checked(manifest: Manifest) -> Manifest:
    """With its title on one line. Raises Unreadable."""
    if manifest.format != FORMAT:
        raise Unreadable(finding("bad_manifest", value=f"`format` must be {FORMAT}"))
    title = " ".join(UNPRINTABLE.sub(" ", manifest.title).split())
    if len(title) > LONGEST_TITLE:
        raise Unreadable(finding("title_too_long", most=LONGEST_TITLE))
    try:
        resolve_options(game_of(manifest).options, manifest.options)
    except SetupError as error:
        raise Unreadable(finding("bad_options") | {"detail": str(error)}) from None
    return msgspec.structs.replace(manifest, title=title)


def game_of(manifest: Manifest) -> type[Rules[Any]]:
    games = installed_games()
    if manifest.game not in games:
        raise Unreadable(finding("unknown_game", value=manifest.game, games=sorted(games)))
    return games[manifest.game]


def write_manifest(manifest: Manifest) -> bytes:
    return msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"
