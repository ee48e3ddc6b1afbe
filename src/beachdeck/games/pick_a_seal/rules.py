"""The rules of Pick-a-Seal. P1 to P10 are the numbered rules of locales/en/rules.md."""

from typing import Final, final

from beachdeck.core.events import Event, Message
from beachdeck.core.state import DEAL, NO_CARD, NO_SEAT, OVER, PLAY, START, State
from beachdeck.games.pick_a_seal.seals import IDS, fits

SLOTS: Final = 30

# Moves. `grab SLOT` is the slot's own number.
FROZEN: Final = 30
REST: Final = 31
REWARD: Final = 32


def list_moves() -> list[str]:
    grabs = [f"grab {slot}" for slot in range(SLOTS)]
    return [*grabs, "frozen", "rest", *[f"reward {slot}" for slot in range(SLOTS)]]


def first_break(stack: list[int]) -> int:
    """P3: the height of the first card that does not fit the one beneath it, or 0 if all do."""
    for at in range(1, len(stack)):
        if not fits(stack[at], stack[at - 1]):
            return at
    return 0


@final
class PickASealState(State):
    def __init__(
        self,
        players: int,
        full_grid: bool,
        refuse_mistakes: bool,
        deck: list[int],
        log: list[Event] | None,
    ) -> None:
        self.players = players
        self.full_grid = full_grid
        self.refuse_mistakes = refuse_mistakes
        self.deck = deck
        self.log = log
        self.phase = DEAL
        self.round = 0
        self.grid = [NO_CARD] * SLOTS
        self.stacks: list[list[int]] = [[] for _ in range(players)]
        self.resting = [False] * players
        self.rewarded = NO_SEAT  # the caller, while it picks its reward
        self.out: list[int] = []  # won or lost
        self.won = [0] * players
        self.checks: list[Message] = []  # one a finished round; replaced, never changed

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.players, self.full_grid, self.refuse_mistakes, self.deck, self.log

    def copy(self) -> "PickASealState":
        twin = PickASealState(
            self.players, self.full_grid, self.refuse_mistakes, self.deck.copy(), None
        )
        twin.phase = self.phase
        twin.round = self.round
        twin.grid = self.grid.copy()
        twin.stacks = [stack.copy() for stack in self.stacks]
        twin.resting = self.resting.copy()
        twin.rewarded = self.rewarded
        twin.out = self.out.copy()
        twin.won = self.won.copy()
        twin.checks = self.checks.copy()
        return twin

    def stage(self) -> int:
        return self.phase

    def scores(self) -> list[int]:
        return self.won.copy()

    def ending(self) -> str:
        return "rested" if self.checks[-1]["caller"] is None else "frozen"

    def cards(self) -> list[int]:
        stacked = [card for stack in self.stacks for card in stack]
        return self.deck + self.out + stacked + [card for card in self.grid if card != NO_CARD]

    def advance(self) -> None:
        if self.phase == DEAL:
            self._deal()
            return
        self.phase = PLAY
        if self.log is not None:
            tops = [IDS[stack[0]] for stack in self.stacks]
            self.log.append(Event({"type": "started", "cards": tops}, reveals=True))

    def to_move(self) -> list[int]:
        if self.rewarded != NO_SEAT:
            return [self.rewarded]
        return [seat for seat in range(self.players) if not self.resting[seat]]

    def legal(self, seat: int) -> list[int]:
        if self.rewarded != NO_SEAT:
            return [REWARD + slot for slot in self.filled_slots()]
        if not self.refuse_mistakes:
            return [*self.filled_slots(), FROZEN, REST]
        fitting = self.fitting_slots(seat)
        return [*fitting, REST] if fitting else [FROZEN, REST]

    def apply(self, seat: int, move: int) -> None:
        if move < SLOTS:
            self._grab(seat, move)
        elif move == FROZEN:
            self._check(seat)
        elif move == REST:
            self._rest(seat)
        else:
            self._reward(seat, move - REWARD)

    def filled_slots(self) -> list[int]:
        return [slot for slot in range(SLOTS) if self.grid[slot] != NO_CARD]

    def fitting_slots(self, seat: int) -> list[int]:
        top = self.stacks[seat][-1]
        return [slot for slot in self.filled_slots() if fits(self.grid[slot], top)]

    def _deal(self) -> None:
        """P1"""
        self.round += 1
        self.phase = START
        self.resting = [False] * self.players
        for stack in self.stacks:
            stack.append(self.deck.pop())
        for slot in range(SLOTS):
            if self.grid[slot] == NO_CARD and self.deck:
                self.grid[slot] = self.deck.pop()
        if self.log is not None:
            grid = [None if card == NO_CARD else IDS[card] for card in self.grid]
            dealt: Message = {"type": "dealt", "round": self.round, "grid": grid}
            self.log.append(Event(dealt, reveals=True))

    def _grab(self, seat: int, slot: int) -> None:
        """P2"""
        card = self.grid[slot]
        self.grid[slot] = NO_CARD
        self.stacks[seat].append(card)
        if self.log is not None:
            self.log.append(
                Event({"type": "grabbed", "seat": seat, "slot": slot, "card": IDS[card]})
            )

    def _rest(self, seat: int) -> None:
        """P8"""
        self.resting[seat] = True
        if self.log is not None:
            self.log.append(Event({"type": "rested", "seat": seat}))
        if all(self.resting):
            self._check(NO_SEAT)

    def _check(self, caller: int) -> None:
        """P4 to P6"""
        missed = [] if caller == NO_SEAT else self.fitting_slots(caller)
        if caller != NO_SEAT and self.log is not None:
            self.log.append(Event({"type": "called", "seat": caller, "right": not missed}))
        verdicts = [
            self._judge(seat, seat == caller and bool(missed)) for seat in range(self.players)
        ]
        if self.log is not None:
            for turn in range(self.players):
                seat = (max(caller, 0) + turn) % self.players
                self.log.append(Event({"type": "checked", "seat": seat, **verdicts[seat]}))
        self.checks.append(
            {
                "caller": None if caller == NO_SEAT else caller,
                "missed": missed,
                "stacks": verdicts,
                "reward": None,
            }
        )
        if caller != NO_SEAT and verdicts[caller]["verdict"] == "won" and self.filled_slots():
            self.rewarded = caller
        else:
            self._end_round()

    def _judge(self, seat: int, wrong_call: bool) -> Message:
        stack = self.stacks[seat]
        broke = first_break(stack)
        verdict = "wrong-call" if wrong_call else "unsound" if broke else "won"
        if verdict == "won":
            self.won[seat] += len(stack)
        self.out += stack
        self.stacks[seat] = []
        cards = [IDS[card] for card in stack]
        return {"cards": cards, "count": len(cards), "broke": broke or None, "verdict": verdict}

    def _reward(self, seat: int, slot: int) -> None:
        """P7"""
        card = self.grid[slot]
        self.grid[slot] = NO_CARD
        self.out.append(card)
        self.won[seat] += 1
        self.rewarded = NO_SEAT
        self.checks[-1] = {**self.checks[-1], "reward": IDS[card]}
        if self.log is not None:
            self.log.append(
                Event({"type": "rewarded", "seat": seat, "slot": slot, "card": IDS[card]})
            )
        self._end_round()

    def _end_round(self) -> None:
        """P9"""
        needed = self.players + (self.grid.count(NO_CARD) if self.full_grid else 0)
        self.phase = DEAL if len(self.deck) >= needed else OVER
        if self.phase == OVER and self.log is not None:
            self.log.append(Event({"type": "ended"}))
