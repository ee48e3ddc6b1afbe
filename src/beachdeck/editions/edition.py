"""An edition as understood, from a folder or a ZIP. A plain deck file makes the simplest one."""

import io
import re
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import msgspec

from beachdeck.core.cards import slug
from beachdeck.core.events import Message
from beachdeck.core.findings import Unreadable, finding, located
from beachdeck.core.rules import Rules
from beachdeck.editions import limits
from beachdeck.editions.bundles import (
    MANIFEST,
    Archive,
    Folder,
    Loose,
    Source,
    is_deck_name,
    loose,
    opened,
)
from beachdeck.editions.formats import format_of
from beachdeck.editions.manifests import FORMAT, Manifest, game_of, read_manifest, write_manifest
from beachdeck.editions.reading import ZIP, Reading, read_bytes
from beachdeck.editions.writing import write_rows

# Gives a picture's file anew, from its name and content. Raises Unreadable.
Redraw = Callable[[str, bytes], bytes]

_PHOTO_SUFFIXES = ("jpg", "jpeg", "png", "webp", "heic")


@dataclass
class Edition:
    game: type[Rules[Any]]
    manifest: Manifest
    reading: Reading
    files: Loose | Folder | Archive
    plain: bool = False  # a deck file by itself

    @classmethod
    def of(cls, game: type[Rules[Any]], reading: Reading) -> Self:
        """Cards alone, with no pictures or house rules."""
        return cls(game, Manifest(FORMAT, game.name), reading, Loose())

    def images(self) -> dict[str, str]:
        """The name of each card's picture, by the card's id."""
        return {slug(row.name): row.image for row in self.reading.rows if row.image}

    def picture_names(self) -> list[str]:
        names = [*(row.image for row in self.reading.rows), self.manifest.back]
        return list(dict.fromkeys(filter(None, names)))

    def pictures(self, redraw: Redraw) -> tuple[dict[str, bytes], list[Message]]:
        """The pictures by file name, and a fault wherever one is named that cannot be had."""
        pictures, causes = {}, {}
        room = limits.MOST_EDITION_UNPACKED_BYTES  # one file may be named in many ways
        for name in self.picture_names():
            if room < 0:
                most = limits.MOST_EDITION_UNPACKED_BYTES // limits.MEGABYTE
                return {}, [finding("edition_unpacks_too_big", most=most)]
            try:
                data = self.files.read(name, limits.MOST_PICTURE_BYTES)
                room -= len(data)
                pictures[name] = redraw(name, data)
            except Unreadable as error:
                if error.faults[0]["type"] == "too_many_pixels":  # no one picture's fault
                    return {}, error.faults
                causes[name] = error.faults[0]
        rows = self.reading.rows
        faults = [
            causes[row.image] | {"at": at, "column": "image"}
            for at, row in enumerate(rows)
            if row.image in causes
        ]
        faults += [causes[self.manifest.back]] if self.manifest.back in causes else []
        return pictures, located(faults, [(row.number, row.name) for row in rows])

    def every_picture(self, redraw: Redraw) -> dict[str, bytes]:
        """Raises Unreadable unless all can be had."""
        pictures, faults = self.pictures(redraw)
        if faults:
            raise Unreadable(*faults)
        return pictures

    def by_card(self, pictures: Mapping[str, bytes]) -> dict[str, bytes]:
        return {card: pictures[name] for card, name in self.images().items() if name in pictures}


def open_edition(source: Source, game: type[Rules[Any]] | None = None) -> Edition:
    """A deck file is read as one of `game`. Raises Unreadable, or OSError for a path."""
    if isinstance(source, Path) and source.is_dir():
        return _from_files(Folder(source), game)
    if isinstance(source, Path) and loose(source.name) == MANIFEST:
        return _from_files(Folder(source.parent), None)
    with opened(source) as file:
        data = file.read(limits.MOST_BYTES + 1)
    if data.startswith(ZIP):
        # A pipe can be read only once.
        archive = Archive(data if len(data) <= limits.MOST_BYTES else source)
        if game is None or not archive.is_workbook():
            archive.enter_edition()
            return _from_files(archive, game)
    if game is None:
        raise Unreadable(finding("not_an_edition"))
    files = Folder(source.parent) if isinstance(source, Path) else Loose()
    return Edition(game, Manifest(FORMAT, game.name), read_bytes(game, data), files, plain=True)


def _from_files(files: Folder | Archive, known: type[Rules[Any]] | None) -> Edition:
    if files.has(MANIFEST):
        manifest, warnings = read_manifest(files.read(MANIFEST, limits.MOST_MANIFEST_BYTES))
    else:
        manifest, warnings = _implied_manifest(files, known), []
    game = game_of(manifest)
    # Where the cards are fixed, an edition with no pictures has no need of the file.
    if game.cards() is not None and manifest.deck == "deck.csv" and not files.has(manifest.deck):
        deck = write_rows(game, [], "csv")
    else:
        deck = files.read(manifest.deck, limits.MOST_BYTES)
    reading = read_bytes(game, deck, manifest.options)
    reading.warnings += warnings
    # An edition that lists its cards' pictures is taken at its word.
    if not (files.has(MANIFEST) and any(row.image for row in reading.rows)):
        for row in reading.rows:
            row.image = row.image or _picture_named(files, row.name)
        manifest.back = manifest.back or _picture_named(files, "back")
    return Edition(game, manifest, reading, files)


def _implied_manifest(files: Folder | Archive, game: type[Rules[Any]] | None) -> Manifest:
    if game is None:
        raise Unreadable(finding("no_manifest"))
    decks = list(filter(is_deck_name, files.names()))
    if len(decks) != 1:
        raise Unreadable(finding("not_one_deck", count=len(decks)))
    return Manifest(FORMAT, game.name, deck=decks[0])


def _picture_named(files: Folder | Archive, name: str) -> str:
    wanted = (f"{stem}.{suffix}" for stem in (name, slug(name)) for suffix in _PHOTO_SUFFIXES)
    return next(filter(files.has, wanted), "")


def write_edition(edition: Edition, pictures: Mapping[str, bytes]) -> bytes:
    """A ZIP, the same for the same edition. Pictures are given by file name, and named anew."""
    files: dict[str, bytes] = {}
    paths: dict[str, str] = {}

    def add(name: str, card: str) -> str:
        if name in paths or name not in pictures:
            return paths.get(name, "")
        stem = re.sub(r"[^\w-]", "", slug(card)) or "card"
        while (path := f"pictures/{stem}.{format_of(name, pictures[name])}") in files:
            stem += "_"
        files[path], paths[name] = pictures[name], path
        return path

    replace = msgspec.structs.replace
    manifest = replace(edition.manifest, deck="deck.csv", back=add(edition.manifest.back, "back"))
    rows = [replace(row, image=add(row.image, row.name)) for row in edition.reading.rows]
    texts = {MANIFEST: write_manifest(manifest), "deck.csv": write_rows(edition.game, rows, "csv")}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in (texts | files).items():
            member = zipfile.ZipInfo(path)  # with no date
            member.external_attr = 0o644 << 16
            archive.writestr(member, data)
    return packed.getvalue()
