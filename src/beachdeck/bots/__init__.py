"""Players that are programs. A bot is given a view, and nothing else."""

from typing import NamedTuple

from beachdeck.core.errors import SetupError
from beachdeck.core.events import View
from beachdeck.core.game import seed_text
from beachdeck.core.rng import seeded
from beachdeck.core.setup import Setup

LEVELS = ("random",)


class Choice(NamedTuple):
    move: str
    seconds: float  # how long a person would take over it; only a real-time game heeds this


class Bot:
    # Whether it thinks long enough to belong in a worker process.
    searches = False

    def __init__(self, seed: str) -> None:
        self._rng = seeded(seed)

    def think(self, view: View) -> Choice:
        moves = view["moves"]
        return Choice(moves[self._rng.below(len(moves))], 2 + 2 * self._rng.fraction())

    def choose(self, view: View) -> str:
        return self.think(view).move


def make_bot(level: str, setup: Setup, *, seed: int | None = None) -> Bot:
    if level not in LEVELS:
        raise SetupError(f"There is no bot level {level!r}. The levels are: {', '.join(LEVELS)}.")
    return Bot(seed_text(seed))
