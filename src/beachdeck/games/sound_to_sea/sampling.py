"""Whole Sound to Sea states that agree with all that a seat has seen, and how to play them out."""

from typing import Final, final

from beachdeck.games.sound_to_sea.config import Config
from beachdeck.games.sound_to_sea.evaluation import win_chances
from beachdeck.games.sound_to_sea.inference import Inference, as_set, only_card
from beachdeck.games.sound_to_sea.memory import Memory
from beachdeck.games.sound_to_sea.players import sensible_move
from beachdeck.games.sound_to_sea.rules import (
    EXPLORING,
    GIVING,
    GOING_ON,
    REFILLING,
    STEPS,
    SoundToSeaState,
)
from beachdeck.plugin import (
    NO_CARD,
    OVER,
    PLAY,
    Hand,
    Message,
    Rng,
    Sampler,
    State,
    Tracker,
    View,
    win_shares,
)

PATIENCE: Final = 30  # dead ends for each hidden card, before a deal heeds only what it must
ATTEMPTS: Final = 1000
HUNCH: Final = 0.75  # how often a remembered card, though not proved, is still where it was seen
HORIZON: Final = 6  # the turns that a playout looks ahead
END_IN_SIGHT: Final = 4  # with fewer cards in the deck than this, it plays on to the end
LONGEST_PLAYOUT: Final = 400  # moves, even so
USUAL_PLAYOUT: Final = 25
# However little work a search is given, this much lets it try all the built-in deck's moves.
LEAST_BUDGET: Final = 20_000
WORD: Final = 60  # a set of more kinds of card than this no longer fits a machine word


@final
class Gap:
    """A hidden card of a hand."""

    def __init__(self, seat: int, allowed: int) -> None:
        self.seat = seat
        self.allowed = allowed
        self.hunch = 0  # a set of one card, or none
        self.card = NO_CARD


@final
class SoundToSeaTracker(Tracker):
    def __init__(self, config: Config) -> None:
        self.config = config
        self.inference = Inference(config, [])
        # Every seat's, as far as this seat can tell what they are.
        self.memories = [Memory(config) for _ in range(config.players)]
        self.read = 0

    def sampler(self, view: View) -> Sampler:
        news: list[Message] = view["log"][self.read :]
        self.read += len(news)
        self.inference.read(news)
        for reader, memory in enumerate(self.memories):
            for event in news:
                memory.read(event, reader)
        return SoundToSeaSampler(self.config, view, self.inference, self.memories)


