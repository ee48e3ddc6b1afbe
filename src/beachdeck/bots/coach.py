"""Advice for a player, worked out from their own view."""

from beachdeck.bots.levels import Bot, strategy_for
from beachdeck.core.events import Message, View
from beachdeck.core.registry import rules_for
from beachdeck.core.setup import Setup


def hint(setup: Setup, view: View, seed: str) -> Message:
    strategy = strategy_for(rules_for(setup))
    move = Bot("hard", setup, seed).choose(view)
    return {"move": move, "why": strategy.reason(view, move) if strategy else None}


def debrief(setup: Setup, view: View) -> Message | None:
    part = rules_for(setup).part("debrief")
    return None if part is None else part.debrief(setup, view)
