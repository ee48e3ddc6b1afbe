"""How large a deck may be. Stored records pass the same checks, so no limit may ever fall."""

MOST_CARDS = 2_000
MOST_ROWS = 200
MOST_POINTS = 9_999
LONGEST_NAME = 80

MOST_BYTES = 256 * 1024
MOST_UNPACKED_BYTES = 10 * 1024 * 1024
