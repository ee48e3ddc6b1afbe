"""Whole Snorkelin' states that agree with all that a seat has seen, and how to play them out."""

import math
from typing import Final, final

from beachdeck.games.snorkelin.config import Config
from beachdeck.games.snorkelin.outcomes import Result
from beachdeck.games.snorkelin.players import expected_score, sensible_move
from beachdeck.games.snorkelin.reef import Reef
from beachdeck.games.snorkelin.rules import ACTING, FLIPPING, STEPS, SnorkelinState
from beachdeck.plugin import (
    DEAL,
    NO_CARD,
    OVER,
    PLAY,
    Hand,
    Message,
    Move,
    Rng,
    Sampler,
    State,
    View,
    likely_shares,
    win_shares,
)

UNSEEN: Final = -2  # stands for a hidden card until one is dealt there
# How far a round typically moves one seat's lead over another, in cards of average points.
ROUND_SWING: Final = 1.6
# The part of a finished game's worth that goes by the margin, and not by who won.
MARGIN: Final = 0.3
HORIZON: Final = 8  # the turns of each seat that a playout looks ahead
# The first to finish draws a shark, so at a large table searchers would all wait for each other.
# Where twins score once, a search waits this many turns, and then plays as the rules of thumb do.
LONGEST_WAIT: Final = 7


@final
class Memory:
    """What this round's log proves about the hidden cards."""

    def __init__(self, config: Config, log: list[Message]) -> None:
        self.config = config
        self.held: list[list[int]] = [[] for _ in range(config.players)]  # seen going into hands
        self.shuffled: list[int] | None = None  # the Sea's possible cards, once it is an old Pool
        self._pool: list[int] = []
        start = len(log) - 1
        while start > 0 and log[start]["type"] != "dealt":
            start -= 1
        if log and log[start]["type"] == "dealt":
            for event in log[start:]:
                self._note(event)

    def _note(self, event: Message) -> None:
        what: str = event["type"]
        if what == "reshuffled":
            self.shuffled, self._pool = self._pool[:-1], self._pool[-1:]
        if "card" not in event:
            return
        card = self.config.rows[event["card"]]
        if what == "took":
            self._pool.pop()
        if what == "took" or (what == "flipped" and event["to_hand"]):
            self.held[event["seat"]].append(card)
        elif what == "drew" and self.shuffled is not None:
            self.shuffled.remove(card)
        elif what in ("placed", "protected", "sharked", "discarded"):
            held = self.held[event["seat"]]
            if card in held:
                held.remove(card)
        if what in ("dealt", "discarded"):
            self._pool.append(card)
        elif what == "placed":
            fallen = self.config.numbered([event["coral"], event["other"]])
            self._pool += [each for each in fallen if each != NO_CARD]


