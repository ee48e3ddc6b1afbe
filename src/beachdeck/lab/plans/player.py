"""Seats a plan."""

from collections.abc import Sequence

from beachdeck.bots import strategy_for
from beachdeck.core.events import View
from beachdeck.core.match import Match
from beachdeck.core.rng import seeded
from beachdeck.core.strategy import Strategy
from beachdeck.lab.plans.foresight import Foresight, verb_of
from beachdeck.lab.plans.habits import Plan, habits_for
from beachdeck.lab.play import Player


class Planner:
    """Keeps to a plan in one seat of one match. Where the plan has no say, it plays as `bot`."""

    def __init__(self, plan: Plan, bot: Player, match: Match, seat: int) -> None:
        rules = match.rules
        # Under another setting a habit may be gone, as when all cards have the same points.
        self._habits = [habit for name, habit in habits_for(rules).items() if name in plan]
        self._bot = bot
        self._match = match
        self._seat = seat
        self._rng = seeded(f"{match.seed} plan")
        self._tracker = (strategy_for(rules) or Strategy()).tracker()
        self.overruled = 0  # of the bot's moves

    def move_in(self, match: Match, seat: int) -> int:
        return self._instead_of(self._bot.move_in(match, seat))

    def think(self, view: View) -> tuple[str, float]:
        """A plan is no quicker than its bot, so that it cannot win a race by speed alone."""
        rules = self._match.rules
        move, seconds = self._bot.think(view)
        return rules.moves[self._instead_of(rules.move_numbers[move])], seconds

    def _allowed(self) -> Sequence[int]:
        moves: Sequence[int] = self._match.state.legal(self._seat)
        sights: list[Foresight] = []

        def foresight() -> Foresight:
            if not sights:
                guess = self._tracker.sampler(self._match.view(self._seat)).sample(self._rng)
                sights.append(Foresight(self._match.rules, guess, self._seat))
            return sights[0]

        for habit in self._habits:
            if len(moves) > 1:
                moves = habit.narrow(moves, foresight)
        return moves

    def _instead_of(self, wish: int) -> int:
        """The bot's own move, or else one of its kind, or else any."""
        allowed = self._allowed()
        if wish in allowed:
            return wish
        self.overruled += 1
        notation = self._match.rules.moves
        alike = [move for move in allowed if verb_of(notation[move]) == verb_of(notation[wish])]
        return self._rng.pick(alike or [*allowed])
