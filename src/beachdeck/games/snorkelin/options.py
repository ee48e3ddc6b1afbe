"""The house rules of Snorkelin'. docs/playtesting.md has the evidence for the presets."""

from dataclasses import dataclass
from typing import Final

from beachdeck.plugin import Presets, option


@dataclass(frozen=True)
class Options:
    rounds: int = option(2, (2, 1))
    sharks: str = option("finish", ("finish", "anytime"))
    face_down: str = option("count", ("count", "ignore"))
    turn_limit: int = option(40, range(5, 201))
    everyone_starts: bool = option(False)
    twins: str = option("count", ("count", "once"))
    finish_bonus: int = option(0, range(21))
    hand_size: int = option(5, range(1, 9))
    hand_limit: int = option(6, range(1, 11))
    reef_size: int = option(5, range(3, 7))


PRESETS: Final[Presets] = {
    "printed": {},
    # 3 was the smallest bonus that clearly beat a hoarder, and 5 made a seat of six unfair.
    "family": {"twins": "once", "finish_bonus": 3},
    "junior": {"rounds": 1, "twins": "once", "reef_size": 3, "hand_size": 3, "hand_limit": 4},
}
