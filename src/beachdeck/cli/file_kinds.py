"""Tells what a file holds by its content, so that no command writes over the wrong one."""

import re
from pathlib import Path
from typing import NamedTuple

from beachdeck.editions.deck_files import holds_deck


class Kind(NamedTuple):
    name: str
    suffixes: tuple[str, ...] = ()


DECK = Kind("a deck", (".csv", ".xlsx"))
EDITION = Kind("an edition", (".zip",))
PDF = Kind("a PDF", (".pdf",))
RECORD = Kind("a game's record", (".json",))
REPORT = Kind("a report", (".html", ".htm"))
ROWS = Kind("a playtest's rows", (".csv",))

# How each kind begins. The first that fits is taken.
_OPENINGS = {
    Kind("a database"): rb"SQLite format 3\0",
    Kind("a picture"): rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP",
    EDITION: rb"PK\x03\x04.{26}edition\.json",
    PDF: rb"%PDF-",
    RECORD: rb'\{(?=.*"format":)(?=.*"players":)',
    Kind("other JSON data"): rb'\{\s*"|\[\s*\{',
    REPORT: rb"<!doctype html>.*Beachdeck playtest</title>",
    ROWS: rb"game,seed,moves,ending,",
}


def kind_of(path: Path) -> Kind | None:
    with path.open("rb") as file:
        opening = file.read(4096).lstrip()
    for kind, pattern in _OPENINGS.items():
        if re.match(pattern, opening, re.DOTALL):
            return kind
    return DECK if holds_deck(path) else None
