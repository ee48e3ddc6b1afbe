"""From cards to a file that reads back the same."""

from collections.abc import Sequence
from typing import Any

from beachdeck.core.cards import Card
from beachdeck.core.deck_rules import deck_rules
from beachdeck.core.findings import UNPRINTABLE
from beachdeck.core.rules import Rules
from beachdeck.editions.cells import tidy, whole_number
from beachdeck.editions.sheets import SheetRow
from beachdeck.editions.text_files import write_text

FORMATS = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def as_rows(cards: Sequence[Card]) -> list[SheetRow]:
    """Cards as a person would type them, numbered as they stand under a header."""
    names: dict[str | None, str] = {card.id: card.name for card in cards}
    return [
        SheetRow(
            number,
            c.name,
            c.kind_name or c.kind,
            str(c.points),
            str(c.count),
            names.get(c.pairs_with, ""),
        )
        for number, c in enumerate(cards, 2)
    ]


def typed_columns(game: type[Rules[Any]]) -> tuple[str, ...]:
    """The columns of a game's deck file, but for `image`."""
    return deck_rules(game).columns if game.cards() is None else ("name",)


def write_rows(game: type[Rules[Any]], rows: Sequence[SheetRow], form: str) -> bytes:
    """A file in one of FORMATS. Rows with faults are written too, to be mended elsewhere."""
    columns = list(typed_columns(game))
    if game.cards() is not None or any(row.image for row in rows):
        columns.append("image")
    grid: list[Sequence[str | int]] = [columns]
    grid += [[_cell(row, column) for column in columns] for row in rows]
    if form == "csv":
        return write_text(grid)
    from beachdeck.editions.workbooks import write_workbook

    return write_workbook(grid)


def _cell(row: SheetRow, column: str) -> str | int:
    text = UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", tidy(getattr(row, column)))
    number = whole_number(text) if column in ("points", "count") else None
    return text if number is None else number
