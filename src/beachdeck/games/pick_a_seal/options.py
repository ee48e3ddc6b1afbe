"""The house rules of Pick-a-Seal. docs/playtesting.md has the evidence for the presets."""

from dataclasses import dataclass
from typing import Final

from beachdeck.plugin import Presets, option


@dataclass(frozen=True)
class Options:
    last_round: str = option("short", ("short", "full"))
    mistakes: str = option("allowed", ("allowed", "refused"))
    rows: int = option(5, range(2, 6))
    columns: int = option(6, range(3, 7))
    attributes: int = option(5, (5, 4, 3))
    copies: int = option(3, range(1, 13))


PRESETS: Final[Presets] = {
    "printed": {},
    "family": {},
    "junior": {"mistakes": "refused", "rows": 3, "columns": 4, "attributes": 3, "copies": 6},
}
