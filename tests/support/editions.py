"""Pictures and editions, made as cameras and ZIP programs make them."""

import io
import json
import zipfile

from PIL import ExifTags, Image

from tests.support.decks import CLEAN

RED, GREEN, BLUE, WHITE = (220, 30, 30), (30, 180, 60), (30, 60, 220), (255, 255, 255)
PLACE = "Hatteras Island"
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"
DECK = CLEAN.replace("pairs_with", "pairs_with,image").replace("20,", "20,,art/turtle.jpg")


def saved(picture, form="PNG", **settings):
    file = io.BytesIO()
    picture.save(file, form, **settings)
    return file.getvalue()


def plain(colour, form="PNG"):
    return saved(Image.new("RGB", (50, 70), colour), form)


def photo(size=(1400, 1000)):
    """Stored on its side, and saying where it was taken. Upright, it is red above blue."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = PLACE
    return saved(picture, "JPEG", exif=exif, comment=PLACE)


def colour_at(data, across=0.5, down=0.5):
    """The nearest of the colours above."""
    picture = Image.open(io.BytesIO(data)).convert("RGB")
    pixel = picture.getpixel((int(picture.width * across), int(picture.height * down)))
    distance = lambda colour: sum(abs(a - b) for a, b in zip(colour, pixel, strict=True))  # noqa: E731
    return min((RED, GREEN, BLUE, WHITE), key=distance)


def box(deck=DECK, **manifest):
    """The files of an edition of Sound to Sea, by name."""
    usual = {"format": 1, "game": "sound-to-sea", "title": "Our box", "back": "back.png"}
    return {
        "edition.json": json.dumps(usual | {"options": {"hand_size": 4}} | manifest).encode(),
        "deck.csv": deck.encode(),
        "art/turtle.jpg": photo(),
        "back.png": plain(GREEN),
    }


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def unpacked(pictures):
    """What a guest is sent, as the pictures by card, with the back under None."""
    line, _, rest = pictures.partition(b"\n")
    found, files = {}, io.BytesIO(rest)
    for each in json.loads(line)["pictures"]:
        found |= dict.fromkeys(each["cards"] + [None] * each["back"], files.read(each["size"]))
    return found
