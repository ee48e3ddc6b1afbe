"""A hand of cards, as rules speak of one."""

from typing import final

from beachdeck.core.config import NO_CARD
from beachdeck.core.copying import Copyable
from beachdeck.core.moves import moves_for
from beachdeck.core.piles import add_each, count_in, insert_sorted, take_from


@final
class Hand(Copyable):
    """Its `cards` stay in deck order. `kinds` has a number for the kind of each card of the deck.

    Loop over `cards`: compiled, that is far quicker than an `__iter__` would be.
    """

    def __init__(self, kinds: list[int], cards: list[int]) -> None:
        self.kinds = kinds
        self.cards: list[int] = []
        for card in cards:
            self.add(card)

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.kinds, []

    def __len__(self) -> int:
        return len(self.cards)

    def __bool__(self) -> bool:
        return len(self.cards) > 0

    def __contains__(self, card: int) -> bool:
        return count_in(self.cards, card) > 0

    def copy(self) -> "Hand":
        twin = Hand(self.kinds, [])
        twin.cards = self.cards.copy()
        return twin

    def add(self, card: int) -> None:
        insert_sorted(self.cards, card)

    def remove(self, card: int) -> None:
        take_from(self.cards, card)

    def has_kind(self, kind: int) -> bool:
        return self._first_of(kind) != NO_CARD

    def take_kind(self, kind: int) -> int:
        """Remove the first card of a kind that the hand has, and return it."""
        card = self._first_of(kind)
        self.remove(card)
        return card

    def _first_of(self, kind: int) -> int:
        kinds = self.kinds
        for card in self.cards:
            if kinds[card] == kind:
                return card
        return NO_CARD

    def of_kind(self, kind: int) -> list[int]:
        kinds = self.kinds
        return [card for card in self.cards if kinds[card] == kind]

    def not_of_kind(self, kind: int) -> list[int]:
        kinds = self.kinds
        return [card for card in self.cards if kinds[card] != kind]

    def paired_card(self, partners: list[int]) -> int | None:
        """The first card whose partner is in the hand too. A card's partner may be its twin."""
        previous = NO_CARD
        for card in self.cards:
            partner = partners[card]
            if partner == card == previous or (partner > card and partner in self):
                return card
            previous = card
        return None

    def moves(self, by_card: list[int]) -> list[int]:
        """A verb's move for each different card."""
        return moves_for(self.cards, by_card)

    def add_moves(
        self, moves: list[int], verb: list[list[int]], kind: int, slots: list[int]
    ) -> None:
        """Add to `moves` the verb's move for each different card of a kind, in each slot."""
        kinds, previous = self.kinds, NO_CARD
        for card in self.cards:
            if card != previous and kinds[card] == kind:
                add_each(moves, verb[card], slots)
            previous = card
