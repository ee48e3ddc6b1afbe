"""From a file, or rows as typed, to cards and all that there is to say about them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec

from beachdeck.core.cards import MOST_ROWS, Card, slug
from beachdeck.core.deck_rules import (
    REQUIRED_COLUMNS,
    DeckRules,
    card_faults,
    deal_fault,
    deck_rules,
    scoreless_warnings,
)
from beachdeck.core.events import Message
from beachdeck.core.findings import Unreadable, finding, located, quoted
from beachdeck.core.options import resolve_options
from beachdeck.core.registry import installed_games
from beachdeck.core.rules import Rules
from beachdeck.core.setup import Setup
from beachdeck.core.words import title_of
from beachdeck.editions.cells import (
    is_ditto,
    is_spreadsheet_error,
    looks_garbled,
    tidy,
    whole_number,
)
from beachdeck.editions.headers import COLUMNS, PICTURE_COLUMNS
from beachdeck.editions.kinds import Kind, read_kinds
from beachdeck.editions.limits import MOST_BYTES, MOST_TEXT_BYTES
from beachdeck.editions.sheets import Sheet, SheetRow
from beachdeck.editions.text_files import read_text

ZIP = b"PK\x03\x04"
_FEWEST_FOREIGN = 3  # rows; fewer are told one by one
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

Options = Mapping[str, object] | None


@dataclass
class Reading:
    """A deck as understood. It has a card for each row, but they hold only if it has no faults.
    Where a game's cards are fixed, it has them all, and the rows only name their pictures.

    Whether there are enough of them depends on the table, so `shortage` stands apart: why the
    deck cannot be dealt, under its edition's options, to the fewest players that it fails.
    """

    rows: list[SheetRow] = field(default_factory=list)
    cards: tuple[Card, ...] = ()
    faults: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    shortage: Message | None = None

    def verdict(self, game: type[Rules[Any]]) -> tuple[list[Message], list[Message]]:
        """The faults and the warnings, for someone who has not said how many will play."""
        if self.shortage is None:
            return self.faults, self.warnings
        if self.shortage["players"] == game.players[0]:
            return [*self.faults, self.shortage], self.warnings
        return self.faults, [*self.warnings, self.shortage]


def read_bytes(game: type[Rules[Any]], data: bytes, options: Options = None) -> Reading:
    """A file's content says what format it is in; its name is often wrong."""
    try:
        required = REQUIRED_COLUMNS if game.cards() is None else PICTURE_COLUMNS
        sheet = _open(data, required)
    except Unreadable as error:
        return Reading(faults=error.faults)
    reading = _understand(game, sheet, options)
    foreign = sum(fault["type"] in ("unknown_kind", "unknown_card") for fault in reading.faults)
    if foreign == len(sheet.rows) >= _FEWEST_FOREIGN:
        kinds = deck_rules(game).kinds
        about = {"kinds": list(kinds)} if kinds else {"example": reading.cards[0].id}
        other = _game_of(sheet)
        fault = finding("other_game", game=other, title=other and title_of(other))
        return Reading(faults=[fault | about])
    return reading


def _game_of(sheet: Sheet) -> str | None:
    """One whose own kinds, or whose column of partners, the sheet has."""
    for game in installed_games().values():
        with suppress(OSError):  # a plugin that lacks its deck
            rules = deck_rules(game)
            telling = rules.kinds or (rules.pairs and "pairs_with" in sheet.columns)
            if telling and not any(card_faults(rules, _cards(game, sheet))):
                return game.name
    return None


def read_rows(game: type[Rules[Any]], rows: Sequence[SheetRow], options: Options = None) -> Reading:
    if len(rows) > MOST_ROWS:
        return Reading(faults=[finding("too_many_rows", most=MOST_ROWS)])
    tidied = [
        msgspec.structs.replace(row, **{column: tidy(getattr(row, column)) for column in COLUMNS})
        for row in rows
    ]
    sheet = Sheet(tidied, {column: at for at, column in enumerate(COLUMNS)})
    return _understand(game, sheet, options)


