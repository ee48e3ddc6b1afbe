"""What the rules of Sound to Sea need to know of a setup."""

from collections.abc import Sequence
from typing import Final, final

from beachdeck import plugin
from beachdeck.games.sound_to_sea.moves import Moves
from beachdeck.games.sound_to_sea.options import Options
from beachdeck.plugin import NO_CARD, Card, Setup

# The kinds that are no category. Categories count from 0, in deck order.
X: Final = -1
BLACKBEARD: Final = -2
SPECIAL_KINDS: Final = {"x": X, "blackbeard": BLACKBEARD}


@final
class Config(plugin.Config):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        cards = setup.cards
        self.options = setup.read_options(Options)
        self.categories = categories_of(cards)
        self.moves = Moves(self.ids, self.categories)
        self.points: list[int] = [card.points for card in cards]
        self.kinds: list[int] = [_kind(card, self.categories) for card in cards]
        self.members: list[list[int]] = [self.of_kind(at) for at in range(len(self.categories))]
        self.partners = self.numbered([partner_of(card) for card in cards])
        self.blackbeards = self.of_kind(BLACKBEARD)
        pairing = [card for card in self.deck if self.partners[card] != NO_CARD]
        self.pair_points = self.total(pairing)
        self.mean_points: float = self.pair_points / len(pairing)
        self.pairs_in: list[int] = [
            sum([self.counts[card] for card in members]) // 2 for members in self.members
        ]

    def of_kind(self, kind: int) -> list[int]:
        return [card for card, each in enumerate(self.kinds) if each == kind]

    def total(self, cards: list[int]) -> int:
        total = 0
        for card in cards:
            total += self.points[card]
        return total


def categories_of(cards: Sequence[Card]) -> list[str]:
    """What may be asked for: every kind but X and Blackbeard (S6)."""
    return list(dict.fromkeys([card.kind for card in cards if card.kind not in SPECIAL_KINDS]))


def partner_of(card: Card) -> str | None:
    """A card pairs with its twin, unless the deck names another. X and Blackbeard never do (S4)."""
    return None if card.kind in SPECIAL_KINDS else card.pairs_with or card.id


def _kind(card: Card, categories: list[str]) -> int:
    return SPECIAL_KINDS[card.kind] if card.kind in SPECIAL_KINDS else categories.index(card.kind)
