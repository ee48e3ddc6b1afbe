"""Players that are programs. A bot is given a view, and nothing else."""

from beachdeck.bots.levels import LEVELS, Bot, make_bot, strategy_for
from beachdeck.core.strategy import Choice

__all__ = ["LEVELS", "Bot", "Choice", "make_bot", "strategy_for"]
