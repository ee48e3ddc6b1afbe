"""PettingZoo environments for every installed game. See docs/programs.md."""

from beachdeck.envs.extras import require

require("pettingzoo", extra="rl")

from beachdeck.envs.pettingzoo.aec import env  # noqa: E402
from beachdeck.envs.pettingzoo.parallel import parallel_env  # noqa: E402

__all__ = ["env", "parallel_env"]
