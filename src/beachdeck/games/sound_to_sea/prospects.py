"""What a Sound to Sea position promises, so that a search need not play every game to its end."""

import math
from typing import Final

from beachdeck.core.state import NO_CARD
from beachdeck.core.strategy import likely_shares
from beachdeck.games.sound_to_sea.rules import SoundToSeaState

LONE_CARD: Final = 0.0  # the part of its points that a card in hand will bring
BLACKBEARD_STAYS: Final = 0.3  # the part of his points that he costs whoever holds him now
SWING: Final = 1.5  # how far a lead may yet move, in roots of the points still to be paired


def prospects(state: SoundToSeaState) -> list[float]:
    """Each seat's chance of winning."""
    config = state.config
    categories = len(config.categories)
    pairs_left = config.pairs_in.copy()
    points_left = config.pair_points
    for cards in state.pairs:
        for at in range(0, len(cards), 2):
            pairs_left[config.kinds[cards[at]]] -= 1
        points_left -= config.total(cards)
    scores: list[float] = []
    for seat, hand in enumerate(state.hands):
        score = float(config.total(state.pairs[seat]) + config.total(state.xs[seat]))
        held = collected = 0
        for card in hand:
            if config.partners[card] == NO_CARD:
                score += BLACKBEARD_STAYS * config.points[card]
            else:
                score += LONE_CARD * config.points[card]
                held |= 1 << config.kinds[card]
        for card in state.pairs[seat]:
            collected |= 1 << config.kinds[card]
        bonus = float(config.bonus_points)
        for category in range(categories):
            if not collected >> category & 1:
                has_one = bool(held >> category & 1)
                bonus *= _chance_of_pair(pairs_left[category], config.players, has_one)
        scores.append(score + bonus)
    return likely_shares(scores, SWING * math.sqrt(abs(points_left) + config.bonus_points))


def _chance_of_pair(pairs_left: int, players: int, has_one: bool) -> float:
    """That a seat lays one at least of a category's remaining pairs."""
    miss = 0.8 if has_one and pairs_left > 0 else 1.0
    for _ in range(min(pairs_left, 16)):
        miss *= 1 - 0.8 / players
    return 1 - miss
