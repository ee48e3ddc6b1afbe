"""A game in progress, as OpenSpiel plays it."""

from collections.abc import Callable
from typing import Any

import msgspec
import pyspiel

from beachdeck.core.errors import IllegalMove
from beachdeck.core.events import SPECTATOR, View
from beachdeck.core.game import Game
from beachdeck.core.match import state_view
from beachdeck.core.rng import seeded
from beachdeck.core.state import NO_SEAT, OVER
from beachdeck.envs.actions import legal_move
from beachdeck.envs.openspiel.position import Position
from beachdeck.envs.rewards import rewards

CHANCE = int(pyspiel.PlayerId.CHANCE)
TERMINAL = int(pyspiel.PlayerId.TERMINAL)


class SpielState(pyspiel.State):  # type: ignore[misc]  # OpenSpiel ships no types
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.position = Position(game.rules)

    def view(self, player: int) -> View:
        """The player's view, for a Beachdeck bot to choose from."""
        if self.position.match is None:
            raise ValueError("There is no view until chance has drawn the whole seed.")
        return Game(self.position.match).view(player)

    def current_player(self) -> int:
        if self.position.mover != NO_SEAT:
            return self.position.mover
        return TERMINAL if self.is_terminal() else CHANCE

    def is_terminal(self) -> bool:
        match = self.position.match
        return match is not None and match.state.stage() == OVER

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self.position.outcomes()
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def returns(self) -> list[float]:
        match = self.position.match
        return [0.0] * self.num_players() if match is None else rewards(match)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        twin = SpielState(self.get_game())
        twin.position = self.position.resample(player, seeded(repr(sampler())))
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        match = self.position.match
        return [] if match is None else sorted(match.state.legal(player))

    def _apply_action(self, action: int) -> None:
        position = self.position
        if position.match is not None and self.current_player() != CHANCE:
            position.play(position.match, legal_move(position.match, position.mover, action))
        elif action in position.outcomes():
            position.draw(action)
        else:
            raise IllegalMove(f"{action} is not among this chance node's outcomes.")

    def _action_to_string(self, player: int, action: int) -> str:
        if player != CHANCE:
            return self.position.rules.moves[action]
        return f"seed byte {action}" if self.position.match is None else f"seat {action} is next"

    def __str__(self) -> str:
        rules, match = self.position.rules, self.position.match
        if match is None:
            return f"seed so far: {self.position.seed.hex()}"
        table = state_view(rules, match.state, SPECTATOR)
        return msgspec.json.encode({**table, "secrets": rules.secrets(match.state)}).decode()
