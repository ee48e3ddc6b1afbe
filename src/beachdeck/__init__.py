"""Three family card games. The names below are the Python API; see docs/programs.md."""

from beachdeck.api import new_game
from beachdeck.bots import make_bot
from beachdeck.core.errors import IllegalMove, RecordError, SetupError
from beachdeck.core.game import Game, replay

__all__ = ["Game", "IllegalMove", "RecordError", "SetupError", "make_bot", "new_game", "replay"]
