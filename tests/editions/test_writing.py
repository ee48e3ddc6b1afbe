import csv
import io

import openpyxl
import pytest

from beachdeck.core.cards import Card, slug
from beachdeck.core.registry import find_game
from beachdeck.editions.writing import FORMATS, as_rows, write_rows
from tests.support.decks import CARDS, read

NAMES = ["=1+1", "+1", "-", "@home", "'=typed", "''-", "'Tis", 'A "b", c;', "007", "海龟", "Name"]
AWKWARD = (
    *CARDS,
    *(Card(slug(name), name, "=kind", -1, 2) for name in NAMES),
    Card("=a", "=A", "plant", 1, 1, "=b"),
    Card("=b", "=B", "plant", 1, 1, "=a"),
)


def written(form):
    return write_rows(find_game("sound-to-sea"), as_rows(AWKWARD), form)


@pytest.mark.parametrize("form", FORMATS)
def test_a_deck_reads_back_as_it_was_written(form):
    reading = read(written(form))
    assert (reading.cards, reading.faults) == (AWKWARD, [])


def test_no_text_in_a_csv_file_would_run_as_a_formula():
    rows = list(csv.DictReader(io.StringIO(written("csv").decode("utf-8-sig"))))
    texts = [row[column] for row in rows for column in ("name", "kind", "pairs_with")]
    assert "'=1+1" in texts
    assert not [text for text in texts if text.startswith(("=", "+", "-", "@"))]
    assert rows[4]["points"] == "-2"


def test_a_workbook_holds_names_as_text_and_numbers_as_numbers():
    sheet = openpyxl.load_workbook(io.BytesIO(written("xlsx"))).active
    cells = [(cell.value, cell.data_type) for cell in sheet[7][:4]]
    assert cells == [("=1+1", "s"), ("=kind", "s"), (-1, "n"), (2, "n")]


def test_even_plain_letters_are_marked_as_utf_8():
    plain = write_rows(find_game("sound-to-sea"), as_rows(CARDS[:1]), "csv")
    assert plain.startswith(b"\xef\xbb\xbfname,")
