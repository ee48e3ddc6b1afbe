import io
from itertools import pairwise

import pytest
from PIL import Image
from pypdf import PdfReader

from beachdeck.core.cards import Card, slug
from beachdeck.core.registry import find_game
from beachdeck.editions.deck_files import built_in_cards
from beachdeck.editions.sheets import SheetRow
from beachdeck.lab.printing import fonts, print_cards
from beachdeck.lab.printing.pictures import find_pictures
from tests.support.decks import causes

POINTS_AN_INCH = 72


def printed(names, paper="a4", pictures=None):
    cards = [Card(slug(name), name, "plant", -3, 1) for name in names]
    result = print_cards(find_game("sound-to-sea"), cards, paper, pictures or {})
    return PdfReader(io.BytesIO(result.pdf)).pages, result.warnings


def centres(page):
    """The middle of each card on a page, from the rectangle that clips its picture."""
    steps = page.get_contents().operations
    clips = [
        [float(number) for number in box]
        for (box, step), (_, then) in pairwise(steps)
        if (step, then) == (b"re", b"W")
    ]
    return [(x + width / 2, y + height / 2) for x, y, width, height in clips]


@pytest.mark.parametrize(("paper", "inches"), [("a4", (8.27, 11.69)), ("letter", (8.5, 11))])
def test_nine_poker_cards_a_page_each_with_its_back_behind_it(paper, inches):
    pages, warnings = printed([f"Card {number}" for number in range(11)], paper)
    width, height = float(pages[0].mediabox.width), float(pages[0].mediabox.height)
    assert (width / POINTS_AN_INCH, height / POINTS_AN_INCH) == pytest.approx(inches, abs=0.01)
    assert ([len(centres(page)) for page in pages], warnings) == ([9, 9, 2, 2], [])
    first, second, _, fourth, *_ = centres(pages[0])
    pitch = (second[0] - first[0]) / POINTS_AN_INCH, (first[1] - fourth[1]) / POINTS_AN_INCH
    assert pitch == pytest.approx((2.5, 3.5), abs=0.001)
    for (x, y), back in zip(centres(pages[2]), centres(pages[3]), strict=True):
        assert back == pytest.approx((width - x, y), abs=0.05)


def test_names_are_printed_as_they_are_spelt():
    names = ["Черепаха", "Piña", "{nb} **x**", "=A1"]
    pages, warnings = printed([*names, "W" * 80])
    text = pages[0].extract_text()
    assert ([name for name in [*names, "plant", "−3"] if name not in text], warnings) == ([], [])
    assert text.count("W") == 80


def test_a_letter_is_taken_from_another_font_or_else_reported(monkeypatch, tmp_path):
    (tmp_path / "damaged.ttf").write_text("no font")
    other = fonts._dejavu().with_name("STIXGeneral.ttf")
    monkeypatch.setattr(fonts, "system_fonts", lambda: [tmp_path / "damaged.ttf", other])
    pages, warnings = printed(["Script ℊ", "海龟"])
    assert len(pages[0]["/Resources"]["/Font"]) == 2
    assert len(warnings) == 1
    assert "has 海 龟, so 海龟 is printed with □" in warnings[0]


def test_seals_are_printed_with_no_words():
    game = find_game("pick-a-seal")
    pages = PdfReader(io.BytesIO(print_cards(game, built_in_cards(game)[:2], "a4", {}).pdf)).pages
    assert (len(centres(pages[0])), pages[0].extract_text()) == (6, "")


def test_a_picture_must_be_a_picture_inside_the_decks_folder(tmp_path):
    folder = tmp_path / "deck"
    (folder / "art").mkdir(parents=True)
    for path in (folder / "art" / "crab.png", tmp_path / "private.png"):
        Image.new("RGB", (40, 30), "red").save(path)
    (folder / "link.png").symlink_to(tmp_path / "private.png")
    (folder / "text.png").write_text("no picture")
    files = ["art\\crab.png", "../private.png", str(tmp_path / "private.png"), "link.png"]
    files += ["none.png", "text.png"]
    rows = [SheetRow(n, f"Card {n}", image=file) for n, file in enumerate(files, 2)]
    pictures, faults = find_pictures(rows, folder)
    outside = [(row, "image_outside") for row in (3, 4, 5)]
    assert causes(faults) == [*outside, (6, "image_missing"), (7, "image_unreadable")]
    pages, _ = printed(["Card 2", "Card 3"], pictures=pictures)
    assert [each.image.convert("RGB").getpixel((9, 9)) for each in pages[0].images] == [(255, 0, 0)]
