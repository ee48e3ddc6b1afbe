"""A designer's own pictures, which a deck file's `image` column names."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps

from beachdeck.core.cards import slug
from beachdeck.core.events import Message
from beachdeck.core.findings import finding, located
from beachdeck.editions.sheets import SheetRow
from beachdeck.lab.printing.layout import CARD_HEIGHT, CARD_WIDTH, EDGE

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_DOTS_A_MM = 300 / 25.4
_PIXELS = round((CARD_WIDTH - 2 * EDGE) * _DOTS_A_MM), round((CARD_HEIGHT - 2 * EDGE) * _DOTS_A_MM)


def find_pictures(
    rows: Sequence[SheetRow], folder: Path
) -> tuple[dict[str, Image.Image], list[Message]]:
    """The pictures by card id, cropped to a card, and a fault for each that cannot be had."""
    pictures, faults = {}, []
    for at, row in enumerate(rows):
        if row.image:
            picture = _open(folder.resolve(), row.image)
            if isinstance(picture, str):
                faults.append(finding(picture, at, "image", value=row.image))
            else:
                pictures[slug(row.name)] = picture
    return pictures, located(faults, [(row.number, row.name) for row in rows])


def _open(folder: Path, name: str) -> Image.Image | str:
    """The picture, or the key of what is wrong with it."""
    try:
        # Resolving follows links, so one that leads out of the folder is caught too.
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder):
            return "image_outside"
        if not path.is_file():
            return "image_missing"
        with Image.open(path, formats=_FORMATS) as image:
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, RuntimeError, SyntaxError, ValueError, Image.DecompressionBombError):
        return "image_unreadable"
    on_white = Image.new("RGBA", _PIXELS, "white")
    on_white.alpha_composite(ImageOps.fit(upright, _PIXELS, Image.Resampling.LANCZOS))
    return on_white.convert("RGB")
