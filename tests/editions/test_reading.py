import datetime
import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import beachdeck
from beachdeck.core.findings import in_words
from beachdeck.core.registry import find_game
from beachdeck.core.words import Narrator
from beachdeck.editions.cells import whole_number
from beachdeck.editions.writing import FORMATS, as_rows, write_rows
from tests.support.decks import CARDS, CLEAN, add_picture, causes, read, workbook

SAMPLES = Path(__file__).parent / "samples"
LINES = CLEAN.splitlines()

AS_PEOPLE_SAVE_IT = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "Excel's separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "UTF-8 with its mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": f"\ufeff{CLEAN}".encode("utf-16-le"),
    "UTF-16, high byte first": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "kinds that look alike": CLEAN.replace("wildlife", "Wildlife.").replace(",x,", ",ｘ,"),
    "letter case": CLEAN.replace(LINES[0], "NAME,Kind,Points,COUNT,Pairs With")
    .replace("sound-to-sea", "Sound to Sea")
    .replace(",Wave", ",WAVE"),
    "column order": "\n".join(",".join(line.split(",")[::-1]) for line in LINES),
    "extra columns": "\n".join(f'{n or "no."},{line},"a, b\nc"' for n, line in enumerate(LINES)),
    "a column of shares": "\n".join(f"{line},Count %" for line in LINES),
    "empty rows": CLEAN.replace("\n", "\n\n,,,,\n"),
    "a title": "My deck; name and kind, second draft\n\n" + CLEAN,
    "a total": CLEAN + "Total,,,44,\n",
    "the header twice": CLEAN.replace("Sunset,s", f"{LINES[0]}\nSunset,s"),
    "short rows": CLEAN.replace(",\n", "\n"),
    "padding": CLEAN.replace(",", " , ").replace("Sea Turtle", "Sea\u00a0 Turtle\u200b"),
    "decomposed accents": CLEAN.replace("ñ", "n\u0303"),
    "numbers": CLEAN.replace(",2,20", ",+2,20.0").replace("-2", "−2").replace(",3,", ',"3,00",'),
    "its own partner": CLEAN.replace("2,20,", "2,20,Sea Turtle"),
    "a workbook": workbook(),
    "other headings": CLEAN.replace(LINES[0], "Card name,Type,VP,Qty.,Partner"),
    "Spanish headings": CLEAN.replace(LINES[0], "Nombre,Tipo,Puntos,Cantidad,Pareja"),
    "a synonym beside the column": "\n".join(f"{line},Type" for line in LINES),
    "a note with numbers": "\n".join(
        f'{",".join(line.split(",")[::-1])},"Roll.\n1, 2, 3: draw.\n1, 2, 3, 4, 5, 6"'
        for line in LINES
    ),
    "comments": CLEAN.replace("Piña", "# Plants, trees\n// more to come\nPiña"),
    **{
        f"ditto by {mark}": CLEAN.replace("Wave,sound-to-sea,4,2", f"Wave,{mark},{mark},{mark}")
        for mark in ("^", '""""', "〃", "Ditto")
    },
    "a sum with no label": CLEAN + ",,11,44,\n",
    "sums along the way": CLEAN.replace("Sunset,s", ",,,32,\nSunset,s") + ",,,12,\n,Total,,44,\n",
    "a sum's formula": workbook(lambda _, sheet: sheet.cell(7, 4, "=SUM(D2:D6)")),
    "brackets for minus": CLEAN.replace("-2", "(2)"),
    "a minus behind": CLEAN.replace("-2", "2-"),
    "pasted from Markdown": f"```csv\n{CLEAN}```\n",
    "merged cells": workbook(lambda _, s: [s.merge_cells(cells) for cells in ("B4:B5", "C4:C5")]),
    "a workbook with a picture": workbook(add_picture),
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_file_reads_the_same_however_it_was_saved(form):
    reading = read(AS_PEOPLE_SAVE_IT[form])
    assert (reading.cards, reading.faults, reading.warnings) == (CARDS, [], [])


@pytest.mark.parametrize("name", ["deck.csv", "deck.xlsx"])
def test_the_stored_samples_still_read(name):
    reading = read((SAMPLES / name).read_bytes())
    assert (reading.cards, reading.faults) == (CARDS, [])


