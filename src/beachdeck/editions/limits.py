"""How large a file may be. What an earlier release took must still open, so none may fall."""

MOST_TEXT_BYTES = 256 * 1024
# A workbook may hold pictures. They are never unpacked, and do not count toward the last limit.
MOST_BYTES = 32 * 1024 * 1024
MOST_UNPACKED_BYTES = 10 * 1024 * 1024