@final
class SoundToSeaSampler(Sampler):
    def __init__(
        self, config: Config, view: View, inference: Inference, memories: list[Memory]
    ) -> None:
        self.config = config
        self.view = view
        self.seen = seen = _public_state(config, view)
        self.memories = memories
        self.settled = [hand.settled for hand in inference.hands]
        self.settled[seen.turn] = seen.step >= EXPLORING
        self.holdable = inference.holdable
        if seen.phase == OVER:
            self.holdable &= ~as_set(config.blackbeards)
        self.gaps: list[Gap] = []
        for seat, size in enumerate(view["hand_sizes"]):
            if seat == view["seat"]:
                seen.hands[seat] = Hand(config.kinds, config.numbered(view["hand"]))
            else:
                self._lay_out(seat, size, inference.hands[seat].cards)
        # The hardest to fill are filled first, from the end.
        self.gaps.sort(key=lambda gap: -gap.allowed.bit_count())
        if view["seat"] is not None:
            self._add_hunches(self.memories[view["seat"]])
        counts = config.counts.copy()
        for card in seen.cards():
            counts[card] -= 1
        self.unseen = [card for card, count in enumerate(counts) for _ in range(count)]

    def _lay_out(self, seat: int, size: int, proved: list[int]) -> None:
        """Put a hand's known cards in it, and leave gaps for the rest."""
        hand = self.seen.hands[seat]
        if self.seen.phase == OVER:
            # The Blackbeards have been shown, and nothing else matters now.
            caught = [e for e in self.view["log"] if e["type"] == "caught" and e["seat"] == seat]
            for event in caught:
                hand.add(self.config.rows[event["card"]])
        if self.seen.phase == OVER or len(proved) != size:
            proved = [self.holdable] * (size - len(hand))
        for allowed in proved:
            if only_card(allowed) == NO_CARD:
                self.gaps.append(Gap(seat, allowed))
            else:
                hand.add(only_card(allowed))

    def _add_hunches(self, memory: Memory) -> None:
        proved = [as_set(hand.cards) for hand in self.seen.hands]
        unproved = [holds & ~proved[at] for at, holds in enumerate(memory.holds)]
        for gap in reversed(self.gaps):
            cards = unproved[gap.seat] & gap.allowed
            gap.hunch = cards & -cards
            unproved[gap.seat] ^= gap.hunch

    def sample(self, rng: Rng) -> SoundToSeaState:
        for _ in range(ATTEMPTS):
            state = self.seen.copy()
            state.deck = self.unseen.copy()
            self._fill_gaps(state, rng)
            # A seat that is paying for an X must hold something other than Blackbeard.
            if state.phase != PLAY or state.legal(state.to_move()[0]):
                return state
        raise ValueError("No deal of the cards fits this view.")

    def _fill_gaps(self, state: SoundToSeaState, rng: Rng) -> None:
        """At a dead end some other card goes back, to be dealt again afterwards."""
        deck = state.deck
        waiting = self.gaps.copy()
        filled: list[Gap] = []
        patience = PATIENCE * len(waiting)
        while waiting:
            gap = waiting[-1]
            hand = state.hands[gap.seat]
            allowed = self.holdable
            if patience > 0:
                allowed = gap.allowed & ~self._would_pair(gap.seat, hand.cards)
            gap.card = NO_CARD
            if gap.hunch & allowed and rng.fraction() < HUNCH:
                gap.card = _take_any(deck, gap.hunch, rng)
            if gap.card == NO_CARD:
                gap.card = _take_any(deck, allowed, rng)
            if gap.card != NO_CARD:
                hand.add(gap.card)
                filled.append(waiting.pop())
            elif patience <= 0:
                raise ValueError("No deal of the cards fits this view.")
            else:
                patience -= 1
                if filled:
                    undone = filled.pop(rng.below(len(filled)))
                    state.hands[undone.seat].remove(undone.card)
                    deck.append(undone.card)
                    waiting.insert(0, undone)
        rng.shuffle(deck)

    def _would_pair(self, seat: int, hand: list[int]) -> int:
        cards = 0
        if self.settled[seat]:
            for card in hand:
                if self.config.partners[card] != NO_CARD:
                    cards |= 1 << self.config.partners[card]
        return cards

    def candidates(self, state: State, seat: int, rng: Rng) -> list[int]:
        assert isinstance(state, SoundToSeaState)
        first = sensible_move(state, seat, self.memories[seat])
        return [first, *[move for move in state.legal(seat) if move != first]]

    def shortlist(self, state: State, seat: int, moves: list[int], budget: int) -> list[int]:
        """A large deck has hundreds of asks. Those for a category in the hand come first."""
        assert isinstance(state, SoundToSeaState)
        # A search plays each move out about twice, at the least.
        most = max(max(budget, LEAST_BUDGET) // (2 * self._work_of(USUAL_PLAYOUT)), 2)
        if len(moves) <= most:
            return moves
        held = {self.config.kinds[card] for card in state.hands[seat].cards}
        meaning = self.config.moves.by_number

        def is_idle(number: int) -> bool:
            move = meaning[number]
            if move.verb == "take":
                return self.config.partners[move.card] not in state.hands[seat]
            return move.verb == "ask" and move.choice not in held

        return [moves[0], *sorted(moves[1:], key=is_idle)][:most]

    def _work_of(self, moves: int) -> int:
        """Weighing an ask takes a look at each kind of card, and each category, in each hand."""
        config = self.config
        looks = len(config.ids) + 2 * max(len(config.categories) - 5, 0)
        if len(config.ids) > WORD:
            looks *= 3
        return (moves + 4) * (40 + looks * config.players) // 40

    def is_secret(self) -> bool:
        return self.seen.step not in (REFILLING, EXPLORING, GOING_ON)

    def play_out(self, state: State, seat: int, move: int, rng: Rng) -> int:
        assert isinstance(state, SoundToSeaState)
        everyone = [memory.copy() for memory in self.memories]
        config = self.config
        horizon = state.turns + max(HORIZON, config.players + 1)
        made = 0
        while True:
            _play_and_remember(state, seat, move, everyone)
            made += 1
            far_enough = state.turns >= horizon and len(state.deck) >= END_IN_SIGHT
            if state.phase != PLAY or far_enough or made == LONGEST_PLAYOUT:
                return self._work_of(made)
            seat = state.asked if state.step == GIVING else state.turn
            move = sensible_move(state, seat, everyone[seat])

    def deal_work(self) -> int:
        return 5 + len(self.gaps) + len(self.unseen) // 10

    def shares(self, state: State) -> list[float]:
        assert isinstance(state, SoundToSeaState)
        return win_chances(state) if state.phase == PLAY else win_shares(state)


def _play_and_remember(
    state: SoundToSeaState, seat: int, move: int, everyone: list[Memory]
) -> None:
    """Play a move, and remember it as `Memory.read` would from events, which cost too much."""
    step = state.step
    turn = state.turn
    meaning = state.config.moves.by_number[move]
    if meaning.verb == "ask":
        state.apply(seat, move)
        for memory in everyone:
            memory.asked_for = meaning.choice
        return
    card, is_discard = meaning.card, meaning.verb == "discard"
    laid = [len(pairs) for pairs in state.pairs]
    state.apply(seat, move)
    for reader, memory in enumerate(everyone):
        if step == GIVING:
            memory.gave(seat, turn, card if reader in (seat, turn) else NO_CARD)
        elif is_discard:
            memory.lost(seat, card)
        else:
            memory.gained(seat, card)
    for owner, pairs in enumerate(state.pairs):
        if len(pairs) > laid[owner]:
            for paired in pairs[laid[owner] :]:
                for memory in everyone:
                    memory.paired(owner, paired)


def _take_any(deck: list[int], allowed: int, rng: Rng) -> int:
    """Take one of the allowed cards from the deck, each as likely as the next; or NO_CARD."""
    for left in range(len(deck), 0, -1):
        at = rng.below(left)
        card = deck[at]
        deck[at] = deck[left - 1]
        deck[left - 1] = card
        if allowed >> card & 1:
            return deck.pop(left - 1)
    return NO_CARD


def visible_state(config: Config, view: View) -> SoundToSeaState:
    """All that the view shows, with NO_CARD for each card of the deck and the other hands."""
    state = _public_state(config, view)
    state.deck = [NO_CARD] * view["deck"]
    state.hands = [Hand(config.kinds, [NO_CARD] * size) for size in view["hand_sizes"]]
    state.hands[view["seat"]] = Hand(config.kinds, config.numbered(view["hand"]))
    return state


def _public_state(config: Config, view: View) -> SoundToSeaState:
    """All that is public, with no deck and empty hands."""
    state = SoundToSeaState(config, [], None)
    state.phase = OVER if view["step"] is None else PLAY
    if view["step"] is not None:
        state.step = STEPS.index(view["step"])
    state.turn = view["turn"]
    state.turns = view["turns"]
    state.to_draw = view["to_draw"]
    if view["ask"] is not None:
        state.asked = view["ask"]["target"]
        state.category = config.categories.index(view["ask"]["category"])
    state.quiet = view["quiet"]
    state.quiet_turns = view["quiet_turns"]
    state.discards = Hand(config.kinds, config.numbered(view["discards"]))
    state.pairs = [config.numbered(cards) for cards in view["pairs"]]
    state.collected = [{config.kinds[card] for card in cards} for cards in state.pairs]
    state.x_cards = [config.numbered(cards) for cards in view["xs"]]
    state.owed = list(view["owed"])
    return state
