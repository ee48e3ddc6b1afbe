"""All that an OpenSpiel state holds, with the copying and pickling that OpenSpiel asks of it."""

from typing import Any

from beachdeck.bots import strategy_for
from beachdeck.core.events import Event
from beachdeck.core.forks import fork, known_to
from beachdeck.core.match import Match
from beachdeck.core.registry import rules_for
from beachdeck.core.rng import Rng
from beachdeck.core.rules import Rules
from beachdeck.core.state import NO_SEAT, settle
from beachdeck.core.strategy import Sampler

BYTE = 256
SEED_BYTES = 16


class Position:
    """Chance draws the seed a byte at a time, and in a race it draws who moves next.

    OpenSpiel cannot serialise a Python game that keeps its chance to itself.
    """

    def __init__(self, rules: Rules[Any]) -> None:
        self.rules = rules
        self.seed = b""
        self.match: Match | None = None
        self.mover = NO_SEAT
        # A search resamples one position many times over.
        self._knowledge: dict[int, tuple[Sampler, list[Event]]] = {}

    def __deepcopy__(self, memo: dict[int, Any]) -> "Position":
        twin = Position.__new__(Position)
        twin.__setstate__(self.__getstate__())
        return twin

    def __getstate__(self) -> tuple[Any, ...]:
        play = self.match and (self.match.state.copy(), self.match.events)
        return self.rules.setup, self.seed, self.mover, play

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        setup, self.seed, self.mover, play = saved
        self.rules = rules_for(setup)
        self.match = play and fork(self.rules, *play)
        self._knowledge = {}

    def outcomes(self) -> list[int]:
        return list(range(BYTE)) if self.match is None else self.match.to_move()

    def draw(self, outcome: int) -> None:
        if self.match is not None:
            self.mover = outcome
            return
        self.seed += bytes([outcome])
        if len(self.seed) == SEED_BYTES:
            self.match = Match(self.rules, str(int.from_bytes(self.seed, "big")))
            self._carry_on(self.match)

    def play(self, match: Match, move: int) -> None:
        match.apply(self.mover, move)
        self._knowledge = {}
        self._carry_on(match)

    def resample(self, seat: int, rng: Rng) -> "Position":
        """A position that the seat cannot tell from this one, made from its view alone."""
        twin = Position(self.rules)
        twin.mover = self.mover
        if self.match is None:
            twin.seed = bytes([rng.below(BYTE) for _ in self.seed])
            return twin
        if seat not in self._knowledge:
            strategy = strategy_for(self.rules)
            if strategy is None:
                game = self.rules.name
                raise NotImplementedError(f"{game} has no sampler, so it cannot be resampled.")
            sampler = strategy.sampler(self.match.view(seat))
            self._knowledge[seat] = sampler, known_to(self.match.events, seat)
        sampler, events = self._knowledge[seat]
        twin.match = fork(self.rules, sampler.sample(rng), events)
        return twin

    def _carry_on(self, match: Match) -> None:
        settle(match.state)
        movers = match.to_move()
        self.mover = movers[0] if len(movers) == 1 else NO_SEAT
