"""The house rules of Sound to Sea. docs/playtesting.md has the evidence for the presets."""

from dataclasses import dataclass
from typing import Final

from beachdeck.plugin import Presets, option


@dataclass(frozen=True)
class Options:
    standstill_draw: bool = option(True)
    discard_blackbeard: bool = option(False)
    first_turn_draw: bool = option(False)
    hand_size: int = option(7, range(1, 16))
    bonus_points: int = option(15, range(101))
    late_seat_points: int = option(0, range(6))
    pairs_to_end: int = option(0, range(21))


PRESETS: Final[Presets] = {
    "printed": {"standstill_draw": False},
    # With 1 point a seat, `normal` bots are still unfair from three players up.
    "family": {"late_seat_points": 2},
    # A game otherwise lasts until its deck is gone, however small the hands.
    "junior": {"hand_size": 5, "pairs_to_end": 4, "bonus_points": 0},
}
