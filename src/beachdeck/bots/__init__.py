"""Players that are programs. A bot is given a view, and nothing else."""

from beachdeck.bots.levels import (
    BOTS,
    LEVELS,
    Bot,
    bots_for,
    levels_for,
    make_bot,
    rivals_for,
    strategy_for,
    usual_level,
)
from beachdeck.core.strategy import Choice

__all__ = [
    "BOTS",
    "LEVELS",
    "Bot",
    "Choice",
    "bots_for",
    "levels_for",
    "make_bot",
    "rivals_for",
    "strategy_for",
    "usual_level",
]
