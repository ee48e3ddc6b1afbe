"""Players that are programs. A bot is given a view, and nothing else."""

from beachdeck.bots.levels import LEVELS, Bot, levels_for, make_bot, strategy_for, usual_level
from beachdeck.core.strategy import Choice

__all__ = ["LEVELS", "Bot", "Choice", "levels_for", "make_bot", "strategy_for", "usual_level"]
