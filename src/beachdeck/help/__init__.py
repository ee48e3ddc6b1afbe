"""Answers a question about the rules, and says how to lay out the real cards."""