@final
class SnorkelinSampler(Sampler):
    def __init__(self, config: Config, view: View) -> None:
        self.config = config
        self.sizes: list[int] = view["hand_sizes"]
        self.sea_size: int = view["sea"]
        memory = Memory(config, view["log"])
        self.seen = seen = visible_state(config, view)
        seen.sea = []
        for seat, held in enumerate(memory.held):
            if seat != view["seat"]:
                seen.hands[seat] = Hand(config.kinds, held)
        counts = config.counts.copy()
        for card in seen.cards():
            if card != UNSEEN:
                counts[card] -= 1
        # The cards that may be in the Sea, and those that cannot be.
        self.for_sea: list[int] = []
        for card in config.deck if memory.shuffled is None else memory.shuffled:
            if counts[card] > 0:
                counts[card] -= 1
                self.for_sea.append(card)
        self.rest = [card for card, count in enumerate(counts) for _ in range(count)]

    def sample(self, rng: Rng) -> SnorkelinState:
        state = self.seen.copy()
        state.rng = rng.split()
        cards = self.for_sea.copy()
        rng.shuffle(cards)
        state.sea = cards[: self.sea_size]
        cards = cards[self.sea_size :]
        if self.rest:
            cards += self.rest
            rng.shuffle(cards)
        for seat, hand in enumerate(state.hands):
            while len(hand) < self.sizes[seat]:
                hand.add(cards.pop())
        for reef in state.reefs:
            for slot, card in enumerate(reef.face_down):
                if card == UNSEEN:
                    reef.face_down[slot] = cards.pop()
        return state

    def candidates(self, state: State, seat: int, rng: Rng) -> list[int]:
        assert isinstance(state, SnorkelinState)
        if state.step == FLIPPING:
            return [rng.pick(state.legal(seat))]
        first = sensible_move(state, seat, patient=True)
        has_waited = state.turns >= LONGEST_WAIT * self.config.players
        if has_waited and state.step == ACTING and not self.config.count_twins:
            return [first]
        reef, meaning = state.reefs[seat], self.config.moves.by_number
        others = [move for move in state.legal(seat) if move != first]
        return [first, *[move for move in others if not _repeats(reef, meaning[move])]]

    def is_secret(self) -> bool:
        return self.seen.step >= ACTING

    def play_out(self, state: State, seat: int, move: int, rng: Rng) -> int:
        """At most to the end of the round: the next is dealt afresh, so it would add only noise."""
        assert isinstance(state, SnorkelinState)
        state.apply(seat, move)
        work = 3 * self.config.players
        horizon = self.seen.turns + HORIZON * self.config.players
        while state.phase == PLAY and state.turns < horizon:
            state.apply(state.mover, sensible_move(state, state.mover, patient=True))
            work += 1
        return work

    def deal_work(self) -> int:
        return 5 + (len(self.for_sea) + len(self.rest)) // 10

    def shares(self, state: State) -> list[float]:
        assert isinstance(state, SnorkelinState)
        if state.phase == OVER:
            return win_shares(state)
        rounds_left = self.config.rounds - state.round + (0.5 if state.phase == PLAY else 0.0)
        return self._by_margin(state, rounds_left)

    def worth(self, state: State, seat: int) -> float:
        assert isinstance(state, SnorkelinState)
        share = self.shares(state)[seat]
        if state.phase != OVER:
            return share
        return (1 - MARGIN) * share + MARGIN * self._by_margin(state, 1)[seat]

    def _by_margin(self, state: SnorkelinState, rounds_left: float) -> list[float]:
        swing = ROUND_SWING * abs(self.config.mean_points) * math.sqrt(rounds_left)
        if state.phase != PLAY:
            return likely_shares([float(score) for score in state.banked], swing)
        seats = range(self.config.players)
        return likely_shares([expected_score(state, seat) for seat in seats], swing)


def _repeats(reef: Reef, move: Move) -> bool:
    """Whether a card is placed just as it could be in a lower slot."""
    slot = move.slot
    return move.verb == "place" and any(
        reef.face_down[low] == NO_CARD
        and reef.creatures[low] == reef.creatures[slot]
        and reef.corals[low] == reef.corals[slot]
        for low in range(slot)
    )


def visible_state(config: Config, view: View) -> SnorkelinState:
    """All that the view shows. The Sea and face-down cards are UNSEEN, and other hands empty."""
    state = SnorkelinState(config, Rng(0, 0, 0, 0), None, None)
    state.round = view["round"]
    state.turns = view["turns"]
    state.turn = view["turn"]
    if view["step"] is None:
        state.phase = OVER if view["winners"] else DEAL
    else:
        state.phase = PLAY
        state.step = STEPS.index(view["step"])
        state.mover = view["to_move"][0]
    state.pool = config.numbered(view["pool"])
    state.eaten = config.numbered(view["eaten"])
    state.sea = [UNSEEN] * view["sea"]
    state.hands = [Hand(config.kinds, []) for _ in range(config.players)]
    if view["seat"] is not None:
        state.hands[view["seat"]] = Hand(config.kinds, config.numbered(view["hand"]))
    state.reefs = [_visible_reef(config, reef) for reef in view["reefs"]]
    for result in view["results"]:
        counted = [config.numbered(cards) for cards in result["counted"]]
        points: list[int] = result["points"]
        state.results += (Result(result["finisher"], counted, points, result.get("bonus", 0)),)
        for seat in range(config.players):
            state.banked[seat] += points[seat]
    return state


def _visible_reef(config: Config, shown: Message) -> Reef:
    if shown["turned_up"] is None:
        reef = Reef([UNSEEN if is_down else NO_CARD for is_down in shown["face_down"]])
    else:
        reef = Reef(config.numbered(shown["turned_up"]))
    reef.creatures = config.numbered(shown["creatures"])
    reef.corals = config.numbered(shown["corals"])
    reef.different = shown["different"]
    return reef
