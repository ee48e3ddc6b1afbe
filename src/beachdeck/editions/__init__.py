"""A game with someone's own cards: see docs/decks.md and docs/editions.md."""
