"""A program in a seat of a server's table, for `beachdeck join`."""
