"""The rivals' eyes and habits in Pick-a-Seal. benchmarks/rivals.py measures how strong they are."""

from collections.abc import Callable
from typing import Final, NamedTuple

from beachdeck.games.pick_a_seal.plans import Position
from beachdeck.games.pick_a_seal.reactions import EYES, Eye
from beachdeck.games.pick_a_seal.seals import FISH

BREATH_EVERY: Final = 4  # cards


def any_that_fits(position: Position) -> list[int]:
    return position.fitting


def topmost(position: Position) -> list[int]:
    return position.fitting[:1]


def with_fish(position: Position) -> list[int]:
    return [slot for slot in position.fitting if position.grid[slot] & FISH] or position.fitting


class Racer(NamedTuple):
    eye: Eye
    likes: Callable[[Position], list[int]] = any_that_fits
    breath: float = 0.0  # seconds for which it stops, every few cards
    spoils: bool = False  # whether it calls as soon as its own stack is lost

    def pause(self, position: Position) -> float:
        return 0.0 if len(position.stacks[position.seat]) % BREATH_EVERY else self.breath


_HARD: Final = Racer(EYES["hard"], Position.best_slots, spoils=True)

RACERS: Final = {
    "easy": Racer(EYES["easy"]),
    "normal": Racer(EYES["normal"]),
    "hard": _HARD,
    "dozy": Racer(Eye(reach=4.1, glance=0.8, misgrab=0.05, overlook=0.1), topmost),
    "wobble": Racer(Eye(reach=2.8, glance=0.55, misgrab=0.01, overlook=0.25)),
    "puff": Racer(Eye(reach=2.0, glance=0.5, misgrab=0.02, overlook=0.08), breath=6.0),
    "gulp": Racer(Eye(reach=2.2, glance=0.45, misgrab=0.01, overlook=0.04), with_fish),
    "zap": Racer(Eye(reach=1.15, glance=0.23, misgrab=0.03, overlook=0.02)),
    "finn": _HARD,
}
