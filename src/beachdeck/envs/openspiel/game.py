"""A game as OpenSpiel describes and loads it."""

from typing import Any, ClassVar

import pyspiel

from beachdeck.core.registry import find_game, rules_for
from beachdeck.core.rules import Rules
from beachdeck.editions.deck_files import load_setup, playable_games
from beachdeck.envs.openspiel.observer import SpielObserver
from beachdeck.envs.openspiel.position import BYTE
from beachdeck.envs.openspiel.state import SpielState

# OpenSpiel asks for a bound. No built-in game can reach it, under any options.
MOST_MOVES = 1_000_000


class SpielGame(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel ships no types
    game_name: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        game = find_game(self.game_name)
        params = _parameters(game) | (params or {})
        # OpenSpiel fills in every default, so only another value can override a preset.
        options = {o.name: params[o.name] for o in game.options if params[o.name] != o.default}
        players, deck, preset = params["players"], params["deck"], params["preset"]
        setup = load_setup(game.name, players, options, deck or None, preset or None)
        self.rules = rules_for(setup)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.rules.moves),
            max_chance_outcomes=BYTE,
            num_players=players,
            min_utility=-1 / max(players - 1, 1),
            max_utility=1.0,
            utility_sum=0.0 if players > 1 else None,
            max_game_length=MOST_MOVES,
        )
        super().__init__(_game_type(game, players), info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.get_type().short_name, self.get_parameters())

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def make_py_observer(
        self, iig_obs_type: Any = None, params: dict[str, Any] | None = None
    ) -> SpielObserver:
        if params:
            raise ValueError(f"An observer takes no parameters, but was given {params}.")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return SpielObserver(self.rules, kind)


def _load(name: str, params: dict[str, Any]) -> Any:
    """Unpickling this imports the adapter, so a fresh process knows the game by then."""
    return pyspiel.load_game(name, params)


def _parameters(game: type[Rules[Any]]) -> dict[str, Any]:
    players = 2 if 2 in game.players else game.players[0]
    options = {option.name: option.default for option in game.options}
    return {"players": players, "deck": "", "preset": "", **options}


def _game_type(game: type[Rules[Any]], players: int) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"beachdeck_{game.name.replace('-', '_')}",
        long_name=f"Beachdeck {game.name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if players > 1 else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.players[-1],
        min_num_players=game.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game),
    )


def register_games() -> None:
    for name, game in playable_games().items():
        # A class, not a closure: OpenSpiel lets go of it after Python has shut down, which only
        # an object that is still referred to survives.
        loader = type("SpielGame", (SpielGame,), {"game_name": name})
        pyspiel.register_game(_game_type(game, _parameters(game)["players"]), loader)
