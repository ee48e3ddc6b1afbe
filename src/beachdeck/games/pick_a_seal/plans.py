"""What a sharp player makes of the table: which card to take, and why."""

from typing import Final

from beachdeck.games.pick_a_seal.chains import longest_chain
from beachdeck.games.pick_a_seal.memory import latest_round, numbered
from beachdeck.games.pick_a_seal.seals import NUMBERS, differences, first_break, fits
from beachdeck.plugin import NO_CARD, Message, View

# Steps of search. Rivals spoil any long plan, so a race gets a short look at each card.
_ALONE: Final = 400
_RACING: Final = 12
# In a race, a chain of this many more cards is as good as any longer one.
_HORIZON: Final = 6


def safe_moves(view: View) -> list[str]:
    """Each grab that fits, or else the call."""
    top = view["stacks"][view["seat"]]["top"]
    if top is None or not view["moves"]:
        return []
    return [
        f"grab {slot}"
        for slot, card in enumerate(view["grid"])
        if card is not None and fits(NUMBERS[card], NUMBERS[top])
    ] or ["frozen"]


class Position:
    """One seat's view of a round in play."""

    def __init__(self, view: View) -> None:
        self.seat: int = view["seat"]
        self.grid = numbered(view["grid"])
        self.stacks = latest_round(view).stacks
        self.top = self.stacks[self.seat][-1]
        self.rivals: list[int] = [seat for seat in view["to_move"] if seat != self.seat]
        self.filled = [slot for slot, card in enumerate(self.grid) if card != NO_CARD]
        self.fitting = self.slots_for(self.top)
        self.broken = first_break(self.stacks[self.seat]) > 0
        self._scores: list[int] = view["scores"]
        self._last_round: bool = view["deck"] < len(self.stacks)

    def slots_for(self, top: int) -> list[int]:
        return [slot for slot in self.filled if fits(self.grid[slot], top)]

    def near_misses(self) -> list[int]:
        return [slot for slot in self.filled if (self.grid[slot] ^ self.top).bit_count() == 2]

    def best_slots(self) -> list[int]:
        """The fitting cards that are best to take; there must be one that fits."""
        winning = [slot for slot in self.fitting if self._wins_the_game(slot)]
        if winning:
            return winning
        if not self.rivals:
            return longest_chain(self.top, self.grid, _ALONE).slots[:1]
        values = {slot: self._value(slot) for slot in self.fitting}
        best = max(values.values())
        return [slot for slot in self.fitting if values[slot] == best]

    def reason_to_grab(self, slot: int) -> Message | None:
        if slot not in self.fitting:
            return None
        ways = differences(self.grid[slot], self.top)
        why: Message = {"type": "fits", "way": ways[0] if ways else "none"}
        if len(self.fitting) == 1:
            return {**why, "type": "only_fit"}
        for rival in self.rivals:
            if self.slots_for(self.stacks[rival][-1]) == [slot]:
                return {**why, "type": "rival_needs", "seat": rival}
        return why

    def _value(self, slot: int) -> int:
        """A chain to go on with, a next card that is quick to find, and rivals slowed down."""
        rest = self.grid.copy()
        rest[slot] = NO_CARD
        chain = len(longest_chain(self.grid[slot], rest, _RACING).slots)
        value = 30 * min(chain, _HORIZON) - 120 // len(self.slots_for(self.grid[slot]))
        for rival in self.rivals:
            wanted = self.slots_for(self.stacks[rival][-1])
            if slot in wanted and not first_break(self.stacks[rival]):
                value += 120 // (len(wanted) * (len(wanted) + 1) * len(self.rivals))
        return value

    def _wins_the_game(self, slot: int) -> bool:
        """Whether this card allows a right call that ends the game with this seat well ahead."""
        if not (self._last_round and self.rivals) or self.slots_for(self.grid[slot]) != [slot]:
            return False
        totals = [
            score + (0 if first_break(stack) else len(stack))
            for score, stack in zip(self._scores, self.stacks, strict=True)
        ]
        # Rivals go on grabbing while the call is made sure of.
        return totals.pop(self.seat) > max(totals) + 2
