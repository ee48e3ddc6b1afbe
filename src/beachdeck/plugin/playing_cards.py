"""The ordinary deck of 52, which the generic board draws and the shared catalogues name."""

from collections.abc import Sequence

from beachdeck.core.cards import Card, slug

SUITS = ("clubs", "diamonds", "spades", "hearts")
RANKS = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")


def playing_cards(points: Sequence[int] = (0,) * len(RANKS)) -> tuple[Card, ...]:
    """Suit by suit, from ace to king, as `points` is. A card's kind is its suit."""
    return tuple(
        Card(slug(f"{rank} of {suit}"), f"{rank} of {suit}", suit, worth, 1)
        for suit in SUITS
        for rank, worth in zip(RANKS, points, strict=True)
    )
