"""The pictures that rivals show. They go by the scores alone, which everyone can see."""

from beachdeck.core.rivals import RIVALS
from beachdeck.tables.commands import Reaction
from beachdeck.tables.messages import ReactionSent
from beachdeck.tables.play import Play
from beachdeck.tables.table import Table

# For all of a table's rivals together, so that five are no noisier than one.
QUIET_SECONDS = 40.0


class RivalReactions:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._play: Play | None = None
        self._step = 0
        self._scores: list[int] = []
        self._quiet_until = 0.0

    def after_change(self, now: float) -> ReactionSent | None:
        play = self._table.play
        rivals = [number for number, seat in enumerate(self._table.seats) if seat.level in RIVALS]
        if play is None or not rivals:
            return None
        before, after, step = self._scores, play.match.state.scores(), len(play.match.history)
        went_on = play is self._play and step > self._step  # and was not undone, or dealt anew
        self._play, self._step, self._scores = play, step, after
        if not went_on or now < self._quiet_until:
            return None
        for seat in rivals:
            if reaction := reaction_to(before, after, seat):
                self._quiet_until = now + QUIET_SECONDS
                return ReactionSent(seat, reaction)
        return None


def reaction_to(before: list[int], after: list[int], seat: int) -> Reaction | None:
    """It never laughs at a player's bad luck."""
    if after[seat] < before[seat]:
        return "oops"
    if _leads(after, seat) and not _leads(before, seat) and after[seat] > before[seat]:
        return "cheer"
    overtaken = max(before) == before[seat] and max(after) > after[seat]
    return "wow" if overtaken else None


def _leads(scores: list[int], seat: int) -> bool:
    return all(scores[seat] > score for other, score in enumerate(scores) if other != seat)
