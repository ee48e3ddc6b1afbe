"""The rules of Pick-a-Seal. P1 to P10 are the numbered rules of locales/en/rules.md."""

from typing import final

from beachdeck.games.pick_a_seal.config import Config
from beachdeck.games.pick_a_seal.events import SealTeller
from beachdeck.games.pick_a_seal.grid import Grid
from beachdeck.games.pick_a_seal.outcomes import Check, CheckedStack
from beachdeck.games.pick_a_seal.schema import Verdict
from beachdeck.games.pick_a_seal.seals import first_break
from beachdeck.plugin import DEAL, NO_SEAT, OVER, PLAY, START, CompiledState, Event


@final
class PickASealState(CompiledState):
    def __init__(self, config: Config, deck: list[int], log: list[Event] | None) -> None:
        self.config = config
        self.deck = deck
        self.teller = SealTeller(config, log)
        self.round = 0
        self.grid = Grid(config.slots)
        self.stacks: list[list[int]] = [[] for _ in range(config.players)]
        self.resting = [False] * config.players
        self.rewarded = NO_SEAT  # the caller, while it picks its reward
        self.out: list[int] = []  # won or lost
        self.won = [0] * config.players
        self.checks: tuple[Check, ...] = ()  # one a finished round
        super().__init__(log)

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.config, self.deck, None

    def advance(self) -> None:
        if self.phase == DEAL:
            self.deal()
        else:
            self.phase = PLAY
            self.teller.started(self.stacks)

    def deal(self) -> None:
        """A hidden card to each seat, and then the grid's gaps are filled, lowest first (P1)."""
        self.round += 1
        self.phase = START
        self.resting = [False] * self.config.players
        for stack in self.stacks:
            stack.append(self.deck.pop())
        self.grid.fill_from(self.deck)
        self.teller.dealt(self.round, self.grid.slots)

    def apply(self, seat: int, number: int) -> None:
        move = self.config.moves.by_number[number]
        if move.verb == "grab":
            self.grab(seat, move.slot)
        elif move.verb == "frozen":
            self.check(seat)
        elif move.verb == "rest":
            self.rest(seat)
        else:
            self.reward(seat, move.slot)

    def grab(self, seat: int, slot: int) -> None:
        """The card goes on top of the seat's stack, whether or not it fits (P2)."""
        card = self.grid.take(slot)
        self.stacks[seat].append(card)
        self.teller.grabbed(seat, slot, card)

    def rest(self, seat: int) -> None:
        """Once everyone rests, the stacks are checked with no caller (P8)."""
        self.resting[seat] = True
        self.teller.rested(seat)
        if all(self.resting):
            self.check(None)

    def check(self, caller: int | None) -> None:
        """A call is right if nothing fits (P4). With a sound stack too, it earns a reward (P7)."""
        missed = [] if caller is None else self.fitting_slots(caller)
        seats = range(self.config.players)
        stacks = [self.judge(seat, seat == caller and bool(missed)) for seat in seats]
        self.checks += (Check(caller, missed, stacks, None),)
        self.teller.checked(self.checks[-1])
        if caller is not None and stacks[caller].verdict == "won" and self.grid.filled:
            self.rewarded = caller
        else:
            self.end_round()

    def judge(self, seat: int, wrong_call: bool) -> CheckedStack:
        """A wrong call or an unsound stack loses it all. Any other stack is won (P5, P6)."""
        stack = self.stacks[seat]
        broke = first_break([self.config.seals[card] for card in stack])
        verdict: Verdict = "wrong-call" if wrong_call else "unsound" if broke else "won"
        if verdict == "won":
            self.won[seat] += len(stack)
        self.out += stack
        self.stacks[seat] = []
        return CheckedStack(stack, broke, verdict)

    def reward(self, seat: int, slot: int) -> None:
        """The caller wins one card of the grid (P7)."""
        card = self.grid.take(slot)
        self.out.append(card)
        self.won[seat] += 1
        self.rewarded = NO_SEAT
        _, missed, stacks, _ = self.checks[-1]
        self.checks = (*self.checks[:-1], Check(seat, missed, stacks, card))
        self.teller.rewarded(seat, slot, card)
        self.end_round()

    def end_round(self) -> None:
        """The game ends when the deck cannot deal another round (P9)."""
        if len(self.deck) >= self.config.cards_needed(self.grid.gaps()):
            self.phase = DEAL
        else:
            self.phase = OVER
            self.teller.ended()

    def to_move(self) -> list[int]:
        if self.rewarded != NO_SEAT:
            return [self.rewarded]
        return [seat for seat, resting in enumerate(self.resting) if not resting]

    def legal(self, seat: int) -> list[int]:
        moves = self.config.moves
        if self.rewarded != NO_SEAT:
            return [moves.reward[slot] for slot in self.grid.filled]
        if self.config.refuse_mistakes:
            legal = [moves.grab[slot] for slot in self.fitting_slots(seat)] or [moves.frozen]
        else:
            legal = [moves.grab[slot] for slot in self.grid.filled]
            legal.append(moves.frozen)
        legal.append(moves.rest)
        return legal

    def fitting_slots(self, seat: int) -> list[int]:
        """Where a card lies that may go on top of the seat's stack (P3)."""
        fits, cards = self.config.fits[self.stacks[seat][-1]], self.grid.slots
        return [slot for slot in self.grid.filled if fits[cards[slot]]]

    def scores(self) -> list[int]:
        return self.won.copy()

    def ending(self) -> str:
        return "rested" if self.checks[-1].caller is None else "frozen"

    def cards(self) -> list[int]:
        stacked = [card for stack in self.stacks for card in stack]
        return self.deck + self.out + stacked + self.grid.cards()
