"""Decks as CSV, with whichever separator they were saved."""

import codecs
import csv
import io
from collections.abc import Iterator, Sequence

from beachdeck.core.events import Message
from beachdeck.core.findings import Unreadable, finding
from beachdeck.editions.cells import guard, tidy, whole_number
from beachdeck.editions.headers import Line, best_header
from beachdeck.editions.sheets import Sheet, find_sheet, looks_like_card

_SEPARATORS = ",;\t|"


def read_text(data: bytes, required: Sequence[str]) -> Sheet:
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if marked else "utf-8-sig").rstrip("\x00\x1a")
    except UnicodeDecodeError:
        raise Unreadable(finding("bad_encoding")) from None
    if "\x00" in text[:8]:  # UTF-32, or UTF-16 without its mark
        raise Unreadable(finding("bad_encoding"))
    splits = {separator: _split(text, separator) for separator in _SEPARATORS}
    separator = max(splits, key=lambda separator: best_header(splits[separator], required)[0])
    sheet = find_sheet(splits[separator], required)
    _check_shape(sheet, splits[separator], separator)
    return sheet


def _split(text: str, separator: str) -> list[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        return [(number, cells) for number, cells in enumerate(reader, 1) if any(cells)]
    except csv.Error:  # a cell longer than any deck has use for
        return []


def _check_shape(sheet: Sheet, lines: list[Line], separator: str) -> None:
    """A stray separator or quotation mark moves cells about, and may still leave a valid deck."""
    cells_of = dict(lines)
    width = len(cells_of[sheet.header_row])
    for at, row in enumerate(sheet.rows):
        beyond = [tidy(cell) for cell in cells_of[row.number][width:] if tidy(cell)]
        if beyond:
            shifted = whole_number(beyond[0]) is not None
            found = finding("extra_number" if shifted else "extra_cell", at, value=beyond[0])
            (sheet.faults if shifted else sheet.warnings).append(found)
    sheet.faults += _swallowed_rows(sheet, lines, separator)


def _swallowed_rows(sheet: Sheet, lines: list[Line], separator: str) -> Iterator[Message]:
    """A note may run over several lines, but none of them is a card, and no name is like it."""
    places = {row.number: at for at, row in enumerate(sheet.rows)}
    for number, cells in lines:
        inner = (line.split(separator) for cell in cells for line in cell.splitlines()[1:])
        read = (cells[at] for at in sheet.columns.values() if at < len(cells))
        if number >= sheet.header_row and (
            any(looks_like_card(parts, sheet.columns) for parts in inner)
            or any(len(cell.splitlines()) > 1 and cell.count(separator) > 1 for cell in read)
        ):
            yield finding("open_quote", places.get(number), row=number)


def write_text(grid: Sequence[Sequence[str | int]]) -> bytes:
    file = io.StringIO(newline="")
    csv.writer(file).writerows(
        [guard(cell) if isinstance(cell, str) else cell for cell in cells] for cells in grid
    )
    # Without the mark, Excel takes UTF-8 for the local code page.
    return file.getvalue().encode("utf-8-sig")
