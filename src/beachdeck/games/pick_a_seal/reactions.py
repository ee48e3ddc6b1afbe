"""How long a person takes to find a seal, and how they slip."""

from typing import Final, NamedTuple

from beachdeck.plugin import Rng


class Eye(NamedTuple):
    reach: float  # seconds to take in one's top card and move a hand
    glance: float  # seconds to compare one card with it
    misgrab: float  # the chance of grabbing a card that differs in two ways
    overlook: float  # the chance of missing a card that fits, on a look over the whole grid

    def seconds(self, cards: int, fitting: int, rng: Rng) -> float:
        """Looking at cards in any order, until one fits or all have been seen."""
        glances = (cards + 1) / (fitting + 1)
        return self.reach + self.glance * glances * (0.5 + rng.fraction())

    def sees_none(self, fitting: int, rng: Rng) -> bool:
        return all(rng.fraction() < self.overlook for _ in range(fitting))


EYES: Final = {
    "easy": Eye(reach=4.3, glance=0.8, misgrab=0.05, overlook=0.15),
    "normal": Eye(reach=1.7, glance=0.35, misgrab=0.008, overlook=0.04),
    "hard": Eye(reach=1.1, glance=0.22, misgrab=0.0, overlook=0.0),
}
