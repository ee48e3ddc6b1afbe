"""The built-in games, found through the entry point group `beachdeck.games` like any other."""
