"""An edition's own pictures, cut to the shape of a card."""

import io
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageOps

from beachdeck.core.findings import Unreadable
from beachdeck.editions.edition import Edition
from beachdeck.editions.pictures import Studio

_DOTS_A_MM = 300 / 25.4
# A scan is never quite a card's shape. Cropping this share of it loses only its margin.
_SLIGHT = 0.08


class OwnPictures(NamedTuple):
    faces: Mapping[str, bytes] = {}  # by card id
    back: bytes | None = None
    bare: bool = False


def own_pictures(edition: Edition) -> OwnPictures:
    """Raises Unreadable unless all can be had."""
    pictures, faults = edition.pictures(Studio().for_print)
    if faults:
        raise Unreadable(*faults)
    manifest = edition.manifest
    back = pictures.get(manifest.back)
    return OwnPictures(edition.by_card(pictures), back, manifest.faces == "bare")


@lru_cache(maxsize=4)
def fitted(data: bytes, width: float, height: float, *, whole: bool) -> bytes:
    """A JPEG that fills so many millimetres. With `whole`, it is padded rather than cropped."""
    picture = Image.open(io.BytesIO(data))
    size = round(width * _DOTS_A_MM), round(height * _DOTS_A_MM)
    misfit = abs(picture.width / picture.height * height / width - 1)
    if whole and misfit > _SLIGHT:
        # A sliver must not be scaled to nothing.
        scale = min(size[0] / picture.width, size[1] / picture.height)
        inner = picture.resize([max(1, round(side * scale)) for side in picture.size])
        cut = Image.new("RGB", size, "white")
        cut.paste(inner, ((size[0] - inner.width) // 2, (size[1] - inner.height) // 2))
    else:
        cut = ImageOps.fit(picture, size, Image.Resampling.LANCZOS)
    file = io.BytesIO()
    cut.save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()
