"""Rules of thumb for Snorkelin'. They read the seat's own hand and what lies face up."""

from typing import Final, final

from beachdeck.core.events import Message
from beachdeck.core.rng import Rng
from beachdeck.core.state import NO_CARD, State
from beachdeck.core.strategy import Player
from beachdeck.games.snorkelin.config import (
    BITE,
    CARD_MOVES,
    CORAL,
    CREATURE,
    DISCARD,
    DRAW_POOL,
    DRAW_SEA,
    PASS,
    PLACE,
    PROTECT,
    SHARK,
    SLOTS,
)
from beachdeck.games.snorkelin.reef import Reef
from beachdeck.games.snorkelin.rules import (
    ACTING,
    DISCARDING,
    DRAWING,
    FLIPPING,
    SnorkelinState,
)

# What `normal` thinks things are worth, in cards of average points.
FINISH: Final = 1.5  # for a seat that is ahead; as much against one that is behind
VARIETY: Final = 0.2  # one more different creature
HURRY: Final = 0.12  # added to that each turn, for a seat that is ahead
# Twins score, so a table that hoards dear ones and never finishes from behind would play to the
# turn limit. After so many turns `normal` tires of that, and pays more each turn for variety.
PATIENCE: Final = 10
WEARINESS: Final = 0.3
COVER: Final = 0.1
POOL_GAIN: Final = 0.6  # a Pool card must add this much to beat an unseen one


@final
class Easy(Player):
    """Races to five different creatures, and never asks whether finishing would win."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def move(self, state: State, log: list[Message], rng: Rng) -> int:
        assert isinstance(state, SnorkelinState)
        moves = state.legal(self.seat)
        reef = state.reefs[self.seat]
        if state.step == DRAWING and len(moves) > 1:
            top = state.pool[-1]
            wanted = state.config.kinds[top] == CREATURE and top not in reef.creatures
            return DRAW_POOL if wanted and top not in state.hands[self.seat] else DRAW_SEA
        if state.step == ACTING:
            return self._act(state, moves, rng)
        return rng.pick([move for move in moves if move != PASS] or moves)

    def _act(self, state: SnorkelinState, moves: list[int], rng: Rng) -> int:
        reef = state.reefs[self.seat]
        best = NO_CARD
        for card in state.hands[self.seat]:
            is_new = state.config.kinds[card] == CREATURE and card not in reef.creatures
            if is_new and (
                best == NO_CARD or state.config.points[card] > state.config.points[best]
            ):
                best = card
        for slot in range(SLOTS):
            is_empty = reef.creatures[slot] == NO_CARD and reef.face_down[slot] == NO_CARD
            if best != NO_CARD and (is_empty or reef.is_duplicate(slot)):
                return PLACE + best * CARD_MOVES + slot
        return rng.pick([move for move in moves if PROTECT <= move < PLACE] or [PASS])


@final
class Normal(Player):
    """Trades up for points, finishes only when ahead, and saves a shark for a rival's best."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def move(self, state: State, log: list[Message], rng: Rng) -> int:
        assert isinstance(state, SnorkelinState)
        if state.step == FLIPPING:
            return rng.pick(state.legal(self.seat))
        return sound_move(state, self.seat, patient=False)


def sound_move(state: SnorkelinState, seat: int, patient: bool) -> int:
    step = state.step
    if step == FLIPPING:
        return _first_face_down(state.reefs[seat])
    if step == DRAWING:
        return DRAW_POOL if not state.sea or (state.pool and _wants_pool(state, seat)) else DRAW_SEA
    if step == ACTING:
        return _act(state, seat, patient)
    if step == DISCARDING:
        return DISCARD + _least_useful(state, seat) * CARD_MOVES
    slot = best_exposed(state, state.reefs[state.turn])
    already_won = state.round == state.config.rounds and lead(state, seat) > 0
    if slot == NO_CARD or already_won or state.held(seat, SHARK) == NO_CARD:
        return PASS
    return BITE + state.turn * SLOTS + slot


def lead(state: SnorkelinState, seat: int) -> float:
    """The points by which the seat expects to lead its best rival if the round ends now."""
    best = -1e18
    for other in range(state.config.players):
        if other != seat:
            expected = expected_score(state, other)
            if expected > best:
                best = expected
    return expected_score(state, seat) - best


