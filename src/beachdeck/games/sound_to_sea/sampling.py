"""Whole Sound to Sea states that agree with all that a seat has seen, and how to play them out."""

from typing import Final, final

from beachdeck.core.events import View
from beachdeck.core.rng import Rng
from beachdeck.core.state import NO_CARD, OVER, PLAY, State, win_shares
from beachdeck.core.strategy import Sampler
from beachdeck.games.sound_to_sea.config import CARD_MOVES, DRAW, TAKE, Config
from beachdeck.games.sound_to_sea.notes import Notes
from beachdeck.games.sound_to_sea.players import sound_move
from beachdeck.games.sound_to_sea.proofs import Proofs, as_set, only_card
from beachdeck.games.sound_to_sea.prospects import prospects
from beachdeck.games.sound_to_sea.rules import (
    EXPLORING,
    GIVING,
    GOING_ON,
    REFILLING,
    STEPS,
    SoundToSeaState,
)

PATIENCE: Final = 30  # dead ends for each hidden card, before a deal heeds only what it must
ATTEMPTS: Final = 1000
HUNCH: Final = 0.75  # how often a card that is noted, but not proved, is still where it was seen
HORIZON: Final = 6  # the turns that a playout looks ahead
END_IN_SIGHT: Final = 4  # with fewer cards in the deck than this, it plays on to the end


@final
class Gap:
    """A hidden card of a hand."""

    def __init__(self, seat: int, allowed: int) -> None:
        self.seat = seat
        self.allowed = allowed
        self.hunch = 0  # a set of one card, or none
        self.card = NO_CARD


@final
class SoundToSeaSampler(Sampler):
    def __init__(self, config: Config, view: View) -> None:
        self.config = config
        self.view = view
        self.seen = seen = _table(config, view)
        self.notes: list[Notes] = []
        proofs = Proofs(config, view["log"])
        self.settled = [hand.settled for hand in proofs.hands]
        self.settled[seen.turn] = seen.step >= EXPLORING
        self.holdable = proofs.holdable
        if seen.phase == OVER:
            self.holdable &= ~as_set(config.blackbeards)
        self.gaps: list[Gap] = []
        for seat, size in enumerate(view["hand_sizes"]):
            if seat == view["seat"]:
                seen.hands[seat] = sorted(config.numbered(view["hand"]))
            else:
                self._lay_out(seat, size, proofs.hands[seat].cards)
        # The hardest to fill are filled first, from the end.
        self.gaps.sort(key=lambda gap: -gap.allowed.bit_count())
        if view["seat"] is not None:
            self._add_hunches(self._noted()[view["seat"]])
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
            hand += self.config.numbered([event["card"] for event in caught])
        if self.seen.phase == OVER or len(proved) != size:
            proved = [self.holdable] * (size - len(hand))
        for allowed in proved:
            if only_card(allowed) == NO_CARD:
                self.gaps.append(Gap(seat, allowed))
            else:
                hand.append(only_card(allowed))

    def _add_hunches(self, notes: Notes) -> None:
        unproved = [holds & ~as_set(self.seen.hands[at]) for at, holds in enumerate(notes.holds)]
        for gap in reversed(self.gaps):
            cards = unproved[gap.seat] & gap.allowed
            gap.hunch = cards & -cards
            unproved[gap.seat] ^= gap.hunch

    def sample(self, rng: Rng) -> SoundToSeaState:
        for _ in range(ATTEMPTS):
            state = self.seen.copy()
            state.deck = self.unseen.copy()
            self._fill_gaps(state, rng)
            for hand in state.hands:
                hand.sort()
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
                allowed = gap.allowed & ~self._would_pair(gap.seat, hand)
            gap.card = NO_CARD
            if gap.hunch & allowed and rng.fraction() < HUNCH:
                gap.card = _take_any(deck, gap.hunch, rng)
            if gap.card == NO_CARD:
                gap.card = _take_any(deck, allowed, rng)
            if gap.card != NO_CARD:
                hand.append(gap.card)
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

    def _noted(self) -> list[Notes]:
        """Every seat's notes, as far as this seat can tell what they are."""
        if not self.notes:
            self.notes = [Notes(self.config) for _ in range(self.config.players)]
            for reader, notes in enumerate(self.notes):
                for event in self.view["log"]:
                    notes.read(event, reader)
        return self.notes

    def candidates(self, state: State, seat: int, rng: Rng) -> list[int]:
        assert isinstance(state, SoundToSeaState)
        first = sound_move(state, seat, self._noted()[seat])
        return [first, *[move for move in state.legal(seat) if move != first]]

    def is_secret(self) -> bool:
        return self.seen.step not in (REFILLING, EXPLORING, GOING_ON)

    def play_out(self, state: State, seat: int, move: int, rng: Rng) -> int:
        assert isinstance(state, SoundToSeaState)
        everyone = [notes.copy() for notes in self._noted()]
        config = self.config
        horizon = state.turns + max(HORIZON, config.players + 1)
        made = 0
        while True:
            _play_noted(state, seat, move, everyone)
            made += 1
            if state.phase != PLAY or (state.turns >= horizon and len(state.deck) >= END_IN_SIGHT):
                # Weighing an ask takes a look at each kind of card in each hand.
                return (made + 4) * (40 + len(config.ids) * config.players) // 40
            seat = state.asked if state.step == GIVING else state.turn
            move = sound_move(state, seat, everyone[seat])

    def deal_work(self) -> int:
        return 5 + len(self.gaps) + len(self.unseen) // 10

    def shares(self, state: State) -> list[float]:
        assert isinstance(state, SoundToSeaState)
        return prospects(state) if state.phase == PLAY else win_shares(state)


def _play_noted(state: SoundToSeaState, seat: int, move: int, everyone: list[Notes]) -> None:
    """Play a move, and note it as `Notes.read` would from events, which cost too much here."""
    step = state.step
    turn = state.turn
    card = NO_CARD if move == DRAW else (move - TAKE) // CARD_MOVES
    laid = [len(pairs) for pairs in state.pairs]
    state.apply(seat, move)
    for reader, notes in enumerate(everyone):
        if move >= state.config.first_ask:
            notes.asked_for = state.category
            continue
        if step == GIVING:
            notes.gave(seat, turn, card if reader in (seat, turn) else NO_CARD)
        elif step in (REFILLING, EXPLORING, GOING_ON):
            notes.gained(seat, card)
        else:
            notes.lost(seat, card)
        for owner, pairs in enumerate(state.pairs):
            for at in range(laid[owner], len(pairs)):
                notes.paired(owner, pairs[at])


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


def _table(config: Config, view: View) -> SoundToSeaState:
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
    state.stalled = any(event.get("stalled") for event in view["log"] if event["type"] == "ended")
    state.discards = config.numbered(view["discards"])
    state.hands = [[] for _ in range(config.players)]
    state.pairs = [config.numbered(cards) for cards in view["pairs"]]
    state.xs = [config.numbered(cards) for cards in view["xs"]]
    state.owed = list(view["owed"])
    return state
