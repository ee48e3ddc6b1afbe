"""A family's own table: its people, their results and the standings. See docs/playing.md."""
