"""Tries to break a game with simple plans."""
