"""The move that the coach would play."""

from beachdeck.bots.levels import Bot, reason
from beachdeck.core.events import Message, View
from beachdeck.core.registry import rules_for
from beachdeck.core.setup import Setup

# A bot gains by taking every slight edge, but a player is only puzzled by an odd move.
HINT_DOUBT = 2.5


def hint(setup: Setup, view: View, *, effort: float = 1.0) -> Message:
    """A move found as `hard` finds it, and a `why.*` message that is true of it.

    One view always gets the same hint, so a review can tell what the hint was.
    """
    bot = Bot("hard", setup, "hint", HINT_DOUBT, effort)
    move = bot.choose(view)
    why = reason(rules_for(setup), view, move)
    if why is None and bot.searches:
        why = {"type": "none_better"}
    return {"move": move, "why": why}
