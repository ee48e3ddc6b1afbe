"""Finds the rows of cards in a grid of cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

import msgspec

from beachdeck.core.cards import MOST_ROWS
from beachdeck.core.deck_rules import REQUIRED_COLUMNS
from beachdeck.core.events import Message
from beachdeck.core.findings import Unreadable, finding
from beachdeck.editions.cells import is_comment, tidy, unguard, whole_number
from beachdeck.editions.headers import Line, column_named, find_header

_TOTAL = re.compile(r"(grand |sub|deck )?(totals?|sum|suma)( cards| de cartas)?:?", re.IGNORECASE)
_SUM_FORMULA = re.compile(r"=(SUM|SUBTOTAL|SUMPRODUCT)\(", re.IGNORECASE)


class SheetRow(msgspec.Struct):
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
    rows: list[SheetRow]
    columns: dict[str, int] = field(default_factory=dict)  # the place of each in a line
    header_row: int = 1
    by_synonym: set[str] = field(default_factory=set)
    faults: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)


def find_sheet(lines: Sequence[Line], required: Sequence[str]) -> Sheet:
    place, columns, by_synonym = find_header(lines, required)
    sheet = Sheet([], columns, lines[place][0], by_synonym)
    for number, cells in lines[:place]:
        if looks_like_card(cells, columns):
            sheet.warnings.append(finding("above_header", row=number))
    above: dict[str, list[int]] = {"count": [], "points": []}
    for number, cells in lines[place + 1 :]:
        row = _row(number, cells, columns)
        if _is_filler(row, cells) or _is_sum(row, above):
            continue
        if len(sheet.rows) == MOST_ROWS:
            raise Unreadable(finding("too_many_rows", most=MOST_ROWS))
        for column in ("name", "kind"):
            if getattr(row, column) and is_comment(typed := tidy(cells[columns[column]])):
                sheet.faults.append(finding("commented", len(sheet.rows), column, value=typed))
        sheet.rows.append(row)
        for column, numbers in above.items():
            numbers.append(whole_number(getattr(row, column)) or 0)
    return sheet


def _row(number: int, cells: list[str], columns: dict[str, int]) -> SheetRow:
    typed = {name: unguard(tidy(cells[at])) for name, at in columns.items() if at < len(cells)}
    return SheetRow(number, **typed)


def looks_like_card(cells: list[str], columns: dict[str, int]) -> bool:
    if any(columns.get(column, len(cells)) >= len(cells) for column in REQUIRED_COLUMNS):
        return False
    row = _row(0, cells, columns)
    numbers = whole_number(row.points or "0"), whole_number(row.count)
    return bool(row.name and row.kind) and whole_number(row.kind) is None and None not in numbers


def _is_filler(row: SheetRow, cells: list[str]) -> bool:
    """An empty row, the header again, a comment, or a row that is labelled as a total."""
    if not (row.name or row.kind or row.points or row.count or row.pairs_with):
        return True
    if (column_named(row.points), column_named(row.count)) == ("points", "count"):
        return True
    no_numbers = whole_number(row.points) is None and whole_number(row.count) is None
    first = next(filter(None, map(tidy, cells)))
    if no_numbers and (is_comment(first) or first == "```"):  # the end of a Markdown block
        return True
    return not (row.name and row.kind) and _TOTAL.fullmatch(row.name or row.kind) is not None


def _is_sum(row: SheetRow, above: dict[str, list[int]]) -> bool:
    """Tells a sum with no label from a card that has lost its name: the sum adds up."""
    if row.name or row.kind or row.pairs_with:
        return False
    column = "count" if row.count else "points"
    # It may be the sum of the last few rows only, but a single row has none.
    text, sums = getattr(row, column), list(accumulate(reversed(above[column])))[1:]
    return _SUM_FORMULA.match(text) is not None or whole_number(text) in sums