@pytest.mark.parametrize(
    ("text", "number"),
    [("–3", -3), ("- 3", -3), ("'-3", -3), ("２", 2), ("٣", 3), ("-1.0E+01", -10), ('="4"', 4)],
)
def test_numbers_as_they_are_typed(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize(
    "text", ["2.5", "1,000", "2.000", "1_0", "1 0", "²", "nan", "1e999", "TRUE", "9" * 5000]
)
def test_what_is_not_plainly_a_whole_number_is_never_guessed(text):
    assert whole_number(text) is None


def test_every_fault_is_told_at_once_with_its_row_card_and_cause():
    faults = read(
        "A title\n\nname,kind,points,count,pairs_with\n"
        "Crab,wildlife,1,four,\n\nCRAB,wildlife,1.5,4,\nSunset,sky,4,2,Wave\n,plant,,0,\n"
    ).faults
    assert in_words("sound-to-sea", faults) == [
        "Row 4 (Crab): The count must be a plain whole number, such as 4, not “four”.",
        "Row 6 (CRAB): The points must be a plain whole number, such as 3 or -2, not “1.5”.",
        "Row 6 (CRAB): The name is used twice: row 4 has it too.",
        "Row 7 (Sunset): Its partner, “Wave”, is missing from the deck.",
        "Row 8: The points are missing. Type 0 for none.",
        "Row 8: The name is missing.",
        "Row 8: The count must be from 1 to 2000.",
    ]
    assert in_words("sound-to-sea", faults, "es")[5] == "Fila 8: Falta el nombre."


NOTES = "\n".join(f"{line},notes" for line in LINES)
FAULTY = {
    "no_header": (None, "\n".join(LINES[1:])),
    "column_missing": (1, CLEAN.replace("count", "number")),
    "column_twice": (1, CLEAN.replace("pairs_with", "Points")),
    "column_unclear": (1, CLEAN.replace("points", "VP").replace("pairs_with", "Value")),
    "commented": (3, CLEAN.replace("Piña", "#Piña")),
    "ditto_first": (2, CLEAN.replace("wildlife", "^")),
    "merged_count": (5, workbook(lambda _, sheet: sheet.merge_cells("D4:D5"))),
    "workbook_too_big": (None, workbook().ljust(32 * 1024**2 + 1)),
    "no_cards": (None, LINES[0]),
    "bad_encoding": (None, CLEAN.encode("utf-16")[:-1]),
    "not_a_sheet": (None, workbook()[:900]),
    "old_workbook": (None, b"\xd0\xcf\x11\xe0" + bytes(600)),
    "open_quote": (5, NOTES.replace("Sunset,notes", 'Sunset,"notes')),
    "spreadsheet_error": (3, CLEAN.replace("Piña", "#NAME?")),
    "unprintable": (3, CLEAN.replace("Piña", "\x1b[2J")),
    "too_long": (3, CLEAN.replace("Piña", "a" * 81)),
    "name_twice": (3, CLEAN.replace("Piña", "sea-turtle")),
    "partner_one_way": (4, CLEAN.replace("2,Sunset", "2,")),
    "too_many_cards": (None, CLEAN.replace(",20,", ",1977,")),
    "too_many_rows": (None, CLEAN + "".join(f"c{n},plant,1,2,\n" for n in range(196))),
    "too_big": (None, CLEAN + "\n" * 256 * 1024),
    "date": (2, workbook(lambda _, sheet: sheet.cell(2, 1, datetime.date(2020, 3, 1)))),
    "formula": (2, workbook(lambda _, sheet: sheet.cell(2, 4, "=10*2"))),
}


@pytest.mark.parametrize("cause", FAULTY)
def test_a_fault_is_named_by_its_cause(cause):
    row, data = FAULTY[cause]
    faults = read(data).faults
    assert causes(faults) == [(row, cause)]
    assert "deck.finding" not in in_words("sound-to-sea", faults)[0]


@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "mac-roman", "utf-16-le", "utf-32"])
def test_no_encoding_is_guessed(encoding):
    faults = read(CLEAN.replace("Piña", "Océano").encode(encoding)).faults
    assert causes(faults) == [(None, "bad_encoding")]
    assert "Save it as CSV UTF-8" in in_words(None, faults)[0]


def test_a_stray_nul_is_not_blamed_on_the_encoding():
    assert causes(read(CLEAN.replace("Piña", "Pi\0ña")).faults) == [(3, "unprintable")]


def test_an_own_category_is_one_however_it_is_typed_and_keeps_its_capitals(tmp_path):
    rows = "A,nc parks.,1,2,\nB,NC Parks,1,2,\nC,ＮＣ Parks,1,2,\nD,Misc.,1,2,\n"
    (deck := tmp_path / "deck.csv").write_text(CLEAN + rows, "utf-8")
    game = beachdeck.replay(beachdeck.new_game("sound-to-sea", 2, deck=deck).record())
    assert [card.kind for card in game.setup.cards[5:]] == ["nc-parks"] * 3 + ["misc."]
    assert Narrator(game.setup).category("nc-parks") == "NC Parks"
    written = write_rows(find_game("sound-to-sea"), as_rows(game.setup.cards), "csv")
    assert read(written).cards == game.setup.cards


def test_another_game_s_sheet_is_one_fault():
    def said(text):
        return in_words("snorkelin", read(text, "snorkelin").faults)

    assert said(CLEAN) == ["This is a deck for another game: Sound to Sea."]
    (unknown,) = said(CLEAN.replace("pairs_with", "notes"))
    assert unknown.endswith("The kinds are: creature, shark, protection.")


