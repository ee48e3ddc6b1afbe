"""How large a file may be. To lower one shuts out files that an earlier release took."""

MOST_TEXT_BYTES = 256 * 1024
# A workbook may hold pictures. They are never unpacked, and do not count toward the last limit.
MOST_BYTES = 32 * 1024 * 1024
MOST_UNPACKED_BYTES = 10 * 1024 * 1024

MEGABYTE = 1024 * 1024
# An edition of 33 photos straight from a phone takes about 150 MB.
MOST_EDITION_BYTES = 256 * MEGABYTE
MOST_EDITION_UNPACKED_BYTES = 512 * MEGABYTE
MOST_ENTRIES = 2_000
MOST_MANIFEST_BYTES = 64 * 1024
MOST_PICTURE_BYTES = 48 * MEGABYTE
# A JPEG can be decoded at an eighth of its size. Other formats must be decoded whole.
MOST_JPEG_MEGAPIXELS = 70
MOST_MEGAPIXELS = 36
# These keep a worker under 400 MB. WebP's decoder holds four copies, a progressive JPEG's holds
# two bytes for every sample, and each row of any picture has a cost of its own.
MOST_WEBP_MEGAPIXELS = 16
MOST_PROGRESSIVE_MEGASAMPLES = 140
LONGEST_SIDE = 65_535
MOST_EDITION_MEGAPIXELS = 2_000
LONGEST_TITLE = 80


def size_in_words(size: int) -> str:
    """Such as "256 MB", which reads the same in English and Spanish."""
    return f"{size / MEGABYTE:.4g} MB" if size >= MEGABYTE else f"{size / 1024:.4g} kB"
