"""The cards that lie face up to be grabbed."""

from typing import final

from beachdeck.plugin import NO_CARD, Copyable, take_from


@final
class Grid(Copyable):
    def __init__(self, size: int) -> None:
        self.slots = [NO_CARD] * size
        self.filled: list[int] = []  # the slots that hold a card, lowest first

    def __getnewargs__(self) -> tuple[object, ...]:
        return (len(self.slots),)

    def cards(self) -> list[int]:
        return [self.slots[slot] for slot in self.filled]

    def gaps(self) -> int:
        return len(self.slots) - len(self.filled)

    def fill_from(self, deck: list[int]) -> None:
        """Deal into the gaps, lowest first, for as long as the deck lasts."""
        slots = self.slots
        for slot, card in enumerate(slots):
            if card == NO_CARD and deck:
                slots[slot] = deck.pop()
        self.filled = [slot for slot, card in enumerate(slots) if card != NO_CARD]

    def take(self, slot: int) -> int:
        card = self.slots[slot]
        self.slots[slot] = NO_CARD
        take_from(self.filled, slot)
        return card