def test_the_missing_columns_are_named():
    faults = read("Name,Family,Worth,N\nCrab,wildlife,1,4\n").faults
    assert [fault["column"] for fault in faults] == ["kind", "points", "count"]


def test_a_number_that_is_no_sum_is_a_card_without_a_name():
    assert {row for row, _ in causes(read(CLEAN + ",,1,5,\n").faults)} == {7}


def test_bare_quotation_marks_as_dittos_do_not_join_two_rows_in_silence():
    assert (7, "open_quote") in causes(read(CLEAN + 'A,",1,4,\nB,",1,4,\n').faults)


@pytest.mark.parametrize(("typed", "name"), [("#1 Fan", "#1 Fan"), ("'#Piña", "#Piña")])
def test_a_name_may_start_like_a_comment(typed, name):
    reading = read(CLEAN.replace("Piña", typed))
    assert (reading.cards[1].name, reading.faults) == (name, [])
    for form in FORMATS:
        written = write_rows(find_game("sound-to-sea"), reading.rows, form)
        assert (read(written).cards, read(written).faults) == (reading.cards, [])


def test_a_game_without_pairs_ignores_a_column_of_partners():
    assert read("name,kind,points,count,partner\nCrab,creature,2,90,Al\n", "snorkelin").faults == []


def test_a_deck_at_the_limits_is_read():
    reading = read(LINES[0] + "".join(f"\nc{n},plant,1,10," for n in range(200)))
    assert (len(reading.cards), reading.faults) == (200, [])


def test_a_decimal_comma_does_not_become_the_count():
    reading = read("name,kind,points,count\nCrab,creature,2,50,90\n", "snorkelin")
    assert causes(reading.faults) == [(2, "extra_number")]


DOUBTFUL = {
    "UTF-8 twice": (3, "garbled", CLEAN.encode().decode("cp1252")),
    "lost letters": (3, "garbled", CLEAN.replace("Piña", "???")),
    "a card on top": (1, "above_header", "Crab,wildlife,1,4,\n" + CLEAN),
    "a stray cell": (2, "extra_cell", CLEAN.replace("20,", "20,,rare")),
    "a misnamed column": (1, "no_pairs_column", CLEAN.replace("pairs_with", "goes")),
    "two decks": (None, "several_sheets", workbook(lambda book, s: book.copy_worksheet(s))),
}


@pytest.mark.parametrize("form", DOUBTFUL)
def test_what_may_have_been_misread_gets_a_warning(form):
    row, cause, data = DOUBTFUL[form]
    reading = read(data)
    assert (reading.faults, causes(reading.warnings)) == ([], [(row, cause)])


def test_a_deck_is_found_behind_a_cover_sheet_and_away_from_the_corner():
    def move(book, sheet):
        book.create_sheet("Cover", 0).append(["name", "My deck"])
        sheet.move_range("A1:E6", rows=3, cols=2)

    reading = read(workbook(move))
    assert (reading.cards, reading.rows[0].number) == (CARDS, 5)


def with_sheet_xml(old, new):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook())) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            data = source.read(name)
            if name.endswith("sheet1.xml"):
                assert old in data
                data = data.replace(old, new)
            target.writestr(name, data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"<v>20</v>", b"<f>10*2</f><v>19.999999999999996</v>"),
        (b'ref="A1:E6"', b'ref="A1:A1"'),
        (b"<v>20</v></c>", b'<v>20</v></c><c r="E2" t="str"><f>""</f><v></v></c>'),
    ],
    ids=["a formula's saved result", "a wrong dimension", "a formula that comes to nothing"],
)
def test_a_workbook_as_other_programs_write_it(old, new):
    reading = read(with_sheet_xml(old, new))
    assert (reading.cards, reading.faults) == (CARDS, [])


def test_a_small_workbook_that_is_huge_inside_is_refused():
    padded = with_sheet_xml(b"<sheetData>", b"<sheetData>" + b" " * 10 * 1024**2)
    assert causes(read(padded).faults) == [(None, "unpacks_too_big")]
    wide = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(7, 200))
    sparse = with_sheet_xml(b"</sheetData>", wide + b"</sheetData>")
    assert causes(read(sparse).faults) == [(None, "too_many_cells")]
    dense = with_sheet_xml(b"</sheetData>", b"<row/>" * 400_000 + b"</sheetData>")
    assert causes(read(dense).faults) == [(None, "too_many_cells")]
    entities = with_sheet_xml(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet')
    assert causes(read(entities).faults) == [(None, "not_a_sheet")]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(CLEAN)), st.integers(0, 5), st.binary(max_size=6))
def test_any_damage_to_a_file_is_put_into_words(at, length, junk):
    data = CLEAN.encode()
    reading = read(data[:at] + junk + data[at + length :])
    assert reading.cards or reading.faults
    for line in in_words("sound-to-sea", reading.faults + reading.warnings):
        assert "deck.finding" not in line
