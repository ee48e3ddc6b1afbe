"""Advice for a player, worked out from their own view."""

from beachdeck.bots.levels import Bot, reason
from beachdeck.bots.review import review
from beachdeck.core.events import Message, View
from beachdeck.core.registry import rules_for
from beachdeck.core.setup import Setup

__all__ = ["debrief", "hint", "review"]

# A bot gains by taking every slight edge, but a player is only puzzled by an odd move.
HINT_DOUBT = 2.5


def hint(setup: Setup, view: View, seed: str, effort: float = 1.0) -> Message:
    """A move found as `hard` finds it, and a `why.*` message that is true of it."""
    bot = Bot("hard", setup, seed, HINT_DOUBT, effort)
    move = bot.choose(view)
    why = reason(rules_for(setup), view, move)
    if why is None and bot.searches:
        why = {"type": "none_better"}
    return {"move": move, "why": why}


def debrief(setup: Setup, view: View) -> Message | None:
    """What the game has to say about a round that has just ended, if anything."""
    part = rules_for(setup).part("debrief")
    return None if part is None else part.debrief(setup, view)
