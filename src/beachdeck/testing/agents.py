"""Checks of what bots and learning agents are given."""

import math

from beachdeck.bots import strategy_for
from beachdeck.core.cards import unshuffled
from beachdeck.core.encoder import Field
from beachdeck.core.match import state_view
from beachdeck.core.observer import Observer
from beachdeck.core.state import PLAY
from beachdeck.testing.trial import CheckFailed, Trial, differing, require


def check_observations(trial: Trial) -> None:
    observer = Observer(trial.rules)
    for match in trial.some_positions():
        if match.state.stage() < PLAY:
            continue  # an environment deals and starts a round at once
        fields: list[Field] = []
        view = state_view(trial.rules, match.state, trial.rng.pick(trial.viewers))
        values = observer.observe(view, fields)
        require(fields == observer.fields, "The observation's fields change during the game.")
        require(len({field.name for field in fields}) == len(fields), "Two fields share a name.")
        for name, start, shape, low, high in fields:
            own = values[start : start + math.prod(shape)]
            require(all(low <= value <= high for value in own), f"{name} is out of bounds.")


def check_samples(trial: Trial) -> None:
    """A state that is sampled from a view shows that view, and holds the whole deck."""
    rules = trial.rules
    strategy = strategy_for(rules)
    if strategy is None:
        raise CheckFailed("The game has no sample(), so the only bot it has is random.")
    deck = unshuffled(rules.setup.cards)
    for match in trial.some_positions():
        if match.state.stage() < PLAY:
            continue  # a bot is not asked between rounds
        for seat in {trial.rng.pick(trial.seats), *match.to_move()[:1]}:
            state = strategy.sample(match.view(seat), trial.rng.split())
            fields = differing(state_view(rules, state, seat), state_view(rules, match.state, seat))
            require(not fields, f"A sampled state shows seat {seat} a different {fields}.")
            require(sorted(state.cards()) == deck, "A sampled state does not hold the deck.")
