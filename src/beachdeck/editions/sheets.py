"""Finds the header and the rows of cards in a grid of cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from unicodedata import normalize

import msgspec

from beachdeck.core.cards import MOST_ROWS
from beachdeck.core.deck_rules import REQUIRED_COLUMNS
from beachdeck.core.events import Message
from beachdeck.core.findings import Unreadable, finding
from beachdeck.editions.cells import tidy, unguard, whole_number

COLUMNS = (*REQUIRED_COLUMNS, "pairs_with", "image")

# A line of a grid: its number as a spreadsheet shows it, and its cells.
Line = tuple[int, list[str]]

_HEADINGS = {column.replace("_", ""): column for column in COLUMNS}
_TOTAL = re.compile(r"(grand |sub)?totals?:?", re.IGNORECASE)


class Row(msgspec.Struct):
    """A kind of card as it was typed, faults and all."""

    number: int
    name: str = ""
    kind: str = ""
    points: str = ""
    count: str = ""
    pairs_with: str = ""
    image: str = ""


@dataclass
class Sheet:
    rows: list[Row]
    columns: dict[str, int] = field(default_factory=dict)  # the place of each in a line
    header_row: int = 1
    faults: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)


def _heading(cell: str) -> str | None:
    if not len("name") <= len(cell) < 100:
        return None
    # Not all punctuation goes: "Count %" is some other column.
    return _HEADINGS.get(
        re.sub(r"[ _-]", "", normalize("NFKC", tidy(cell)).strip("#*:'\"")).lower()
    )


def best_header(lines: Sequence[Line]) -> tuple[int, int]:
    """How many required columns the likeliest header has, and its place among the lines."""
    most, place = 0, 0
    for at, (_, cells) in enumerate(lines):
        found = len({_heading(cell) for cell in cells if cell}.intersection(REQUIRED_COLUMNS))
        if found > most:
            most, place = found, at
        if most == len(REQUIRED_COLUMNS):
            break
    return most, place


def find_sheet(lines: Sequence[Line]) -> Sheet:
    found, place = best_header(lines)
    if found < 2:
        raise Unreadable(finding("no_header", columns=list(REQUIRED_COLUMNS)))
    number, header = lines[place]
    headings = [_heading(cell) for cell in header]
    if faults := list(_header_faults(number, headings)):
        raise Unreadable(*faults)
    sheet = Sheet([], {name: at for at, name in enumerate(headings) if name}, number)
    for number, cells in lines[:place]:
        if len(cells) >= len(REQUIRED_COLUMNS) and _is_card(_row(number, cells, sheet.columns)):
            sheet.warnings.append(finding("above_header", row=number))
    for number, cells in lines[place + 1 :]:
        row = _row(number, cells, sheet.columns)
        if _is_filler(row):
            continue
        if len(sheet.rows) == MOST_ROWS:
            raise Unreadable(finding("too_many_rows", most=MOST_ROWS))
        sheet.rows.append(row)
    return sheet


def _header_faults(number: int, headings: list[str | None]) -> Iterator[Message]:
    for column in COLUMNS:
        if headings.count(column) > 1:
            yield finding("column_twice", column=column, row=number)
        elif column in REQUIRED_COLUMNS and column not in headings:
            yield finding("column_missing", column=column, row=number)


def _row(number: int, cells: list[str], columns: dict[str, int]) -> Row:
    typed = {name: unguard(tidy(cells[at])) for name, at in columns.items() if at < len(cells)}
    return Row(number, **typed)


def _is_card(row: Row) -> bool:
    numbers = whole_number(row.points), whole_number(row.count)
    return bool(row.name and row.kind) and None not in numbers


def _is_filler(row: Row) -> bool:
    """An empty row, the header again, or the sum under a column."""
    if not (row.name or row.kind or row.points or row.count or row.pairs_with):
        return True
    if (_heading(row.points), _heading(row.count)) == ("points", "count"):
        return True
    return not row.kind and _TOTAL.fullmatch(row.name) is not None
