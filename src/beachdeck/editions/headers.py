"""Finds a sheet's header, and which column is which."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from beachdeck.core.deck_rules import REQUIRED_COLUMNS
from beachdeck.core.findings import Unreadable, finding, quoted
from beachdeck.editions.cells import tidy

COLUMNS = (*REQUIRED_COLUMNS, "pairs_with", "image")
# All that the file can say of a deck whose cards are fixed.
PICTURE_COLUMNS = ("name", "image")

# A line of a grid: its number as a spreadsheet shows it, and its cells.
Line = tuple[int, list[str]]

# "Number", "No." and "#" are not here: as often as not, they number the rows.
_SYNONYMS = {
    "name": "card cards cardname title cardtitle nombre carta",
    "kind": "type cardtype cardkind category suit tipo categoría categoria",
    "points": "point pts vp vps victorypoints pointvalue value score puntos valor",
    "count": "qty quantity copies amount howmany cardcount numberofcards numberofcopies "
    "cantidad copias",
    "pairs_with": "partner pairwith pairedwith matcheswith pareja",
}
_OWN = {column.replace("_", ""): column for column in COLUMNS}
_KNOWN = _OWN | {word: column for column, words in _SYNONYMS.items() for word in words.split()}


class Fit(NamedTuple):
    """How well a line would do as the header. The greater is the better."""

    found: int  # of the required columns
    by_own_name: int


class Header(NamedTuple):
    place: int  # among the lines
    columns: dict[str, int]  # the place of each in a line
    by_synonym: set[str]


def _word(cell: str) -> str:
    if len(cell) >= 100:
        return ""
    # Not all punctuation goes: "Count %" is some other column.
    return re.sub(r"[ _-]", "", normalize("NFKC", tidy(cell)).strip("#*:.'\"")).lower()


def column_named(cell: str) -> str | None:
    return _KNOWN.get(_word(cell))


def best_header(lines: Sequence[Line], required: Sequence[str]) -> tuple[Fit, int]:
    """The fit of the likeliest header, and its place among the lines."""
    best, place = Fit(0, 0), 0
    for at, (_, cells) in enumerate(lines):
        words = {_word(cell) for cell in cells if cell}
        found = {_KNOWN.get(word) for word in words}.intersection(required)
        fit = Fit(len(found), len(words.intersection(required)))
        if fit > best:
            best, place = fit, at
        if best.by_own_name == len(required):
            break
    return best, place


def find_header(lines: Sequence[Line], required: Sequence[str]) -> Header:
    fit, place = best_header(lines, required)
    # One heading could be a word of a title, unless its line is as wide as a header.
    if fit.found < 2 and not (fit.found and sum(map(bool, lines[place][1])) >= len(required)):
        raise Unreadable(finding("no_header", columns=list(required)))
    number, cells = lines[place]
    words = [_word(cell) for cell in cells]
    header, faults = Header(place, {}, set()), []
    for column in COLUMNS:
        # Beside the column's own name, a synonym is some other column.
        own = [at for at, word in enumerate(words) if _OWN.get(word) == column]
        places = own or [at for at, word in enumerate(words) if _KNOWN.get(word) == column]
        if len(places) == 1:
            header.columns[column] = places[0]
            if not own:
                header.by_synonym.add(column)
        elif own:
            faults.append(finding("column_twice", column=column, row=number))
        elif column in required and places:
            one, other = (quoted(tidy(cells[at])) for at in places[:2])
            faults.append(finding("column_unclear", None, column, row=number, one=one, other=other))
        elif column in required:
            faults.append(finding("column_missing", column=column, row=number))
    if faults:
        raise Unreadable(*faults)
    return header
