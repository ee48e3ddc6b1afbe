"""Simple plans for any game: a few habits, with a bot to decide whatever they leave open."""
