"""A Snorkelin' setup as small integers, and the numbers of its moves."""

from typing import Any, Final, final

from beachdeck.core.cards import unshuffled
from beachdeck.core.setup import Setup
from beachdeck.core.state import NO_CARD

SLOTS: Final = 5
HAND: Final = 5
HAND_LIMIT: Final = 6
MOST_SEATS: Final = 6

# What a card is. The order is that of KINDS.
CREATURE: Final = 0
SHARK: Final = 1
CORAL: Final = 2
KINDS: Final = ("creature", "shark", "protection")

# Moves. `flip SLOT` is the slot's own number.
DRAW_SEA: Final = 5
DRAW_POOL: Final = 6
PASS: Final = 7
PROTECT: Final = 8  # + slot
BITE: Final = 13  # + seat * SLOTS + slot
PLACE: Final = 43  # + card * CARD_MOVES + slot
DISCARD: Final = 48  # + card * CARD_MOVES
CARD_MOVES: Final = 6


@final
class Config:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.players: int = setup.players
        self.ids: list[str] = [card.id for card in setup.cards]
        self.rows: dict[str, int] = {card: row for row, card in enumerate(self.ids)}
        self.counts: list[int] = [card.count for card in setup.cards]
        self.kinds: list[int] = [KINDS.index(card.kind) for card in setup.cards]
        self.points: list[int] = [c.points if c.kind == "creature" else 0 for c in setup.cards]
        self.deck: list[int] = unshuffled(setup.cards)
        self.mean_points: float = sum([self.points[card] for card in self.deck]) / len(self.deck)
        everyone_starts = bool(setup.options["everyone_starts"])
        self.rounds: int = setup.players if everyone_starts else int(setup.options["rounds"])
        self.sharks_anytime: bool = setup.options["sharks"] == "anytime"
        self.count_face_down: bool = setup.options["face_down"] == "count"
        self.turn_limit: int = int(setup.options["turn_limit"])

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self.setup,)

    def named(self, cards: list[int]) -> list[str]:
        return [self.ids[card] for card in cards]

    def numbered(self, ids: list[Any]) -> list[int]:
        return [NO_CARD if card is None else self.rows[card] for card in ids]

    def list_moves(self) -> list[str]:
        slots = range(SLOTS)
        moves = [*[f"flip {slot}" for slot in slots], "draw sea", "draw pool", "pass"]
        moves += [f"protect {slot}" for slot in slots]
        moves += [f"shark {seat} {slot}" for seat in range(MOST_SEATS) for slot in slots]
        for card in self.ids:
            moves += [*[f"place {card} {slot}" for slot in slots], f"discard {card}"]
        return moves
