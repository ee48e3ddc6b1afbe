"""A game with someone's own cards: deck files, read and written. See docs/decks.md."""
