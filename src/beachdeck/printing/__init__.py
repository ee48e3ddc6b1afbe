"""A deck as a PDF to print and cut out: a page of faces, then the page of their backs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from fpdf import FPDF

from beachdeck.core.cards import Card, unshuffled
from beachdeck.core.events import Message
from beachdeck.core.rules import Rules
from beachdeck.printing.faces import Painter
from beachdeck.printing.layout import CARDS_A_PAGE, PAPERS, cut_marks, place
from beachdeck.printing.pictures import OwnPictures


class Printed(NamedTuple):
    pdf: bytes
    cards: int
    pages: int
    warnings: list[Message]


def print_cards(
    game: type[Rules[Any]], cards: Sequence[Card], paper: str, pictures: OwnPictures
) -> Printed:
    """`paper` is one of PAPERS; `pictures` take the place of the game's art."""
    size = PAPERS[paper]
    pdf = FPDF(unit="mm", format=size)
    pdf.set_title(f"{game.name} cards")
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages("")  # or "{nb}" in a name would be printed as the number of pages
    painter = Painter(pdf, game, cards, pictures)
    deck = [cards[row] for row in unshuffled(cards)]
    for first in range(0, len(deck), CARDS_A_PAGE):
        page = deck[first : first + CARDS_A_PAGE]
        pdf.add_page()
        for slot, card in enumerate(page):
            painter.face(card, place(size, slot))
        pdf.set_draw_color(110)
        pdf.set_line_width(0.15)
        for line in cut_marks(size):
            pdf.line(*line)
        pdf.add_page()
        for slot in range(len(page)):
            painter.back(place(size, slot, mirrored=True))
    return Printed(bytes(pdf.output()), len(deck), pdf.pages_count, painter.warnings)
