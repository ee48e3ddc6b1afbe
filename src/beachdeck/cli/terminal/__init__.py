"""The games in a terminal: what the `play`, `rules` and `replay` commands are made of."""
