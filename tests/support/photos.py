"""Photos of cards on a table, rendered with a known tilt, and a way through the photo tool."""

import io
import math
import zipfile
from typing import NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

from beachdeck.editions.edition import open_edition
from beachdeck.editions.formats import as_it_is
from tests.support.editions import PLACE, saved

WIDTH, HEIGHT = 300, 420
CARD_CORNERS = [(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)]
DOTS = [(40, 40), (WIDTH - 40, 40), (WIDTH - 40, HEIGHT - 40), (40, HEIGHT - 40)]
GAP = 0.1
TABLE = (150, 108, 70)


class Photo(NamedTuple):
    data: bytes
    corners: list  # of the block, as shares of the photo's sides

    @property
    def file(self):
        return {"name": "IMG_1.JPG", "mimeType": "image/jpeg", "buffer": self.data}


def projection(points, onto):
    """The matrix that takes four points to four others."""
    rows = []
    for (x, y), (u, v) in zip(points, onto, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.append(np.linalg.solve(rows, np.ravel(onto)), 1).reshape(3, 3)


def photo_of(cards, columns=5, *, tilt=20, roll=4, size=(2000, 1500)):
    """Through a pinhole camera, stored on its side, and saying where it was taken."""
    across, down = round(WIDTH * (1 + GAP)), round(HEIGHT * (1 + GAP))
    width, height = (columns - 1) * across + WIDTH, (len(cards) // columns - 1) * down + HEIGHT
    block = Image.new("RGB", (width, height), TABLE)
    for at, card in enumerate(cards):
        block.paste(card.resize((WIDTH, HEIGHT)), (at % columns * across, at // columns * down))
    flat = [(0, 0), (width, 0), (width, height), (0, height)]
    tilt, roll, distance = math.radians(tilt), math.radians(roll), 1.5 * max(width, height)
    seen = []
    for x, y in flat:
        point = complex(x - width / 2, y - height / 2) * complex(math.cos(roll), math.sin(roll))
        scale = 1.1 * size[0] / (distance - point.imag * math.sin(tilt))
        ahead = point.imag * math.cos(tilt)
        seen.append((size[0] / 2 + point.real * scale, size[1] / 2 + ahead * scale))
    onto_block = tuple(projection(seen, flat).ravel()[:8])
    picture = block.transform(
        size, Image.Transform.PERSPECTIVE, onto_block, Image.Resampling.BILINEAR, fillcolor=TABLE
    )
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = PLACE
    data = saved(picture.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=90)
    return Photo(data, [(x / size[0], y / size[1]) for x, y in seen])


def marked_card(number):
    """White, with a dot near each corner, and a patch above the middle that tells its number."""
    card = Image.new("RGB", (WIDTH, HEIGHT), "white")
    pen = ImageDraw.Draw(card)
    for x, y in DOTS:
        pen.rectangle((x - 8, y - 8, x + 7, y + 7), "black")
    pen.rectangle((100, 100, 200, 200), (number * 16,) * 3)
    return card


def number_on(data):
    """That of a marked card that is upright. One that is not gives 16."""
    picture = Image.open(io.BytesIO(data)).convert("L")
    return round(picture.getpixel((picture.width // 2, picture.height * 150 // HEIGHT)) / 16)


def corner_error(data):
    """How far a marked card's worst corner is from the picture's, in card widths, by its dots."""
    dark = np.array(Image.open(io.BytesIO(data)).convert("L").resize((WIDTH, HEIGHT))) < 128
    found = []
    for x, y in DOTS:
        down, across = np.nonzero(dark[y - 28 : y + 28, x - 28 : x + 28])
        found.append((x - 27.5 + across.mean(), y - 27.5 + down.mean()))
    ends = [projection(DOTS, found) @ (x, y, 1) for x, y in CARD_CORNERS]
    pairs = zip(ends, CARD_CORNERS, strict=True)
    return max(math.dist(end[:2] / end[2], corner) for end, corner in pairs) / WIDTH


def saved_pictures(user):
    """Those of the open deck's ZIP, by card. It has no others, and none says where it was taken."""
    with user.page.expect_download() as download:
        user.button("Save as ZIP").click()
    data = download.value.path().read_bytes()
    edition = open_edition(data)
    pictures, _ = edition.pictures(as_it_is)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert len(archive.namelist()) == len(pictures) + 2  # with the manifest and the deck
        assert not any(PLACE.encode() in archive.read(name) for name in archive.namelist())
    return edition.by_card(pictures) | {"back": pictures.get(edition.manifest.back)}


def give_photo(page, file):
    page.get_by_role("button", name="Many cards from one photo").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a picture").click()
    chooser.value.set_files(file)
    expect(page.locator(".photo-block > img")).to_be_visible()


def drag_corner(page, at, to, *, release=True):
    handle = page.locator(".photo-block > button").nth(at)
    handle.hover()
    ring, photo = handle.bounding_box(), page.locator(".photo-block").bounding_box()
    page.mouse.move(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    page.mouse.down()
    page.mouse.move(photo["x"] + to[0] * photo["width"], photo["y"] + to[1] * photo["height"])
    if release:
        page.mouse.up()


def fit_grid(page, photo, *, release=True):
    for slider in page.get_by_label("Gap between").all():
        slider.fill(f"{GAP * 100:g}")
    for at, corner in enumerate(photo.corners):
        drag_corner(page, at, corner, release=release or at < 3)


def show_corners_step(page):
    """Photograph Snorkelin's own cards, and stop with a corner held under the magnifier."""
    page.goto("/deck/snorkelin")
    faces = page.locator(".deck-preview .card")
    expect(faces).to_have_count(13)
    cards = [Image.open(io.BytesIO(face.screenshot())) for face in faces.all()]
    photo = photo_of(cards + cards[-1:] * 2)
    give_photo(page, photo.file)
    fit_grid(page, photo)
    drag_corner(page, 1, photo.corners[1], release=False)
