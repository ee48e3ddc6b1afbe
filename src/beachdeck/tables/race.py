"""Keeps a race fair: the lowest ping must not win, and tapping everything must not pay."""

from collections.abc import Mapping
from typing import NamedTuple

from beachdeck.tables.commands import Move
from beachdeck.tables.refused import Refused

LONGEST_HOLD = 0.25
MISTAKE_COST = 1.0


class Attempt(NamedTuple):
    """A move that waits for its time: a player's that is held, or a bot's."""

    seat: int
    move: str
    at: str
    sender: str | None = None  # who is told if it is refused; None for a bot

    @property
    def command(self) -> Move:
        return Move(self.move, self.at)


def hold(round_trips: Mapping[str, float], member: str | None) -> float:
    """How long a move waits, so that all seats seem as far away as the farthest. A bot is None."""
    slowest = max(round_trips.values(), default=0.0)
    own = round_trips.get(member, 0.0) if member else 0.0
    return min(slowest - own, LONGEST_HOLD)


class HeldMoves:
    def __init__(self) -> None:
        self.held: dict[int, tuple[float, Attempt]] = {}
        self._unaware_until: dict[int, float] = {}
        self._paying_until: dict[int, float] = {}

    def enter(self, attempt: Attempt, now: float, wait: float) -> None:
        # Such a tap counted on a card that the seat may never get, so it could spoil the stack.
        if attempt.seat in self.held or now < self._unaware_until.get(attempt.seat, now):
            raise Refused("tap_dropped")
        owed = self._paying_until.get(attempt.seat, now) - now
        if owed > 0:
            raise Refused("too_soon", wait=round(owed, 3))
        self.held[attempt.seat] = (now + wait, attempt)

    def lose(self, seat: int, refusal: Refused, now: float, round_trip: float) -> None:
        """Note that a held move was refused."""
        # What arrives sooner was surely sent before the news could get there.
        self._unaware_until[seat] = now + min(round_trip / 2, LONGEST_HOLD)
        if refusal.reason.get("mistake"):
            self._paying_until[seat] = now + MISTAKE_COST
            refusal.reason["wait"] = MISTAKE_COST
