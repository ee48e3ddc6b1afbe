"""Hands and piles, which are lists of cards.

Compiled, a loop over machine words beats a list's own methods, which compare objects. Uncompiled
it is the other way round, so each helper here has both.
"""

from bisect import insort
from types import FunctionType
from typing import Any, Final

from beachdeck.core.rng import Rng, seeded

UNCOMPILED: Final = isinstance(seeded, FunctionType)


def draw_pile(deck: list[int], order: list[int] | None, rng: Rng) -> list[int]:
    """The deck shuffled, or stacked in `order`, with its top card last so that `pop` deals."""
    if order is not None:
        return order[::-1]
    pile = deck.copy()
    rng.shuffle(pile)
    return pile


def insert_sorted(hand: list[int], card: int) -> None:
    """Hands stay in deck order, so that their order never tells how a card was come by."""
    if UNCOMPILED:
        insort(hand, card)
        return
    at = len(hand)
    while at > 0 and hand[at - 1] > card:
        at -= 1
    hand.insert(at, card)


def count_in(hand: list[int], card: int) -> int:
    if UNCOMPILED:
        return hand.count(card)
    count = 0
    for each in hand:
        if each == card:
            count += 1
    return count


def take_from(hand: list[int], card: int) -> None:
    if UNCOMPILED:
        hand.remove(card)
        return
    at = 0
    while hand[at] != card:
        at += 1
    hand.pop(at)


def add_each(pile: list[Any], among: list[Any], places: list[int]) -> None:
    """Add what lies at each of these places, which are in order. As `Any`, none is converted."""
    if len(places) == len(among):
        pile.extend(among)
        return
    for place in places:
        pile.append(among[place])
