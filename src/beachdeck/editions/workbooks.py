"""Decks as XLSX workbooks. Importing openpyxl is slow, so this module is imported late."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, range_boundaries

from beachdeck.core.events import Message
from beachdeck.core.findings import Unreadable, finding
from beachdeck.editions.cells import guard, is_comment
from beachdeck.editions.headers import Line, best_header
from beachdeck.editions.limits import MOST_UNPACKED_BYTES
from beachdeck.editions.sheets import Sheet, find_sheet

# Gaps count too: one cell can claim to be a billion rows down. Excel's last row is within this.
_MOST_CELLS = 1_500_000
# About 100,000 filled cells, which is more than any deck's workbook holds.
_MOST_TAGS = 400_000
_MOST_MERGES = 10_000
_PICTURES = ("xl/media/", "xl/embeddings/", "docProps/thumbnail")
_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")
_DATES = (datetime.date, datetime.time, datetime.timedelta)

# The cells of a worksheet that hold anything, by row number and then by column from 0.
_Values = dict[int, dict[int, Any]]


class _Worksheet(NamedTuple):
    values: _Values
    merges: list[str]  # such as "B2:B5"


def read_workbook(data: bytes, required: Sequence[str]) -> Sheet:
    try:
        unpacked = _unpack(data)
        results = _worksheets(unpacked, formulas=False)
        formulas = _worksheets(unpacked, formulas=True)
    except Unreadable:
        raise
    except Exception as error:  # damage surfaces as any error of zipfile, zlib, XML or openpyxl
        raise Unreadable(finding("not_a_sheet")) from error
    grids = {title: _lines(results[title].values, formulas[title].values) for title in results}
    fit = {title: best_header(lines, required)[0] for title, lines in grids.items()}
    if not fit:
        raise Unreadable(finding("not_a_sheet"))
    title = max(fit, key=fit.__getitem__)
    sheet = find_sheet(grids[title], required)
    sheet.faults += _cell_faults(sheet, results[title].values, formulas[title].values)
    _fill_merged(sheet, results[title].merges)
    if sum(each.found == len(required) for each in fit.values()) > 1:
        sheet.warnings.append(finding("several_sheets", value=title))
    return sheet


def _unpack(data: bytes) -> bytes:
    """The archive without pictures or compression, so that no size it declares is believed."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as copy:
        members = [each for each in archive.infolist() if not each.filename.startswith(_PICTURES)]
        if sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
            raise Unreadable(finding("unpacks_too_big", most=MOST_UNPACKED_BYTES // 1024**2))
        for member in {member.filename: member for member in members}.values():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unreadable(finding("not_a_sheet"))
            with archive.open(member) as file:
                copy.writestr(member.filename, file.read(member.file_size))
    if plain.getvalue().count(b"<") > _MOST_TAGS:
        raise Unreadable(finding("too_many_cells"))
    return plain.getvalue()


def _worksheets(data: bytes, *, formulas: bool) -> dict[str, _Worksheet]:
    """The visible worksheets, with each formula as its text or as its saved result."""
    sheets: dict[str, _Worksheet] = {}
    budget = _MOST_CELLS
    # openpyxl warns of each feature that it leaves out, and a deck needs none of them.
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")
        book: Any = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=not formulas, keep_links=False
        )
        for worksheet in book.worksheets:
            if worksheet.sheet_state != "visible":
                continue
            worksheet.reset_dimensions()  # some programs declare too few rows
            values: _Values = {}
            sheets[worksheet.title] = _Worksheet(values, _merges(worksheet))
            for number, cells in enumerate(worksheet.iter_rows(), 1):
                budget -= len(cells) + 1
                if budget < 0:
                    raise Unreadable(finding("too_many_cells"))
                if cells and (filled := _filled(cells)):
                    values[number] = filled
    return sheets


def _merges(worksheet: Any) -> list[str]:
    """openpyxl lists these only by building every cell that they cover, which may be billions."""
    with worksheet._get_source() as source:
        merges = _MERGE.findall(source.read())
    if len(merges) > _MOST_MERGES:
        raise Unreadable(finding("too_many_cells"))
    return [merge.decode() for merge in merges]


def _fill_merged(sheet: Sheet, merges: list[str]) -> None:
    """A kind or points merged down several rows holds for each. A count might be their total."""
    columns = {at + 1: c for c, at in sheet.columns.items() if c in ("kind", "points", "count")}
    for left, top, _, bottom in map(range_boundaries, merges):
        if left not in columns or top is None or bottom is None:
            continue
        covered = [at for at, row in enumerate(sheet.rows) if top <= row.number <= bottom]
        for at in covered[1:]:
            if columns[left] == "count":
                sheet.faults.append(finding("merged_count", at, "count"))
            else:
                setattr(
                    sheet.rows[at], columns[left], getattr(sheet.rows[covered[0]], columns[left])
                )


def _filled(cells: Sequence[Any]) -> dict[int, Any]:
    # A formula whose saved result is "" comes as None, of the type "str".
    return {
        at: "" if cell.value is None else cell.value
        for at, cell in enumerate(cells)
        if cell.value is not None or cell.data_type == "str"
    }


def _lines(results: _Values, formulas: _Values) -> list[Line]:
    lines = []
    for number, typed in formulas.items():
        values = typed | results.get(number, {})
        lines.append((number, [_text(values.get(at, "")) for at in range(max(values) + 1)]))
    return lines


def _text(value: object) -> str:
    # A spreadsheet shows 15 digits, so a sum that comes to 2.9999999999999996 is 3.
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _cell_faults(sheet: Sheet, results: _Values, formulas: _Values) -> Iterator[Message]:
    for at, row in enumerate(sheet.rows):
        for column, place in sheet.columns.items():
            result = results.get(row.number, {}).get(place)
            if isinstance(result, _DATES):
                yield finding("date", at, column)
            elif result is None and place in formulas[row.number]:
                yield finding("formula", at, column)


def write_workbook(grid: Sequence[Sequence[str | int]]) -> bytes:
    book = openpyxl.Workbook()
    worksheet = book.worksheets[0]
    worksheet.title = "Deck"
    worksheet.freeze_panes = "A2"
    for number, cells in enumerate(grid, 1):
        for place, value in enumerate(cells, 1):
            cell: Any = worksheet.cell(number, place)
            if isinstance(value, int):
                cell.value = value
            elif value:
                # The cell's type is the guard here. It does not hide an apostrophe or a comment.
                cell.value = guard(value) if value.startswith("'") or is_comment(value) else value
                cell.data_type = "s"
                cell.number_format = "@"
            if number == 1:
                cell.font = Font(bold=True)
    for place, column in enumerate(zip(*grid, strict=True), 1):
        width = max(len(str(value)) for value in column) + 4
        worksheet.column_dimensions[get_column_letter(place)].width = width
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
