"""One seat's Reef."""

from typing import final

from beachdeck.plugin import NO_CARD, Copyable, count_in, insert_sorted


@final
class Reef(Copyable):
    """A slot has a card in `face_down`, or one in `creatures` and maybe in `corals`, or none."""

    def __init__(self, face_down: list[int]) -> None:
        self.face_down = face_down
        self.creatures = [NO_CARD] * len(face_down)
        self.corals = [NO_CARD] * len(face_down)
        # Those with no face-down card, lowest first.
        self.open_slots = [slot for slot, card in enumerate(face_down) if card == NO_CARD]
        self.different = 0  # among the creatures that are face up

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self.face_down,)

    def copy(self) -> "Reef":
        """Written out, since a search copies every Reef for each playout."""
        twin = Reef(self.face_down.copy())
        twin.creatures, twin.corals = self.creatures.copy(), self.corals.copy()
        twin.different = self.different
        return twin

    def cards(self) -> list[int]:
        return [card for card in self.face_down + self.creatures + self.corals if card != NO_CARD]

    def in_slots(self, with_face_down: bool) -> list[int]:
        """The face-up creatures, and then perhaps the face-down cards."""
        cards = self.creatures + self.face_down if with_face_down else self.creatures
        return [card for card in cards if card != NO_CARD]

    def has_face_down(self) -> bool:
        return len(self.open_slots) < len(self.face_down)

    def is_all_protected(self) -> bool:
        return NO_CARD not in self.corals

    def at_face_down(self, by_slot: list[int]) -> list[int]:
        """Of a move for each slot, those for the face-down cards."""
        return [by_slot[slot] for slot, card in enumerate(self.face_down) if card != NO_CARD]

    def at_exposed(self, by_slot: list[int]) -> list[int]:
        """Of a move for each slot, those for the creatures that have no coral."""
        return [move for slot, move in enumerate(by_slot) if self.is_exposed(slot)]

    def is_exposed(self, slot: int) -> bool:
        """A face-up creature with no coral on it."""
        return self.creatures[slot] != NO_CARD and self.corals[slot] == NO_CARD

    def is_duplicate(self, slot: int) -> bool:
        """A creature whose twin lies in a lower slot."""
        creature = self.creatures[slot]
        return creature != NO_CARD and any(self.creatures[low] == creature for low in range(slot))

    def turn_up(self, slot: int) -> int:
        """Take a face-down card out of its slot."""
        card = self.face_down[slot]
        self.face_down[slot] = NO_CARD
        insert_sorted(self.open_slots, slot)
        return card

    def put(self, slot: int, creature: int) -> None:
        """Fill an empty slot."""
        if not count_in(self.creatures, creature):
            self.different += 1
        self.creatures[slot] = creature

    def empty(self, slot: int, onto: list[int]) -> None:
        """Move any coral in a slot to a pile, and then any creature."""
        creature, coral = self.creatures[slot], self.corals[slot]
        if creature == NO_CARD:
            return
        if coral != NO_CARD:
            onto.append(coral)
        onto.append(creature)
        self.creatures[slot] = self.corals[slot] = NO_CARD
        if not count_in(self.creatures, creature):
            self.different -= 1
