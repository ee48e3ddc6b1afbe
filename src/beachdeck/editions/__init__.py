"""A game with someone's own cards: see docs/your-box.md."""
