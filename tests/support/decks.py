"""Small decks, and ways to read them."""

import io
import random

import openpyxl
from openpyxl.drawing.image import Image as Drawing
from PIL import Image

from beachdeck.core.cards import Card
from beachdeck.core.registry import find_game
from beachdeck.editions.reading import read_bytes

CLEAN = """\
name,kind,points,count,pairs_with
Sea Turtle,wildlife,2,20,
Piña,plant,3,12,
Sunset,sound-to-sea,4,2,Wave
Wave,sound-to-sea,4,2,Sunset
X,x,-2,8,
"""
CARDS = (
    Card("sea-turtle", "Sea Turtle", "wildlife", 2, 20),
    Card("piña", "Piña", "plant", 3, 12),
    Card("sunset", "Sunset", "sound-to-sea", 4, 2, "wave"),
    Card("wave", "Wave", "sound-to-sea", 4, 2, "sunset"),
    Card("x", "X", "x", -2, 8),
)


def read(data, game="sound-to-sea"):
    return read_bytes(find_game(game), data.encode() if isinstance(data, str) else data)


def causes(findings):
    return [(found.get("row"), found["type"]) for found in findings]


def add_picture(book, sheet):
    """Noise, so that it stays over a megabyte however it is packed."""
    file = io.BytesIO()
    Image.frombytes("RGB", (640, 640), random.Random(1).randbytes(3 * 640 * 640)).save(file, "PNG")
    sheet.add_image(Drawing(file), "G2")


def workbook(change=None):
    """CLEAN as a workbook, once `change(book, sheet)` has had its way."""
    book = openpyxl.Workbook()
    for line in CLEAN.splitlines():
        cells = line.split(",")
        book.active.append([int(c) if c.lstrip("-").isdigit() else c or None for c in cells])
    if change:
        change(book, book.active)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
