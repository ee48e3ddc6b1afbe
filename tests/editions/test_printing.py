import io
from itertools import pairwise

import pytest
from PIL import Image
from pypdf import PdfReader

from beachdeck.core.cards import Card, slug
from beachdeck.core.findings import in_words
from beachdeck.core.registry import find_game
from beachdeck.editions.deck_files import built_in_cards
from beachdeck.editions.edition import Edition, open_edition
from beachdeck.editions.reading import Reading
from beachdeck.printing import fonts, print_edition
from tests.support.editions import BLUE, GREEN, RED, box, colour_at, plain, saved, zipped

POINTS_AN_INCH = 72


def printed(names, paper="a4", edition=None):
    cards = [Card(slug(name), name, "plant", -3, 1) for name in names]
    edition = edition or Edition.of(find_game("sound-to-sea"), Reading())
    edition.reading.cards = tuple(cards)
    result = print_edition(edition, paper, {})
    return PdfReader(io.BytesIO(result.pdf)).pages, in_words(None, result.warnings)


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


def test_without_harfbuzz_a_deck_prints_and_names_what_may_be_wrong(monkeypatch):
    monkeypatch.setattr(fonts, "_CAN_SHAPE", False)
    pages, (warning,) = printed(["Piña", "سلحفاة"])
    assert ("Piña" in pages[0].extract_text(), "so سلحفاة may be" in warning) == (True, True)


def test_a_game_s_art_may_be_png_or_jpeg(monkeypatch, tmp_path):
    (art := tmp_path / "web" / "art").mkdir(parents=True)
    (art / "eel.PNG").write_bytes(plain(RED))
    (art / "back.jpg").write_bytes(plain(GREEN, "JPEG"))
    monkeypatch.setattr(find_game("sound-to-sea"), "folder", lambda: tmp_path)
    pages, _ = printed(["Eel"])
    assert [colour_at(page.images[0].data) for page in pages] == [RED, GREEN]


def test_seals_are_printed_with_no_words():
    game = find_game("pick-a-seal")
    edition = Edition.of(game, Reading(cards=built_in_cards(game)))
    pages = PdfReader(io.BytesIO(print_edition(edition, "a4", {"attributes": 3}).pdf)).pages
    assert (len(centres(pages[0])), pages[0].extract_text()) == (9, "")


@pytest.mark.parametrize(("faces", "words"), [("framed", True), ("bare", False)])
def test_an_edition_is_printed_with_its_own_faces_and_back(faces, words):
    edition = open_edition(zipped(box(faces=faces)))
    (front, back), _ = printed(["Sea Turtle", "No picture"], edition=edition)
    text = front.extract_text()
    assert ("Sea Turtle" in text, "No picture" in text, text.count("−3")) == (
        words,
        True,
        1 + words,
    )
    (face,) = front.images
    assert [colour_at(face.data, down=down) for down in (0.1, 0.9)] == [RED, BLUE]
    assert {colour_at(each.data) for each in back.images} == {GREEN}


@pytest.mark.parametrize(
    ("faces", "size", "inches"),
    [
        ("bare", (100, 50), (2.5, 1.25)),
        ("bare", (1, 3500), (0, 3.5)),
        ("bare", (100, 145), (2.5, 3.625)),
        ("framed", (100, 50), (6.53, 3.26)),
    ],
)
def test_a_whole_card_of_another_shape_is_kept_whole_and_art_is_cropped(faces, size, inches):
    files = box(faces=faces) | {"back.png": saved(Image.new("RGB", size))}
    (_, back), _ = printed(["Eel"], edition=open_edition(zipped(files)))
    (drawn,) = [numbers for numbers, step in back.get_contents().operations if step == b"cm"]
    assert [drawn[at] / POINTS_AN_INCH for at in (0, 3)] == pytest.approx(inches, abs=0.01)
