"""Searches a game's options and cards for a setting that plays better."""
