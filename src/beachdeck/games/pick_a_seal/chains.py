"""The longest chain that a grid allows.

The 32 seals are the corners of a five-dimensional cube, and a chain walks along its edges. It may
come to a seal once for each copy on the grid, and on its last visit it takes the copies that are
left. So a walk is worth every copy of every seal that it touches.

A set of seals is an integer with one bit a seal.
"""

from typing import Final, NamedTuple, final

from beachdeck.games.pick_a_seal.seals import ATTRIBUTES, SEALS
from beachdeck.plugin import NO_CARD

_BITS: Final = list(ATTRIBUTES.values())
_NEIGHBOURS: Final = [sum(1 << (seal ^ bit) for bit in _BITS) for seal in range(SEALS)]
# A step changes one attribute, so a walk is on and off these seals by turns.
_EVEN: Final = sum(1 << seal for seal in range(SEALS) if seal.bit_count() % 2 == 0)


class Chain(NamedTuple):
    slots: list[int]  # to grab, in order
    exact: bool  # False if the budget ran out, so that there may be a longer one


def longest_chain(top: int, grid: list[int], budget: int) -> Chain:
    """The longest run of sound grabs onto `top`, found in at most `budget` steps of search."""
    search = _Search(top, grid, budget)
    search.extend(top, search.copies[top])
    return Chain(_slots_along([top, *search.best_walk], grid), search.budget >= 0)


@final
class _Search:
    """Depth first, giving up on any walk that cannot beat the best so far."""

    def __init__(self, top: int, grid: list[int], budget: int) -> None:
        self.top = top
        self.budget = budget
        self.copies = [0] * SEALS
        for card in grid:
            if card != NO_CARD:
                self.copies[card] += 1
        self.visits_left = self.copies.copy()
        self.open = sum(1 << seal for seal in range(SEALS) if self.copies[seal])
        self.walk: list[int] = []
        self.best_walk: list[int] = []
        self.best = 0
        # The visits made, four bits a seal. Walks that agree on it and on their end are as one.
        self.visits = 0
        self.tried: set[int] = set()

    def extend(self, at: int, worth: int) -> None:
        if worth > self.best:
            self.best = worth
            self.best_walk = self.walk.copy()
        position = self.visits * SEALS + at
        if position in self.tried:
            return
        self.tried.add(position)
        self.budget -= 1
        limit = worth + self._most_to_gain(at)
        for seal in self._steps(at):
            if self.best >= limit or self.budget < 0:
                return
            gain = self.copies[seal] if self._is_new(seal) else 0
            self._visit(seal, 1)
            self.walk.append(seal)
            self.extend(seal, worth + gain)
            self.walk.pop()
            self._visit(seal, -1)

    def _is_new(self, seal: int) -> bool:
        return seal != self.top and self.visits_left[seal] == self.copies[seal]

    def _visit(self, seal: int, times: int) -> None:
        self.visits_left[seal] -= times
        self.visits += times << (4 * seal)
        if self.visits_left[seal]:
            self.open |= 1 << seal
        else:
            self.open &= ~(1 << seal)

    def _steps(self, at: int) -> list[int]:
        """New seals first, and of those the ones most easily stranded."""
        ranked = [
            (not self._is_new(seal), (_NEIGHBOURS[seal] & self.open).bit_count(), seal)
            for seal in _members(_NEIGHBOURS[at] & self.open)
        ]
        return [seal for _, _, seal in sorted(ranked)]

    def _most_to_gain(self, at: int) -> int:
        """Never too low: the new seals within reach, less those that must be left out."""
        reach = self._reach(at)
        worth = 0
        new = [0, 0]  # on the far side of `_EVEN` from `at`, and on its own
        visits = [0, 0]
        dead_ends = 0
        for seal in _members(reach):
            side = 1 if (_EVEN >> seal & 1) == (_EVEN >> at & 1) else 0
            visits[side] += self.visits_left[seal]
            if self._is_new(seal):
                worth += self.copies[seal]
                new[side] += 1
                dead_ends += self._is_dead_end(seal, at)
        return worth - max(0, dead_ends - 1, new[0] - visits[1] - 1, new[1] - visits[0])

    def _reach(self, at: int) -> int:
        reach = 0
        edge = _NEIGHBOURS[at] & self.open
        while edge:
            reach |= edge
            around = 0
            for seal in _members(edge):
                around |= _NEIGHBOURS[seal]
            edge = around & self.open & ~reach
        return reach

    def _is_dead_end(self, seal: int, at: int) -> bool:
        """Whether a walk that comes to this seal has no way on."""
        doors = _NEIGHBOURS[seal] >> at & 1
        for bit in _BITS:
            doors += self.visits_left[seal ^ bit]
        return doors < 2


def _members(seals: int) -> list[int]:
    members = []
    while seals:
        last = seals.bit_length() - 1
        members.append(last)
        seals ^= 1 << last
    return members


def _slots_along(walk: list[int], grid: list[int]) -> list[int]:
    slots: list[int] = []
    for step, seal in enumerate(walk):
        left = [slot for slot, card in enumerate(grid) if card == seal and slot not in slots]
        slots += left[: len(left) - walk[step + 1 :].count(seal)]
    return slots