def _open(data: bytes, required: Sequence[str]) -> Sheet:
    if data.startswith(_OLD_OFFICE):
        raise Unreadable(finding("old_workbook"))
    if data.startswith(ZIP):
        if len(data) > MOST_BYTES:
            raise Unreadable(finding("workbook_too_big", most=MOST_BYTES // 1024**2))
        from beachdeck.editions.workbooks import read_workbook

        return read_workbook(data, required)
    if len(data) > MOST_TEXT_BYTES:
        raise Unreadable(finding("too_big", most=MOST_TEXT_BYTES // 1024))
    return read_text(data, required)


def _understand(game: type[Rules[Any]], sheet: Sheet, options: Options) -> Reading:
    if (fixed := game.cards()) is not None:
        return _of_fixed_deck(game, fixed, sheet, options)
    rules = deck_rules(game)
    if not rules.pairs and "pairs_with" in sheet.by_synonym:  # it is some other column
        sheet.rows = [msgspec.structs.replace(row, pairs_with="") for row in sheet.rows]
    _fill_dittos(sheet)
    cards = _cards(game, sheet)
    in_cards = [_as_typed(fault, sheet.rows) for fault in card_faults(rules, cards)]
    faults = _one_a_cell([*sheet.faults, *_typing_faults(rules, sheet, cards), *in_cards])
    warnings = [*sheet.warnings, *_typing_warnings(rules, sheet)]
    if not faults:
        warnings += [*scoreless_warnings(rules, cards), *rules.warnings(cards)]
    # A trial deal needs sound cards; adding up needs only sound counts.
    countable = rules.cards_needed and all(fault.get("column") != "count" for fault in faults)
    shortage = _shortage(game, cards, options) if cards and (countable or not faults) else None
    places = [(row.number, row.name) for row in sheet.rows]
    return Reading(
        sheet.rows, cards, located(faults, places), located(_one_a_cell(warnings), places), shortage
    )


def _of_fixed_deck(
    game: type[Rules[Any]], cards: tuple[Card, ...], sheet: Sheet, options: Options
) -> Reading:
    ids, faults = [card.id for card in cards], list(sheet.faults)
    first: dict[str, int] = {}
    for at, row in enumerate(sheet.rows):
        if slug(row.name) not in ids:
            faults.append(finding("unknown_card", at, "name", example=ids[0]))
        elif first.setdefault(slug(row.name), at) != at:
            faults.append(finding("name_twice", at, "name", first=first[slug(row.name)]))
    places = [(row.number, row.name) for row in sheet.rows]
    warnings = located(sheet.warnings, places)
    shortage = _shortage(game, cards, options)
    return Reading(sheet.rows, cards, located(faults, places), warnings, shortage)


def _fill_dittos(sheet: Sheet) -> None:
    for at, row in enumerate(sheet.rows):
        for column in ("kind", "points", "count"):
            if not is_ditto(typed := getattr(row, column)):
                continue
            if at:
                setattr(row, column, getattr(sheet.rows[at - 1], column))
            else:
                sheet.faults.append(finding("ditto_first", at, column, value=typed))


def _cards(game: type[Rules[Any]], sheet: Sheet) -> tuple[Card, ...]:
    return tuple(map(_card, sheet.rows, read_kinds(game, [row.kind for row in sheet.rows])))


def _card(row: SheetRow, kind: Kind) -> Card:
    """A number that cannot be read gets a harmless stand-in, so that the other checks go on."""
    count = whole_number(row.count)
    partner = slug(row.pairs_with)
    return Card(
        slug(row.name),
        row.name,
        kind.id,
        whole_number(row.points) or 0,
        1 if count is None else count,
        None if partner in ("", slug(row.name)) else partner,
        kind.name,
    )


def _as_typed(fault: Message, rows: Sequence[SheetRow]) -> Message:
    """The checks see ids, and a person looks for the word that they typed."""
    if fault["type"] not in ("partner_missing", "unknown_kind"):
        return fault
    return fault | {"value": quoted(getattr(rows[fault["at"]], fault["column"]))}


def _typing_faults(rules: DeckRules, sheet: Sheet, cards: Sequence[Card]) -> Iterator[Message]:
    for at, row in enumerate(sheet.rows):
        for column, text in (("name", row.name), ("kind", row.kind)):
            if is_spreadsheet_error(text):
                yield finding("spreadsheet_error", at, column, value=text)
        for column, text in (("points", row.points), ("count", row.count)):
            if text and whole_number(text) is None:
                yield finding("not_a_number", at, column, value=text)
            elif not text and not (column == "points" and cards[at].kind in rules.scoreless):
                yield finding("blank", at, column)


def _typing_warnings(rules: DeckRules, sheet: Sheet) -> Iterator[Message]:
    if rules.pairs and "pairs_with" not in sheet.columns:
        yield finding("no_pairs_column", row=sheet.header_row)
    for at, row in enumerate(sheet.rows):
        if looks_garbled(row.name) or looks_garbled(row.kind):
            yield finding("garbled", at, "name")


def _one_a_cell(findings: list[Message]) -> list[Message]:
    """The first finding about a cell is its cause; later ones follow from it."""
    first: dict[object, Message] = {}
    for place, found in enumerate(findings):
        in_cell = "at" in found and "column" in found
        first.setdefault((found["at"], found["column"]) if in_cell else place, found)
    return list(first.values())


def _shortage(game: type[Rules[Any]], cards: tuple[Card, ...], asked: Options) -> Message | None:
    options = resolve_options(game.options, asked)
    cards = game.cards_under(options) or cards
    faults = (deal_fault(game, Setup(game.name, count, options, cards)) for count in game.players)
    return next((fault for fault in faults if fault is not None), None)
