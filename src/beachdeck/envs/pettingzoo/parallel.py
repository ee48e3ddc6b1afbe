"""All agents act at once, for real-time games."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import ParallelEnv

from beachdeck.core.errors import IllegalMove, SetupError
from beachdeck.core.moves import NO_MOVE
from beachdeck.core.registry import find_game
from beachdeck.core.state import settle
from beachdeck.envs.actions import action_number, legal_move
from beachdeck.envs.observing import Observation
from beachdeck.envs.pettingzoo.base import CardEnv, Deck
from beachdeck.envs.rewards import rewards

Infos = dict[str, dict[str, Any]]
Flags = dict[str, bool]


class RaceEnv(CardEnv, ParallelEnv):  # type: ignore[misc]  # PettingZoo ships no types
    # An empty mask would be sampled as action 0, so a seat with no move needs one.
    extra_actions = ("wait",)

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        """Deal again. House rules are fixed from the start, so `options` is unused."""
        self._deal(seed)
        self._show()
        return self._observations(), {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        observation = super().observe(agent)
        observation["action_mask"][-1] = not observation["action_mask"].any()
        return observation

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], Flags, Flags, Infos]:
        """The moves land in an order drawn by lot. One that is too late by then is lost."""
        moves = self._checked(actions)
        match, agents = self._match, self.agents
        infos: Infos = {agent: {"late": False} for agent in agents}
        order = match.to_move()
        self._lots.shuffle(order)
        for seat in order:
            if match.refusal(seat, self.moves[moves[seat]]) is None:
                match.apply(seat, moves[seat])
            else:
                infos[agents[seat]]["late"] = True
        # Only now, so that a move meant for one round cannot land in the next.
        settle(match.state)
        over = self._over()
        if over:
            self.agents = []
            for agent, score in zip(agents, match.state.scores(), strict=True):
                infos[agent]["score"] = score
        self._show()
        return (
            self._observations(),
            dict(zip(agents, rewards(match), strict=True)),
            dict.fromkeys(agents, over),
            dict.fromkeys(agents, False),
            infos,
        )

    def _observations(self) -> dict[str, Observation]:
        return {agent: self.observe(agent) for agent in self.possible_agents}

    def _checked(self, actions: Mapping[str, Any]) -> list[int]:
        """Each seat's move. All are checked before any is played."""
        if not self.agents:
            raise IllegalMove("No game is in play: call reset().")
        if actions.keys() != self._seats.keys():
            raise IllegalMove(f"Give one action for each of {self.agents}, not {list(actions)}.")
        return [self._move(seat, actions[agent]) for agent, seat in self._seats.items()]

    def _move(self, seat: int, action: Any) -> int:
        if action_number(action, len(self.moves)) < len(self._rules.moves):
            return legal_move(self._match, seat, action)
        if seat in self._match.to_move():
            raise IllegalMove(f"Player {seat} has a move, so it may not wait.")
        return NO_MOVE


def parallel_env(
    name: str,
    players: int = 2,
    *,
    preset: str | None = None,
    deck: Deck = None,
    render_mode: str | None = None,
    **options: object,
) -> RaceEnv:
    """A parallel environment, for a real-time game. The arguments are those of `env`."""
    if find_game(name).race is None:
        raise SetupError(f"{name} is played in turns, so use env() rather than parallel_env().")
    return RaceEnv(name, players, options, preset, deck, render_mode)
