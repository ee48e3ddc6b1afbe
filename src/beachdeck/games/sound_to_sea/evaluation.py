"""What a Sound to Sea position promises, so that a search need not play every game to its end."""

import math
from typing import Final

from beachdeck.games.sound_to_sea.rules import SoundToSeaState
from beachdeck.plugin import NO_CARD, likely_shares

# These are rounded from a regression of final leads on positions, in games between `normal` bots.
LONE_CARD: Final = 0.5  # the part of its points that a card in hand will bring
# Each card held is one draw fewer. What that costs, in cards of average points:
CLOG: Final = 0.7
OVERFLOW: Final = 1.3  # and this again for each card over a full hand
BLACKBEARD_STAYS: Final = 1.8  # over the players: the part of his points that he costs his holder
SWING: Final = 5.5  # over the players: how far a lead may yet move, as the root of what is left


def win_chances(state: SoundToSeaState) -> list[float]:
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
        score = float(config.total(state.pairs[seat]) + config.total(state.x_cards[seat]))
        score += state.late_seat_points(seat)
        overflow = max(len(hand) - config.options.hand_size, 0)
        score -= (CLOG * len(hand) + OVERFLOW * overflow) * config.mean_points
        held = 0
        for card in hand.cards:
            if config.partners[card] == NO_CARD:
                score += BLACKBEARD_STAYS / config.players * config.points[card]
            else:
                score += LONE_CARD * config.points[card]
                held |= 1 << config.kinds[card]
        bonus = float(config.options.bonus_points)
        for category in range(categories):
            if category not in state.collected[seat]:
                has_one = bool(held >> category & 1)
                bonus *= _chance_of_pair(pairs_left[category], config.players, has_one)
        scores.append(score + bonus)
    at_stake = (abs(points_left) + config.options.bonus_points) * abs(config.mean_points)
    return likely_shares(scores, SWING / config.players * math.sqrt(at_stake))


def _chance_of_pair(pairs_left: int, players: int, has_one: bool) -> float:
    """That a seat lays one at least of a category's remaining pairs."""
    miss = 0.8 if has_one and pairs_left > 0 else 1.0
    for _ in range(min(pairs_left, 16)):
        miss *= 1 - 0.8 / players
    return 1 - miss
