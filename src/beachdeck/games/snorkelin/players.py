"""Rules of thumb for Snorkelin'. They read the seat's own hand and what lies face up."""

from typing import Final, final

from beachdeck.games.snorkelin.config import CORAL, CREATURE, SHARK
from beachdeck.games.snorkelin.moves import POOL, SEA
from beachdeck.games.snorkelin.reef import Reef
from beachdeck.games.snorkelin.rules import (
    ACTING,
    DISCARDING,
    DRAWING,
    FLIPPING,
    SHARKING,
    SnorkelinState,
)
from beachdeck.plugin import NO_CARD, Message, Rng, RuleOfThumb, State, count_in

# What `normal` thinks things are worth, in cards of average points.
FINISH: Final = 1.5  # for a seat that is ahead; as much against one that is behind
VARIETY: Final = 0.2  # one more different creature
HURRY: Final = 0.12  # added to that each turn, for a seat that is ahead
# Where twins score, a table that hoards dear ones and never finishes from behind would play to the
# turn limit. After so many turns `normal` tires of that, and pays more each turn for variety.
PATIENCE: Final = 10
WEARINESS: Final = 0.3
COVER: Final = 0.1
POOL_GAIN: Final = 0.6  # a Pool card must add this much to beat an unseen one
# Where twins score once, rounds are so short that these rules of thumb play nearly as well as a
# search. `normal` is then more casual, so as to stand midway between `easy` and `hard`.
NOTICES_POOL: Final = 0.2


@final
class Easy(RuleOfThumb):
    """Races to a Reef of different creatures, and never asks whether finishing would win."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def move(self, state: State, log: list[Message], rng: Rng) -> int:
        assert isinstance(state, SnorkelinState)
        moves = state.legal(self.seat)
        reef = state.reefs[self.seat]
        if state.step == DRAWING and len(moves) > 1:
            top = state.pool[-1]
            wanted = state.config.kinds[top] == CREATURE and top not in reef.creatures
            pile = POOL if wanted and top not in state.hands[self.seat] else SEA
            return state.config.moves.draw[pile]
        if state.step == ACTING:
            return self._act(state, moves, rng)
        return rng.pick([move for move in moves if move != state.config.moves.pass_] or moves)

    def _act(self, state: SnorkelinState, moves: list[int], rng: Rng) -> int:
        reef, table = state.reefs[self.seat], state.config.moves
        best = NO_CARD
        for card in state.hands[self.seat].cards:
            is_new = state.config.kinds[card] == CREATURE and card not in reef.creatures
            if is_new and (
                best == NO_CARD or state.config.points[card] > state.config.points[best]
            ):
                best = card
        for slot in range(len(reef.creatures)):
            is_empty = reef.creatures[slot] == NO_CARD and reef.face_down[slot] == NO_CARD
            if best != NO_CARD and (is_empty or reef.is_duplicate(slot)):
                return table.place[best][slot]
        others = [move for move in moves if table.by_number[move].verb in ("protect", "shark")]
        return rng.pick(others or [table.pass_])


@final
class Normal(RuleOfThumb):
    """Trades up for points, finishes only when ahead, and saves a shark for a rival's best."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def move(self, state: State, log: list[Message], rng: Rng) -> int:
        assert isinstance(state, SnorkelinState)
        if state.step == FLIPPING:
            return rng.pick(state.legal(self.seat))
        move = sensible_move(state, self.seat, patient=False)
        return move if state.config.count_twins else self._casually(state, move, rng)

    def _casually(self, state: SnorkelinState, move: int, rng: Rng) -> int:
        """It seldom notices the Pool, and bites any creature. See NOTICES_POOL."""
        moves = state.config.moves
        if move == moves.draw[POOL] and state.sea and rng.fraction() >= NOTICES_POOL:
            return moves.draw[SEA]
        if state.step == SHARKING and move != moves.pass_:
            return rng.pick(state.bites(self.seat, state.turn))
        return move


def sensible_move(state: SnorkelinState, seat: int, patient: bool) -> int:
    """The best move by the rules of thumb, which never tire if they are `patient`."""
    moves, step = state.config.moves, state.step
    if step == FLIPPING:
        return moves.flip[_first_face_down(state.reefs[seat])]
    if step == DRAWING:
        from_pool = not state.sea or (len(state.pool) > 0 and _wants_pool(state, seat))
        return moves.draw[POOL if from_pool else SEA]
    if step == ACTING:
        return _act(state, seat, patient)
    if step == DISCARDING:
        return moves.discard[_least_useful(state, seat)]
    slot = best_exposed(state, state.reefs[state.turn])
    if slot == NO_CARD or not state.hands[seat].has_kind(SHARK):
        return moves.pass_
    already_won = state.round == state.config.rounds and lead(state, seat) > 0
    return moves.pass_ if already_won else moves.shark[state.turn][slot]


def lead(state: SnorkelinState, seat: int) -> float:
    """The points by which the seat expects to lead its best rival if the round is finished now."""
    own, best = 0.0, -1e18
    for each in range(state.config.players):
        expected = expected_score(state, each)
        if each == state.turn:
            expected += state.config.options.finish_bonus
        if each == seat:
            own = expected
        elif expected > best:
            best = expected
    return own - best


