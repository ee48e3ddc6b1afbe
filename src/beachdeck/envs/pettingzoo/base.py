"""What the AEC and the parallel environment share: spaces, seeding, observing and rendering."""

import os
from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np

from beachdeck.core.errors import SetupError
from beachdeck.core.events import SPECTATOR, View
from beachdeck.core.game import Game, retrace, seed_text
from beachdeck.core.match import Match, state_view
from beachdeck.core.records import open_record
from beachdeck.core.registry import rules_for
from beachdeck.core.rng import seeded
from beachdeck.core.setup import Setup
from beachdeck.core.state import OVER, settle
from beachdeck.core.text import table_text
from beachdeck.core.words import Narrator
from beachdeck.editions.deck_files import load_setup
from beachdeck.envs.observing import ArrayObserver, Observation

Deck = str | os.PathLike[str] | None

RENDER_MODES = ["ansi", "human"]


class CardEnv:
    # Actions of its own, numbered after the game's moves.
    extra_actions: tuple[str, ...] = ()

    def __init__(
        self,
        name: str,
        players: int,
        options: Mapping[str, object],
        preset: str | None,
        deck: Deck,
        render_mode: str | None,
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise SetupError(f"The render mode must be 'ansi' or 'human', not {render_mode!r}.")
        self._rules = rules_for(load_setup(name, players, options, deck, preset))
        self._observer = ArrayObserver(self._rules.setup, self.extra_actions)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"beachdeck_{name.replace('-', '_')}_v{self._observer.version}",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.moves = self._observer.moves
        self.fields = self._observer.fields
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: self._observation_space() for agent in self._seats}
        self.action_spaces = {
            agent: gymnasium.spaces.Discrete(len(self.moves)) for agent in self._seats
        }
        self._seed, self._episode = seed_text(None), 0
        self.agents: list[str] = []
        self._match = Match(self._rules, self._seed)
        settle(self._match.state)

    def __getstate__(self) -> dict[str, Any]:
        """The game goes as its record: compiled, its parts cannot all be pickled."""
        return {**vars(self), "_match": self.record(), "_rules": None}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)
        self._match, moves = open_record(saved["_match"])
        for _ in retrace(self._match, moves):
            pass
        settle(self._match.state)
        self._rules = self._match.rules

    @property
    def setup(self) -> Setup:
        return Game(self._match).setup

    def view(self, agent: str) -> View:
        """The view that the agent's observation is made from, with its whole log."""
        return Game(self._match).view(self._seats[agent])

    def record(self) -> dict[str, Any]:
        return Game(self._match).record()

    def observation_space(self, agent: str) -> gymnasium.spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "gymnasium.spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        view = state_view(self._rules, self._match.state, self._seats[agent])
        return self._observer.observe(view)

    def render(self) -> str | None:
        """The table as a spectator sees it: returned for `ansi`, printed for `human`."""
        if self.render_mode is None:
            gymnasium.logger.warn("Nothing is rendered: give render_mode='ansi' or 'human'.")
            return None
        setup, view = self._rules.setup, self._match.view(SPECTATOR)
        text = f"{table_text(setup, view)}\n{Narrator(setup).say('prompt', view['prompt'])}"
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _observation_space(self) -> gymnasium.spaces.Dict:
        return gymnasium.spaces.Dict(
            observation=gymnasium.spaces.Box(*self._observer.bounds(), dtype=np.float32),
            action_mask=gymnasium.spaces.Box(0, 1, (len(self.moves),), np.int8),
        )

    def _deal(self, seed: int | None) -> None:
        """A seed gives the deal of `new_game`, and fixes those of the unseeded resets after it."""
        if seed is None:
            self._episode += 1
            text = f"{self._seed}/{self._episode}"
        else:
            text = seed_text(seed)
            self._seed, self._episode = text, 0
        self._match = Match(self._rules, text)
        self._lots = seeded(f"{text} lots")
        self.agents = self.possible_agents.copy()
        settle(self._match.state)

    def _over(self) -> bool:
        return self._match.state.stage() == OVER

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()
