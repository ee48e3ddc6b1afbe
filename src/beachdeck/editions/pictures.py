"""Draws pictures afresh. Only their pixels carry over, and never where a photo was taken."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import Image, ImageCms, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from beachdeck.core.findings import Unreadable, finding
from beachdeck.editions import limits
from beachdeck.editions.formats import format_of

# A poker card's height at 300 dots an inch, and on the largest and sharpest screen.
PRINT_PIXELS = 1050
SCREEN_PIXELS = 840

_QUALITIES = (80, 60)


class Redrawer:
    """Redraws the pictures of one edition, which may have only so many pixels between them."""

    def __init__(self) -> None:
        self._megapixels = 0.0

    def measure(self, name: str, data: bytes) -> bytes:
        """Draws nothing, and so finds at once what is too large or no picture."""
        with _reading(name):
            self._open(name, data)
        return b""

    def for_print(self, name: str, data: bytes) -> bytes:
        return _encoded(self._decode(name, data, PRINT_PIXELS), "JPEG", quality=90, subsampling=0)

    def for_screen(self, name: str, data: bytes, most: int, side: int = SCREEN_PIXELS) -> bytes:
        """As fine as fits in `most` bytes."""
        picture = self._decode(name, data, side)
        while True:
            for quality in _QUALITIES:
                if len(encoded := _encoded(picture, "WEBP", quality=quality, method=2)) <= most:
                    return encoded
            side = int(max(picture.size) * min(0.9, (most / len(encoded)) ** 0.5))
            picture.thumbnail((side, side), Image.Resampling.LANCZOS)

    def _decode(self, name: str, data: bytes, side: int) -> Image.Image:
        with _reading(name):
            return _flattened(self._open(name, data), side)

    def _open(self, name: str, data: bytes) -> Image.Image:
        most = limits.MOST_MEGAPIXELS
        with suppress(Image.DecompressionBombError):
            picture = Image.open(io.BytesIO(data), formats=[format_of(name, data).upper()])
            if max(picture.size) > limits.LONGEST_SIDE:
                raise Unreadable(finding("image_too_long", value=name, most=limits.LONGEST_SIDE))
            most = _most_megapixels(picture)
            if (megapixels := picture.width * picture.height / 1e6) <= most:
                self._megapixels += megapixels
                if self._megapixels > (in_all := limits.MOST_EDITION_MEGAPIXELS):
                    raise Unreadable(finding("too_many_pixels", most=in_all))
                return picture
        raise Unreadable(finding("image_too_large", value=name, most=most))


def _most_megapixels(picture: Image.Image) -> int:
    if not isinstance(picture, JpegImageFile):
        return limits.MOST_WEBP_MEGAPIXELS if picture.format == "WEBP" else limits.MOST_MEGAPIXELS
    if not picture.info.get("progressive"):
        return limits.MOST_JPEG_MEGAPIXELS
    samples = [across * down for _, across, down, _ in picture.layer]
    fitting = limits.MOST_PROGRESSIVE_MEGASAMPLES * max(samples) // sum(samples)
    return min(fitting, limits.MOST_JPEG_MEGAPIXELS)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        # Pillow warns of damaged metadata, none of which is kept.
        with warnings.catch_warnings(action="ignore"):
            yield
    except Unreadable:
        raise
    except Exception:  # damage surfaces as any error of a decoder's
        raise Unreadable(finding("image_unreadable", value=name)) from None


def _flattened(picture: Image.Image, side: int) -> Image.Image:
    """Upright, in a screen's colours, on white, and no longer than `side`."""
    profile = picture.info.get("icc_profile")
    picture.draft(None, _within(picture.size, side))
    if picture.mode.startswith("I"):  # 16-bit grey, which would otherwise be cut off at 255
        picture = picture.convert("I")
        picture.thumbnail((side, side), Image.Resampling.LANCZOS)
        picture = picture.point(lambda value: value / 257).convert("L")
    elif picture.has_transparency_data and picture.mode != "RGBA":
        picture = picture.convert("RGBA")
    elif picture.mode not in ("RGB", "RGBA", "CMYK", "L"):
        picture = picture.convert("RGB")
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    with suppress(Exception):  # a photo with damaged EXIF is still a photo
        ImageOps.exif_transpose(picture, in_place=True)
    if profile:
        with suppress(OSError, ImageCms.PyCMSError):
            mode = "RGBA" if picture.mode == "RGBA" else "RGB"
            own, screen = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, own, screen, outputMode=mode) or picture
    fresh, layer = Image.new("RGB", picture.size, "white"), picture.convert("RGBA")
    fresh.paste(layer, mask=layer)
    return fresh


def _within(size: tuple[int, int], side: int) -> tuple[int, int]:
    scale = side / max(size)
    return max(1, int(size[0] * scale)), max(1, int(size[1] * scale))


def _encoded(picture: Image.Image, form: str, **settings: int) -> bytes:
    file = io.BytesIO()
    picture.save(file, form, **settings)
    return file.getvalue()
