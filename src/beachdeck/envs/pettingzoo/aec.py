"""One agent acts at a time."""

from typing import Any

from pettingzoo import AECEnv

from beachdeck.core.errors import IllegalMove
from beachdeck.core.state import settle
from beachdeck.envs.actions import legal_move
from beachdeck.envs.pettingzoo.base import CardEnv, Deck
from beachdeck.envs.rewards import rewards


class TurnEnv(CardEnv, AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal again. House rules are fixed from the start, so `options` is unused."""
        self._deal(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._carry_on()

    def step(self, action: Any) -> None:
        if not self.agents:
            raise IllegalMove("No game is in play: call reset().")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        match, seat = self._match, self._seats[self.agent_selection]
        match.apply(seat, legal_move(match, seat, action))
        settle(match.state)
        self._carry_on()

    def _carry_on(self) -> None:
        if self._over():
            self.rewards = dict(zip(self.agents, rewards(self._match), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            scores = self._match.state.scores()
            self.infos = {agent: {"score": scores[seat]} for agent, seat in self._seats.items()}
            self.agent_selection: str = self.agents[0]
        else:
            # In a race the next to act is drawn by lot: seat order would favour the first.
            self.agent_selection = self.agents[self._lots.pick(self._match.to_move())]
        self._show()


def env(
    name: str,
    players: int = 2,
    *,
    preset: str | None = None,
    deck: Deck = None,
    render_mode: str | None = None,
    **options: object,
) -> TurnEnv:
    """An AEC environment. `deck` is a deck file's path, and `options` override the `preset`."""
    return TurnEnv(name, players, options, preset, deck, render_mode)
