"""The formats that a picture may have. This needs no Pillow, which a site does not have."""

import filetype

from beachdeck.core.findings import Unreadable, finding

_FORMATS = {f"image/{form}": form for form in ("jpeg", "png", "webp", "gif", "tiff", "bmp")}
_FORMATS["image/apng"] = "png"


def format_of(name: str, data: bytes) -> str:
    """Its usual suffix, and its media type after `image/`. Raises Unreadable for any other."""
    media_type = filetype.guess_mime(data)
    if media_type not in _FORMATS:
        cause = "image_heic" if media_type == "image/heic" else "image_unreadable"
        raise Unreadable(finding(cause, value=name))
    return _FORMATS[media_type]


def as_it_is(name: str, data: bytes) -> bytes:
    """Takes the place of a redrawing, where the page does that itself."""
    format_of(name, data)
    return data