def expected_score(state: SnorkelinState, seat: int) -> float:
    config = state.config
    reef = state.reefs[seat]
    showing = state.banked[seat]
    if config.count_twins:
        for creature in reef.creatures:
            if creature != NO_CARD:
                showing += config.points[creature]
    else:
        showing += state.points(state.counted(reef, False))
    points = float(showing)
    if config.count_face_down:
        for _ in range(len(reef.face_down) - len(reef.open_slots)):
            points += config.mean_points
    return points


def best_exposed(state: SnorkelinState, reef: Reef) -> int:
    """The slot of the dearest creature that has no coral, or NO_CARD."""
    points = state.config.points
    best = NO_CARD
    for slot, creature in enumerate(reef.creatures):
        is_dearer = best == NO_CARD or points[creature] > points[reef.creatures[best]]
        if is_dearer and reef.is_exposed(slot):
            best = slot
    return best


def _first_face_down(reef: Reef) -> int:
    slot = 0
    while reef.face_down[slot] == NO_CARD:
        slot += 1
    return slot


def _points_at(state: SnorkelinState, reef: Reef, slot: int) -> int:
    """What the Reef would lose with this slot's creature."""
    creature = reef.creatures[slot]
    if creature == NO_CARD:
        return 0
    scores = state.config.count_twins or count_in(reef.creatures, creature) == 1
    return state.config.points[creature] if scores else 0


def _wants_pool(state: SnorkelinState, seat: int) -> bool:
    config = state.config
    top = state.pool[-1]
    if config.kinds[top] != CREATURE:
        return config.kinds[top] == SHARK and not state.hands[seat].has_kind(SHARK)
    reef, hand = state.reefs[seat], state.hands[seat]
    points = config.points[top]
    if points <= config.mean_points:
        return False
    if not config.count_twins and (top in hand or top in reef.creatures):
        return False
    places, enough = 0, POOL_GAIN * config.mean_points
    for slot, hidden in enumerate(reef.face_down):
        there = float(_points_at(state, reef, slot)) if hidden == NO_CARD else config.mean_points
        if points - there >= enough:
            places += 1
    # Better cards in the hand will take the weakest slots first.
    for card in hand.cards:
        if config.points[card] >= points and (config.count_twins or card not in reef.creatures):
            places -= 1
    return places > 0


def _act(state: SnorkelinState, seat: int, patient: bool) -> int:
    config = state.config
    reef, full = state.reefs[seat], config.options.reef_size
    unit = config.mean_points
    ahead = lead(state, seat)
    turn = state.turns // config.players
    eager = VARIETY + HURRY * min(turn, PATIENCE)
    tires = config.count_twins and not patient
    weary = VARIETY + (WEARINESS * max(turn - PATIENCE, 0) if tires else 0.0)
    best = config.moves.pass_
    most = standing = _finish_worth(ahead) * unit if reef.different == full else 0.0
    cover = best_exposed(state, reef) if state.hands[seat].has_kind(CORAL) else NO_CARD
    if cover != NO_CARD:
        best = config.moves.protect[cover]
        most += COVER * unit
    creatures = state.hands[seat].of_kind(CREATURE)
    shown = [count_in(reef.creatures, card) for card in creatures]
    points, different = config.points, reef.different
    for slot, there in enumerate(reef.creatures):
        if reef.face_down[slot] != NO_CARD:
            continue
        is_alone = there != NO_CARD and count_in(reef.creatures, there) == 1
        rest = different - 1 if is_alone else different
        lost = points[there] if is_alone else _points_at(state, reef, slot)
        for at, card in enumerate(creatures):
            gain, after = points[card] - lost, rest + 1
            if shown[at] > (1 if card == there else 0):  # a twin
                gain, after = (gain if config.count_twins else -lost), rest
            if gain <= 0 <= most and after <= different < full:
                continue  # neither points nor variety
            variety = eager if ahead + gain > 0 and eager > weary else weary
            shape = variety * (after - different)
            if after == full:
                shape += _finish_worth(ahead + gain)
            if gain + shape * unit > most:
                best = config.moves.place[card][slot]
                most = gain + shape * unit
    return _bite_instead(state, seat, best, most - standing) if config.sharks_anytime else best


def _finish_worth(ahead: float) -> float:
    return FINISH if ahead > 0 else -FINISH


def _bite_instead(state: SnorkelinState, seat: int, best: int, most: float) -> int:
    """A bite is worth its prey's points, shared out among the rivals."""
    config = state.config
    if not state.hands[seat].has_kind(SHARK):
        return best
    for target in range(config.players):
        slot = best_exposed(state, state.reefs[target])
        if target != seat and slot != NO_CARD:
            worth = _points_at(state, state.reefs[target], slot) / (config.players - 1)
            if worth > most and worth > config.mean_points:
                best = config.moves.shark[target][slot]
                most = worth
    return best


def _least_useful(state: SnorkelinState, seat: int) -> int:
    config = state.config
    worst = last = NO_CARD
    least = 0.0
    for card in state.hands[seat].cards:
        worth = float(config.points[card])
        if config.kinds[card] == SHARK:
            worth = 2 * config.mean_points
        elif config.kinds[card] == CORAL:
            worth = config.mean_points / 2
        elif not config.count_twins and card in state.reefs[seat].creatures:
            worth /= 4  # it would score nothing beside its twin
        if card == last:
            worth /= 2
        if worst == NO_CARD or worth < least:
            worst = card
            least = worth
        last = card
    return worst
