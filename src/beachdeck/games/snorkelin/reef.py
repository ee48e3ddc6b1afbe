"""One seat's five slots."""

from typing import final

from beachdeck.core.state import NO_CARD
from beachdeck.games.snorkelin.config import SLOTS


@final
class Reef:
    """A slot has a card in `face_down`, or one in `creatures` and maybe in `corals`, or none."""

    def __init__(self, face_down: list[int], creatures: list[int], corals: list[int]) -> None:
        self.face_down = face_down
        self.creatures = creatures
        self.corals = corals

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.face_down, self.creatures, self.corals

    def copy(self) -> "Reef":
        return Reef(self.face_down.copy(), self.creatures.copy(), self.corals.copy())

    def cards(self) -> list[int]:
        return [card for card in self.face_down + self.creatures + self.corals if card != NO_CARD]

    def has_face_down(self) -> bool:
        return any(card != NO_CARD for card in self.face_down)

    def is_exposed(self, slot: int) -> bool:
        """A face-up creature with no coral on it."""
        return self.creatures[slot] != NO_CARD and self.corals[slot] == NO_CARD

    def is_duplicate(self, slot: int) -> bool:
        """A creature whose twin lies in a lower slot."""
        creature = self.creatures[slot]
        return creature != NO_CARD and any(self.creatures[low] == creature for low in range(slot))

    def different(self) -> int:
        count = seen = 0
        for creature in self.creatures:
            if creature != NO_CARD and not seen >> creature & 1:
                seen |= 1 << creature
                count += 1
        return count

    def kinds_besides(self, slot: int) -> int:
        """The creatures of the other four slots, as a bit for each."""
        kinds = 0
        for other in range(SLOTS):
            if other != slot and self.creatures[other] != NO_CARD:
                kinds |= 1 << self.creatures[other]
        return kinds


def empty_reef() -> Reef:
    return Reef([NO_CARD] * SLOTS, [NO_CARD] * SLOTS, [NO_CARD] * SLOTS)
