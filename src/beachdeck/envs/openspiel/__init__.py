"""Importing this registers every installed game with OpenSpiel. See docs/programs.md."""

from beachdeck.envs.extras import require

require("pyspiel", extra="openspiel")

from beachdeck.envs.openspiel.game import register_games  # noqa: E402

register_games()
