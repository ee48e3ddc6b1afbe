"""Tells a picture's format by its content. This needs no Pillow, which a site does not have."""

import re

from beachdeck.core.findings import Unreadable, finding

_OPENINGS = {
    "jpeg": rb"\xff\xd8\xff",
    "png": rb"\x89PNG",
    "webp": rb"RIFF....WEBP",
    "gif": rb"GIF8",
    "tiff": rb"II\*\0|MM\0\*",
    "bmp": rb"BM",
}
_HEIC = rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)"


def format_of(name: str, data: bytes) -> str:
    """Its usual suffix, and its media type after `image/`. Raises Unreadable for any other."""
    for form, opening in _OPENINGS.items():
        if re.match(opening, data, re.DOTALL):
            return form
    is_heic = re.match(_HEIC, data, re.DOTALL)
    raise Unreadable(finding("image_heic" if is_heic else "image_unreadable", value=name))


def as_it_is(name: str, data: bytes) -> bytes:
    """Takes the place of a redrawing, where the page does that itself."""
    format_of(name, data)
    return data
