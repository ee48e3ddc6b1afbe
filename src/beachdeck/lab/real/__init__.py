"""The lab's figures for games that were really played, from their records."""