def expected_score(state: SnorkelinState, seat: int) -> float:
    config = state.config
    reef = state.reefs[seat]
    points = float(state.banked[seat] + state.points(reef.creatures))
    if config.count_face_down:
        for card in reef.face_down:
            if card != NO_CARD:
                points += config.mean_points
    return points


def best_exposed(state: SnorkelinState, reef: Reef) -> int:
    """The slot of the dearest creature that has no coral, or NO_CARD."""
    points = state.config.points
    best = NO_CARD
    for slot in range(SLOTS):
        if reef.is_exposed(slot) and (
            best == NO_CARD or points[reef.creatures[slot]] > points[reef.creatures[best]]
        ):
            best = slot
    return best


def _first_face_down(reef: Reef) -> int:
    slot = 0
    while reef.face_down[slot] == NO_CARD:
        slot += 1
    return slot


def _points_at(state: SnorkelinState, reef: Reef, slot: int) -> int:
    creature = reef.creatures[slot]
    return 0 if creature == NO_CARD else state.config.points[creature]


def _wants_pool(state: SnorkelinState, seat: int) -> bool:
    config = state.config
    top = state.pool[-1]
    if config.kinds[top] != CREATURE:
        return config.kinds[top] == SHARK and state.held(seat, SHARK) == NO_CARD
    # Better cards in the hand will take the weakest slots first.
    reef = state.reefs[seat]
    points = config.points[top]
    places = 0
    for slot in range(SLOTS):
        is_open = reef.face_down[slot] == NO_CARD
        there = float(_points_at(state, reef, slot)) if is_open else config.mean_points
        if points - there >= POOL_GAIN * config.mean_points:
            places += 1
    for card in state.hands[seat]:
        if config.points[card] >= points:
            places -= 1
    return places > 0 and points > config.mean_points


def _act(state: SnorkelinState, seat: int, patient: bool) -> int:
    config = state.config
    reef = state.reefs[seat]
    unit = config.mean_points
    ahead = lead(state, seat)
    different = reef.different()
    turn = state.turns // config.players
    eager = VARIETY + HURRY * min(turn, PATIENCE)
    weary = VARIETY + (0.0 if patient else WEARINESS * max(turn - PATIENCE, 0))
    best = PASS
    most = standing = _finish_worth(different, ahead) * unit
    cover = best_exposed(state, reef)
    if cover != NO_CARD and state.held(seat, CORAL) != NO_CARD:
        best = PROTECT + cover
        most += COVER * unit
    for slot in range(SLOTS):
        if reef.face_down[slot] != NO_CARD:
            continue
        others = reef.kinds_besides(slot)
        rest = different if reef.creatures[slot] == NO_CARD else different - 1
        if rest < different and others >> reef.creatures[slot] & 1:
            rest = different
        lost = _points_at(state, reef, slot)
        for card in state.hands[seat]:
            if config.kinds[card] == CREATURE:
                gain = config.points[card] - lost
                after = rest if others >> card & 1 else rest + 1
                variety = eager if ahead + gain > 0 and eager > weary else weary
                shape = variety * (after - different) + _finish_worth(after, ahead + gain)
                if gain + shape * unit > most:
                    best = PLACE + card * CARD_MOVES + slot
                    most = gain + shape * unit
    return _bite_instead(state, seat, best, most - standing) if config.sharks_anytime else best


def _finish_worth(different: int, ahead: float) -> float:
    return 0.0 if different < SLOTS else FINISH if ahead > 0 else -FINISH


def _bite_instead(state: SnorkelinState, seat: int, best: int, most: float) -> int:
    """A bite is worth its prey's points, shared out among the rivals."""
    config = state.config
    if state.held(seat, SHARK) == NO_CARD:
        return best
    for target in range(config.players):
        slot = best_exposed(state, state.reefs[target])
        if target != seat and slot != NO_CARD:
            worth = _points_at(state, state.reefs[target], slot) / (config.players - 1)
            if worth > most and worth > config.mean_points:
                best = BITE + target * SLOTS + slot
                most = worth
    return best


def _least_useful(state: SnorkelinState, seat: int) -> int:
    config = state.config
    worst = last = NO_CARD
    least = 0.0
    for card in state.hands[seat]:
        worth = float(config.points[card])
        if config.kinds[card] == SHARK:
            worth = 2 * config.mean_points
        elif config.kinds[card] == CORAL:
            worth = config.mean_points / 2
        if card == last:
            worth /= 2
        if worst == NO_CARD or worth < least:
            worst = card
            least = worth
        last = card
    return worst
