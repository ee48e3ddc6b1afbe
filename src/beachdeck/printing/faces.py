"""Draws one card: the game's art, with its points, name and kind laid over it."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from fpdf import FPDF
from fpdf.svg import SVGObject
from PIL import Image

from beachdeck.core.cards import Card
from beachdeck.core.findings import finding
from beachdeck.core.rules import drawings
from beachdeck.editions.edition import Edition
from beachdeck.editions.pictures import Redrawer
from beachdeck.printing.fonts import is_misshapen, set_fonts
from beachdeck.printing.layout import Box, whole_card

_INK, _SOFT_INK, _LOSS, _PAPER = "#402c3a", "#6b5664", "#b3261e", "#fffdf6"
_BAND = 15.0
_BADGE = 13.0
_INSET = 2.0
_MM_A_POINT = 25.4 / 72
# A line may break after a word, or inside a run too long to be one: Chinese has no spaces.
_PIECES = re.compile(r"\S{1,20}(?: |$)|\S{1,6}")
_MISSING = "\N{WHITE SQUARE}"
# A scan is never quite a card's shape. Cropping this share of it loses only its margin.
_SLIGHT = 0.08


class Painter:
    def __init__(self, pdf: FPDF, edition: Edition, cards: Sequence[Card]) -> None:
        game, folder = edition.game, edition.game.folder() / "web" / "art"
        self._pdf = pdf
        pictures = edition.every_picture(Redrawer().for_print)
        self._faces, self._back = edition.by_card(pictures), pictures.get(edition.manifest.back)
        self._bare = edition.manifest.faces == "bare"
        self._drawn = {name: folder / file for name, file in drawings(game.folder()).items()}
        self._art = {card.id: [folder / file for file in game.art(card)] for card in cards}
        # A fixed deck of cards that are all worth the same is told apart by its pictures alone.
        self._wordless = (
            game.cards() is not None
            and len({card.points for card in cards}) == 1
            and len({tuple(layers) for layers in self._art.values()}) == len(cards) > 1
        )
        names = {card.id: card.name for card in cards}
        self._captions = {card.id: _caption(card, names) for card in cards}
        missing = set_fonts(pdf, [*names.values(), *self._captions.values()])
        self._boxes = dict.fromkeys(map(ord, missing), _MISSING)
        self._fitted = cache(self._fit)
        self.warnings = [
            finding("no_font", value=card.name, letters=" ".join(lacking))
            for card in cards
            if (lacking := [c for c in dict.fromkeys(card.name + _kind(card)) if c in missing])
        ]
        self.warnings += [
            finding("unshaped", value=card.name)
            for card in cards
            if is_misshapen(card.name + _kind(card))
        ]

    def face(self, card: Card, box: Box) -> None:
        own = self._faces.get(card.id)
        if own and self._bare:
            self._own(own, whole_card(box), whole=True)
            return
        box = self._window(box)
        with self._framed(box):
            if own:
                self._own(own, box, whole=self._wordless)
            else:
                for layer in self._art[card.id]:
                    self._cover(layer, box)
            if not self._wordless:
                self._band(card, box)
        if self._wordless:
            return
        if card.points:
            self._points(card.points, Box(box.x + _INSET, box.y + _INSET, _BADGE, _BADGE))
        icon = self._drawn.get(f"icon-{card.kind}")
        if icon is not None:
            right = box.x + box.width - _INSET
            self._cover(icon, Box(right - _BADGE, box.y + _INSET, _BADGE, _BADGE))

    def back(self, box: Box) -> None:
        if self._back:
            # Beside framed faces it keeps the white edge, which hides a back that is a little off.
            self._own(self._back, whole_card(box) if self._bare else box, whole=self._bare)
            return
        box = self._window(box)
        with self._framed(box):
            if "back" in self._drawn:
                self._cover(self._drawn["back"], box)
            else:
                self._pdf.set_fill_color(_SOFT_INK)
                self._pdf.rect(*box, style="F")

    def _own(self, picture: bytes, box: Box, *, whole: bool) -> None:
        """With `whole`, a picture of another shape is shown smaller, rather than cropped."""
        file = io.BytesIO(picture)
        width, height = Image.open(file).size
        shape = width / height
        fit = min if whole and abs(shape * box.height / box.width - 1) > _SLIGHT else max
        with self._pdf.rect_clip(*box):
            self._pdf.image(file, *_centred(box, fit(box.width, box.height * shape), shape))

    def _window(self, box: Box) -> Box:
        """Where the picture is all that a card says, none of it may be cropped."""
        layers = next(iter(self._art.values()))
        if not (self._wordless and layers):
            return box
        shape = _shape(layers[0])
        return _centred(box, min(box.width, box.height * shape), shape)

    @contextmanager
    def _framed(self, box: Box) -> Iterator[None]:
        with self._pdf.rect_clip(*box), self._pdf.local_context():
            yield
        self._pdf.set_draw_color(_INK)
        self._pdf.set_line_width(0.5)
        self._pdf.rect(*box)

    def _cover(self, path: Path, box: Box) -> None:
        """Fill the box with a drawing, cropping it where their shapes differ."""
        shape = _shape(path)
        self._pdf.image(path, *_centred(box, max(box.width, box.height * shape), shape))

    def _band(self, card: Card, box: Box) -> None:
        top = box.y + box.height - _BAND
        self._pdf.set_fill_color(_PAPER)
        self._pdf.rect(box.x, top, box.width, _BAND, style="F")
        left, width = box.x + _INSET, box.width - 2 * _INSET
        caption = self._captions[card.id]
        height = _BAND - (5.5 if caption else 2)
        self._write(card.name, Box(left, top + 1, width, height), 17, _INK)
        if caption:
            self._write(caption, Box(left, top + 0.5 + height, width, 4.2), 8, _SOFT_INK)

    def _points(self, points: int, box: Box) -> None:
        self._pdf.set_fill_color(_PAPER)
        self._pdf.ellipse(*box, style="DF")
        inner = Box(box.x + 1.4, box.y, box.width - 2.8, box.height)
        text = str(points).replace("-", "\N{MINUS SIGN}")
        self._write(text, inner, 22, _LOSS if points < 0 else _INK, wrap=False)

    def _write(self, text: str, box: Box, largest: float, colour: str, wrap: bool = True) -> None:
        """Centre text in a box, as large as fits."""
        pdf = self._pdf
        at_origin = box._replace(x=0, y=0)
        size, lines = self._fitted(text.translate(self._boxes), at_origin, largest, wrap)
        pdf.set_font_size(size)
        pdf.set_text_color(colour)
        for number, line in enumerate(lines):
            pdf.set_xy(box.x, box.y + box.height / 2 + (number - len(lines) / 2) * _leading(size))
            pdf.cell(box.width, _leading(size), line, align="C")

    def _fit(self, text: str, box: Box, size: float, wrap: bool) -> tuple[float, list[str]]:
        pdf = self._pdf
        while True:
            pdf.set_font_size(size)
            count = int(box.height // _leading(size)) if wrap else 1
            lines = [""]
            for piece in _PIECES.findall(text):
                if lines[-1] and pdf.get_string_width((lines[-1] + piece).strip()) > box.width:
                    lines.append("")
                lines[-1] += piece
            lines = [line.strip() for line in lines]
            if len(lines) <= count and max(map(pdf.get_string_width, lines)) <= box.width:
                return size, lines
            size *= 0.92


def _centred(box: Box, width: float, shape: float) -> Box:
    height = width / shape
    return Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)


def _leading(size: float) -> float:
    return size * _MM_A_POINT * 1.1


def _kind(card: Card) -> str:
    return card.kind_name or card.kind.replace("-", " ")


def _caption(card: Card, names: Mapping[str, str]) -> str:
    """What a player needs beyond the name: the kind, and any partner."""
    parts = [] if card.kind == card.id else [_kind(card)]
    if card.pairs_with is not None:
        parts.append(f"pairs with {names[card.pairs_with]}")
    return " · ".join(parts)


@cache
def _shape(path: Path) -> float:
    """A drawing's width over its height."""
    if path.suffix.lower() != ".svg":
        with Image.open(path) as picture:
            return picture.width / picture.height
    drawing = SVGObject.from_file(path)
    width, height = drawing.viewbox[2:] if drawing.viewbox else (drawing.width, drawing.height)
    return float(width or 1) / float(height or 1)
