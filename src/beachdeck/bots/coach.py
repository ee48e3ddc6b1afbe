"""Advice for a player, worked out from their own view."""

from beachdeck.bots.hints import hint
from beachdeck.bots.review import review
from beachdeck.core.events import Message, View
from beachdeck.core.registry import rules_for
from beachdeck.core.setup import Setup

__all__ = ["debrief", "hint", "review"]


def debrief(setup: Setup, view: View) -> Message | None:
    """What the game has to say about a round that has just ended, if anything."""
    part = rules_for(setup).parts.debrief
    return None if part is None else part.debrief(setup, view)
