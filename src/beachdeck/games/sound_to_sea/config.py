"""A Sound to Sea setup as small integers, and the numbers of its moves."""

from typing import Final, final

from beachdeck.core.cards import Card, unshuffled
from beachdeck.core.setup import Setup
from beachdeck.core.state import NO_CARD

MOST_SEATS: Final = 6
STALL_TURNS: Final = 10  # a seat, in S12

# The kinds that are no category. Categories count from 0, in deck order.
X: Final = -1
BLACKBEARD: Final = -2
SPECIAL_KINDS: Final = {"x": X, "blackbeard": BLACKBEARD}

# Moves. Asks come after the cards' moves, from `Config.first_ask`.
DRAW: Final = 0
TAKE: Final = 1  # + card * CARD_MOVES
DISCARD: Final = 2  # + card * CARD_MOVES
GIVE: Final = 3  # + card * CARD_MOVES
CARD_MOVES: Final = 3


@final
class Config:
    def __init__(self, setup: Setup) -> None:
        cards = setup.cards
        self.setup = setup
        self.players: int = setup.players
        self.ids: list[str] = [card.id for card in cards]
        self.rows: dict[str, int] = {card: row for row, card in enumerate(self.ids)}
        self.counts: list[int] = [card.count for card in cards]
        self.points: list[int] = [card.points for card in cards]
        self.categories: list[str] = list(
            dict.fromkeys([card.kind for card in cards if card.kind not in SPECIAL_KINDS])
        )
        self.kinds: list[int] = [_kind(card, self.categories) for card in cards]
        self.members: list[list[int]] = [self.of_kind(at) for at in range(len(self.categories))]
        self.partners: list[int] = [_partner(card, self.ids) for card in cards]
        self.blackbeards: list[int] = self.of_kind(BLACKBEARD)
        self.deck: list[int] = unshuffled(cards)
        pairing = [card for card in self.deck if self.partners[card] != NO_CARD]
        self.pair_points: int = self.total(pairing)
        self.mean_points: float = self.pair_points / len(pairing)
        self.pairs_in: list[int] = [
            sum([self.counts[card] for card in members]) // 2 for members in self.members
        ]
        self.first_ask: int = TAKE + len(cards) * CARD_MOVES  # + seat * categories + category
        kinds = len(self.categories)
        self.asks: list[list[int]] = [
            [self.first_ask + seat * kinds + category for category in range(kinds)]
            for seat in range(self.players)
        ]
        self.standstill_draw: bool = bool(setup.options["standstill_draw"])
        self.discard_blackbeard: bool = bool(setup.options["discard_blackbeard"])
        self.first_turn_draw: bool = bool(setup.options["first_turn_draw"])
        self.hand_size: int = int(setup.options["hand_size"])
        self.bonus_points: int = int(setup.options["bonus_points"])
        self.late_seat_points: int = int(setup.options["late_seat_points"])

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self.setup,)

    def named(self, cards: list[int]) -> list[str]:
        return [self.ids[card] for card in cards]

    def numbered(self, ids: list[str]) -> list[int]:
        return [self.rows[card] for card in ids]

    def of_kind(self, kind: int) -> list[int]:
        return [card for card, each in enumerate(self.kinds) if each == kind]

    def total(self, cards: list[int]) -> int:
        total = 0
        for card in cards:
            total += self.points[card]
        return total

    def list_moves(self) -> list[str]:
        moves = ["draw deck"]
        for card in self.ids:
            moves += [f"take {card}", f"discard {card}", f"give {card}"]
        return moves + [
            f"ask {seat} {category}" for seat in range(MOST_SEATS) for category in self.categories
        ]


def _kind(card: Card, categories: list[str]) -> int:
    return SPECIAL_KINDS[card.kind] if card.kind in SPECIAL_KINDS else categories.index(card.kind)


def _partner(card: Card, ids: list[str]) -> int:
    """S4"""
    return NO_CARD if card.kind in SPECIAL_KINDS else ids.index(card.pairs_with or card.id)
