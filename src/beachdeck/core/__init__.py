"""What all games share. Nothing here names a game, or knows of a clock or a socket."""
