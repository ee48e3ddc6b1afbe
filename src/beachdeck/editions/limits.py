"""How large a file may be. What an earlier release took must still open, so none may fall."""

MOST_BYTES = 256 * 1024
MOST_UNPACKED_BYTES = 10 * 1024 * 1024
