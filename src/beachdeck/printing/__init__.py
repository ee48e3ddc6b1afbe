"""A deck as a PDF to print and cut out: a page of faces, then the page of their backs."""

from collections.abc import Mapping
from typing import NamedTuple

from fpdf import FPDF

from beachdeck.core.cards import unshuffled
from beachdeck.core.events import Message
from beachdeck.core.options import resolve_options
from beachdeck.core.words import title_of
from beachdeck.editions.edition import Edition
from beachdeck.printing.faces import Painter
from beachdeck.printing.layout import CARDS_A_PAGE, PAPERS, cut_marks, place


class Printed(NamedTuple):
    pdf: bytes
    cards: int
    pages: int
    warnings: list[Message]


def print_edition(edition: Edition, paper: str, options: Mapping[str, object]) -> Printed:
    """`options` override the edition's. Raises Unreadable unless every picture can be had."""
    game, asked = edition.game, {**edition.manifest.options, **options}
    cards = game.cards_under(resolve_options(game.options, asked)) or edition.reading.cards
    size = PAPERS[paper]
    pdf = FPDF(unit="mm", format=size)
    pdf.set_title(f"{title_of(game.name)} cards")
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages("")  # or "{nb}" in a name would be printed as the number of pages
    painter = Painter(pdf, edition, cards)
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
